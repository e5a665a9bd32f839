"""The screen that is shown while a game's asset pack is built."""

import pygame
from pygame import FRect

from game.core.i18n import _
from game.screens.frontend import Frontend
from game.shell.draw.colours import GOLD, INK, MUTED, TRACK
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets
from game.shell.window import Window


def show_progress(frontend: Frontend, window: Window, share: float, *, may_quit: bool = True) -> None:
    """Draw one frame of it."""
    if pygame.event.peek(pygame.QUIT) and may_quit:
        raise SystemExit(0)
    viewport = Viewport.of(window.canvas())
    viewport.fill(viewport.bounds, INK)
    widgets.heading(viewport, frontend.game.title, 440, 96)
    viewport.fill(FRect(560, 560, 800, 16), TRACK)
    viewport.fill(FRect(560, 560, 800 * share, 16), GOLD)
    viewport.text(_(frontend.building_message), MIDDLE_X, 630, 34, MUTED, align=CENTRE)
    viewport.painted()
    window.present()
