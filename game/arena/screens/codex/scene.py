"""The codex as a screen: left and right choose the chapter, up and down the page."""

from collections.abc import Iterator
from copy import copy
from functools import partial

from game.arena.files.factions import known_factions
from game.arena.rules.tiles import TileKind
from game.arena.screens.codex.book import Chapter, Page, chapters
from game.arena.screens.codex.index_drawing import (
    ROWS,
    ChapterMouseTarget,
    PageMouseTarget,
    ScrollArrowMouseTarget,
    draw_index,
    draw_tabs,
)
from game.arena.screens.codex.page_drawing import KindMouseTarget, Picture, draw_page, pictures_of
from game.arena.screens.context import draw_context
from game.core.buttons import Button
from game.core.i18n import _
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.draw.warm_up import warm_up_drawing
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_LOOK_AHEAD = 2
"""Rows of the index that stay in view past the open page."""


class Codex(Scene):
    """The screen that explains every tile and rule."""

    notice_top = 900

    def __init__(self, session: Session, tile: TileKind | None = None) -> None:
        """Given a tile, it opens at that one's page."""
        self._session = session
        self._app = session.app
        self.chapters = chapters(list(known_factions().values()))
        self._chapter = self._first_row = self._flips = 0
        self._bookmarks = [0] * len(self.chapters)
        self._hovered: object = None
        self._warmed_for: object = None
        if tile is not None:
            self._open_tile(tile)

    @property
    def chapter(self) -> Chapter:
        return self.chapters[self._chapter]

    @property
    def page(self) -> Page:
        return self.chapter.pages[self._bookmarks[self._chapter]]

    def picture(self, ahead: int = 0) -> Picture:
        pictures = pictures_of(self.page)
        return pictures[(self._flips + ahead) % len(pictures)]

    def open(self, chapter: int, page: int | None = None, look_ahead: int = _LOOK_AHEAD) -> None:
        """Both wrap round. With no page, the chapter opens where it was left."""
        self._turn_to(chapter, page, look_ahead)
        self._app.audio.play("cursor")

    def _turn_to(self, chapter: int, page: int | None, look_ahead: int = _LOOK_AHEAD) -> None:
        self._chapter = chapter % len(self.chapters)
        self._flips = 0
        page = self._bookmarks[self._chapter] if page is None else page % len(self.chapter.pages)
        self._bookmarks[self._chapter] = page
        self._scroll_to(min(max(self._first_row, page + look_ahead + 1 - ROWS), page - look_ahead))

    def handle(self, intent: Intent) -> None:
        page = self._bookmarks[self._chapter]
        self._hovered = intent.target if isinstance(intent, Pointer) else None
        match intent:
            case DirectionInput(y=0, x=step):
                self.open(self._chapter + step)
            case DirectionInput(y=step):
                self.open(self._chapter, page + step)
            case Press(button=Button.PREVIOUS | Button.NEXT as button):
                step = 1 if button is Button.NEXT else -1
                # The wheel sends these too, and is expected to go down a list.
                if intent.device.family is Family.MOUSE:
                    self.open(self._chapter, page + step)
                else:
                    self.open(self._chapter + step)
            case Press(button=Button.CONFIRM) if self.picture(1) is not self.picture():
                self._flips += 1
                self._app.audio.play("turn")
            case Press(button=Button.BACK | Button.MENU):
                self._app.audio.play("back")
                self._app.pop()
            case Pointer(target=target, click=True):
                self._click(target)

    def _click(self, target: object) -> None:
        match target:
            case ChapterMouseTarget(number):
                self.open(number)
            case PageMouseTarget(number):
                # The list must not slide away under the pointer.
                self.open(self._chapter, number, look_ahead=0)
            case ScrollArrowMouseTarget(step):
                self._scroll_to(self._first_row + step * (ROWS - _LOOK_AHEAD))
            case KindMouseTarget(kind):
                self._open_tile(kind)

    def _open_tile(self, kind: TileKind) -> None:
        for number, chapter in enumerate(self.chapters):
            for index, page in enumerate(chapter.pages):
                # A save has its own copy of each kind.
                if isinstance(page.subject, TileKind) and (page.subject.faction, page.subject.id) == (
                    kind.faction,
                    kind.id,
                ):
                    self.open(number, index)

    def _scroll_to(self, row: int) -> None:
        self._first_row = max(0, min(row, len(self.chapter.pages) - ROWS))

    def _button_prompts(self) -> list[ButtonPrompt]:
        flip = (
            [button_prompt(_(self.picture(1).value), Button.CONFIRM)] if self.picture(1) is not self.picture() else []
        )
        if self._app.device.family is Family.MOUSE:
            turning = [button_prompt(_("Page"), Button.NEXT)]
        else:
            turning = [button_prompt(_("Browse"), Button.UP), button_prompt(_("Chapter"), Button.PREVIOUS, Button.NEXT)]
        return [*turning, *flip, button_prompt(_("Back"), Button.BACK)]

    def draw(self, viewport: Viewport, between: float) -> None:
        device = self._app.device
        shown = self._chapter, self.page, self._flips, self._first_row, self._hovered, device, device.family
        viewport.cached("codex", shown, partial(self._draw, viewport))
        if shown != self._warmed_for:
            self._warmed_for = shown
            self._app.warm_ups.appendleft(self._warm_up_neighbours(viewport, shown))

    def warm_up(self, viewport: Viewport) -> Iterator[None]:
        """Make the pictures of the open page."""
        return warm_up_drawing(viewport, self._draw)

    def _warm_up_neighbours(self, viewport: Viewport, shown: object) -> Iterator[None]:
        """Make the pictures of what one press could show next, until the page is left."""
        page = self._bookmarks[self._chapter]
        for chapter, number, flips in (
            (self._chapter, page + 1, 0),
            (self._chapter, page, self._flips + 1),
            (self._chapter + 1, None, 0),
            (self._chapter, page - 1, 0),
            (self._chapter - 1, None, 0),
        ):
            ahead = copy(self)
            ahead._bookmarks = list(self._bookmarks)
            ahead._turn_to(chapter, number)
            ahead._flips = flips
            for step in ahead.warm_up(viewport):
                if shown != self._warmed_for:
                    return
                yield step

    def close(self) -> None:
        self._warmed_for = None

    def _draw(self, viewport: Viewport) -> None:
        draw = draw_context(self._session, viewport)
        draw.arena(lit=False)
        widgets.shade_foot(viewport, 940)
        draw_tabs(viewport, self.chapters, self._chapter, self._hovered)
        draw_index(draw, self.chapter, self._bookmarks[self._chapter], self._first_row, self._hovered)
        draw_page(draw, self.chapter, self.page, self.picture())
        widgets.draw_button_prompts(viewport, self._app.device, self._button_prompts())
