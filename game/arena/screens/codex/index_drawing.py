"""The row of chapters, and the list of one chapter's pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.arena.play.render.draw_context import DrawContext
from game.arena.screens.codex.book import Chapter
from game.arena.screens.codex.prose import draw_icon
from game.shell.draw.colours import EDGE, GOLD, INK, IVORY, MUTED
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import glyphs, widgets

ROWS = 14
_TABS = FRect(90, 36, 1740, 58)
_MOST_TABS = 8
_INDEX = FRect(40, 116, 500, 876)
_PITCH = 55


@dataclass(frozen=True)
class ChapterMouseTarget:
    """A chapter's tab."""

    number: int


@dataclass(frozen=True)
class PageMouseTarget:
    """A page's row in the index."""

    number: int


@dataclass(frozen=True)
class ScrollArrowMouseTarget:
    """An arrow that scrolls the index."""

    step: int


def draw_tabs(viewport: Viewport, chapters: Sequence[Chapter], current: int, hovered: object) -> None:
    count = min(len(chapters), _MOST_TABS)
    first = max(0, min(current - count // 2, len(chapters) - count))
    width = _TABS.width / count
    for n, chapter in enumerate(chapters[first : first + count], first):
        area = FRect(_TABS.left + width * (n - first) + 5, _TABS.top, width - 10, _TABS.height)
        _plate(viewport, area, ChapterMouseTarget(n), chapter.colour if n == current else None, hovered)
        colour = INK if n == current else chapter.colour
        viewport.text(chapter.title, *area.center, 32, colour, align=CENTRE, within=area.width - 16)
    for step, x in ((-1, _TABS.left - 28), (1, _TABS.right + 28)):
        viewport.shape(glyphs.arrow(step, 0, GOLD), (44, 44), x, _TABS.centery)
        viewport.hotspot(
            around(x, _TABS.centery, 56, _TABS.height), ChapterMouseTarget((current + step) % len(chapters))
        )


def draw_index(draw: DrawContext, chapter: Chapter, current: int, first: int, hovered: object) -> None:
    viewport = draw.viewport
    pages = chapter.pages
    widgets.panel(viewport, _INDEX, chapter.colour)
    for n, page in enumerate(pages[first : first + ROWS], first):
        area = FRect(_INDEX.left + 14, _INDEX.top + 56 + _PITCH * (n - first), _INDEX.width - 28, _PITCH - 6)
        _plate(viewport, area, PageMouseTarget(n), chapter.colour if n == current else None, hovered)
        draw_icon(draw, page.icon, area.left + 28, area.centery, 38)
        colour = INK if n == current else IVORY
        viewport.text(page.title, area.left + 56, area.centery, 30, colour, within=area.width - 62)
    for step, y, more in ((-1, _INDEX.top + 30, first), (1, _INDEX.bottom - 28, len(pages) - first - ROWS)):
        if more > 0:
            viewport.shape(glyphs.arrow(0, step, GOLD), (44, 44), _INDEX.centerx - 20, y, 0.85)
            viewport.text(str(more), _INDEX.centerx + 6, y, 28, MUTED)
            viewport.hotspot(around(_INDEX.centerx, y, _INDEX.width, 48), ScrollArrowMouseTarget(step))


def _plate(viewport: Viewport, area: FRect, target: object, fill: str | None, hovered: object) -> None:
    lit = hovered == target
    widgets.chip(viewport, area, fill, GOLD if lit else EDGE)
    viewport.hotspot(area, target)
