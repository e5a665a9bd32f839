"""The operator's name, logo and link, in the operator's colours."""

from functools import lru_cache

import pygame
import segno
from pygame import FRect

from game.core.kiosk.config import link_in_words
from game.screens.kiosk.context import KioskContext
from game.shell.draw.colours import ink_on
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets

_RIM = 6
_LINE = 44


def has_branding(kiosk: KioskContext) -> bool:
    return bool(kiosk.config.operator or kiosk.logo)


def draw_sign(viewport: Viewport, kiosk: KioskContext, area: FRect) -> None:
    """Draw the name and the logo on a plate."""
    _draw_plate(viewport, kiosk, area)
    _draw_name_and_logo(viewport, kiosk, area.inflate(-44, -40))


def draw_link_sign(viewport: Viewport, kiosk: KioskContext, area: FRect) -> None:
    _draw_plate(viewport, kiosk, area)
    viewport.picture(_qr_code(kiosk.config.link, viewport.px(area.height - 36)), *area.center)


def draw_branding(viewport: Viewport, kiosk: KioskContext, area: FRect) -> None:
    """Draw the name, the logo and the link on a plate."""
    _draw_plate(viewport, kiosk, area)
    inside = area.inflate(-60, -56)
    height = 0.0
    if has_branding(kiosk):
        height = (190 if kiosk.logo else 130) if kiosk.config.link else inside.height
        _draw_name_and_logo(viewport, kiosk, FRect(inside.topleft, (inside.width, height)))
    if kiosk.config.link:
        _draw_link(viewport, kiosk, FRect(inside.left, inside.top + height + 8, inside.width, inside.height - height))


def _draw_plate(viewport: Viewport, kiosk: KioskContext, area: FRect) -> None:
    widgets.chip(viewport, area, kiosk.config.accent_colour)
    viewport.fill(area.inflate(-2 * _RIM - 6, -2 * _RIM - 6), kiosk.config.main_colour)


def _draw_name_and_logo(viewport: Viewport, kiosk: KioskContext, area: FRect) -> None:
    """Draw the logo as large as it fits, over the name."""
    name = kiosk.config.operator
    size = 36 if kiosk.logo or len(name) > 20 else 52
    lines = viewport.wrap(name, size, area.width)[:3] if name else ()
    pitch = size * 1.15
    middle = area.bottom - pitch * len(lines) / 2 if kiosk.logo else area.centery
    for n, line in enumerate(lines):
        y = middle + pitch * (n - (len(lines) - 1) / 2)
        viewport.text(line, area.centerx, y, size, ink_on(kiosk.config.main_colour), align=CENTRE, within=area.width)
    if kiosk.logo is not None:
        height = area.height - pitch * len(lines) - (8 if lines else 0)
        logo = _fitted(kiosk.logo, viewport.px(area.width), viewport.px(height))
        viewport.picture(logo, area.centerx, area.top + height / 2)


def _draw_link(viewport: Viewport, kiosk: KioskContext, area: FRect) -> None:
    """Draw the QR code, over the link in words."""
    link = kiosk.config.link
    side = min(area.width, area.height - _LINE)
    viewport.picture(_qr_code(link, viewport.px(side)), area.centerx, area.centery - _LINE / 2)
    words = link_in_words(link)
    ink = ink_on(kiosk.config.main_colour)
    y = area.centery + side / 2 + 6
    viewport.text(words, area.centerx, y, 32, ink, align=CENTRE, within=area.width, shorter=words.partition("/")[0])


@lru_cache(maxsize=2)
def _fitted(logo: pygame.Surface, width: int, height: int) -> pygame.Surface:
    scale = min(width / logo.width, height / logo.height)
    return pygame.transform.smoothscale(logo, [max(1, round(side * scale)) for side in logo.size])


@lru_cache(maxsize=2)
def _qr_code(link: str, side: int) -> pygame.Surface:
    """Every module has the same whole number of pixels, so that the edges stay sharp."""
    rows = list(segno.make_qr(link, error="m").matrix_iter())
    code = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            code.set_at((x, y), "black" if is_dark else "white")
    return pygame.transform.scale_by(code, max(1, side // len(rows)))
