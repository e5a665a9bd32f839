"""The codex of The Monolith."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, INK, IVORY, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import RowMouseTarget
from game.shell.ui.widgets import button_prompt
from game.the_monolith.play.render.cards import CARD_SIZE, draw_card
from game.the_monolith.play.render.draw_context import DrawContext
from game.the_monolith.rules.cards import Card
from game.the_monolith.screens.codex_pages import Page, chapters
from game.the_monolith.screens.context import draw_context

_TABS = FRect(30, 24, 1860, 64)
_INDEX = FRect(30, 110, 980, 880)
_PAGE = FRect(1030, 110, 860, 880)
_ROWS = 9
_CARD_ZOOM = 1.34


@dataclass(frozen=True)
class ChapterMouseTarget:
    """A tab."""

    chapter: int


class Codex(Scene):
    """The rules and every card, with a tab for each chapter."""

    notice_top = 20

    def __init__(self, session: Session, card: Card | None = None) -> None:
        """It opens at the card, if it has that."""
        self._session = session
        self._app = session.app
        self._app.notify("")
        self.chapters = chapters()
        places = (
            (number, index)
            for number, chapter in enumerate(self.chapters)
            for index, page in enumerate(chapter.pages)
            if card and page.card and page.card.id == card.id
        )
        self.chapter, self.index = next(places, (0, 0))

    def handle(self, intent: Intent) -> None:
        pages = len(self.chapters[self.chapter].pages)
        match intent:
            case Press(button=Button.BACK | Button.MENU):
                self._app.audio.play("back")
                self._app.pop()
            case Press(button=Button.PREVIOUS | Button.NEXT | Button.SWITCH as button):
                self._open(self.chapter + (-1 if button is Button.PREVIOUS else 1), 0)
            case DirectionInput(y=y) if y:
                self._open(self.chapter, (self.index + y) % pages)
            case DirectionInput(x=x) if 0 <= self.index // _ROWS + x <= (pages - 1) // _ROWS:
                self._open(self.chapter, min(pages - 1, self.index + _ROWS * x))
            case DirectionInput(x=x):
                self._open(self.chapter + x, 0)
            case Pointer(target=ChapterMouseTarget(chapter), click=True):
                self._open(chapter, 0)
            case Pointer(target=RowMouseTarget(int(index))) if index < pages:
                self._open(self.chapter, index)

    def _open(self, chapter: int, index: int) -> None:
        if (chapter, index) != (self.chapter, self.index):
            self.chapter, self.index = chapter % len(self.chapters), index
            self._app.audio.play("cursor")

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport)
        page = self.chapters[self.chapter].pages[self.index]
        draw.ground()
        viewport.cached("index", (self.chapter, self.index), partial(self._draw_index, draw))
        viewport.cached("page", page, partial(_draw_page, draw, page))
        prompts = [
            button_prompt(_("Page"), Button.UP),
            button_prompt(_("Chapter"), Button.PREVIOUS, Button.NEXT),
            button_prompt(_("Back"), Button.BACK),
        ]
        widgets.draw_button_prompts(viewport, self._app.device, prompts)

    def _draw_index(self, draw: DrawContext) -> None:
        viewport = draw.viewport
        pitch = _TABS.width / len(self.chapters)
        for number, chapter in enumerate(self.chapters):
            area = FRect(_TABS.left + pitch * number + 4, _TABS.top, pitch - 8, _TABS.height)
            is_open = number == self.chapter
            widgets.chip(viewport, area, GOLD if is_open else None, EDGE)
            viewport.text(chapter.title, *area.center, 36, INK if is_open else IVORY, align=CENTRE, within=pitch - 24)
            viewport.hotspot(area, ChapterMouseTarget(number))
        widgets.panel(viewport, _INDEX)
        for index, page in enumerate(self.chapters[self.chapter].pages):
            column, row = divmod(index, _ROWS)
            area = FRect(_INDEX.left + 18 + 476 * column, _INDEX.top + 18 + 95 * row, 466, 84)
            widgets.chip(viewport, area, None, EDGE)
            if index == self.index:
                draw.outline(area, GOLD, 6)
            if viewport.budget.allows() or index == self.index:
                draw.icon(page.icon, area.left + 48, area.centery, 68)
                viewport.text(page.title, area.left + 96, area.centery, 34, within=area.width - 106)
            viewport.hotspot(area, RowMouseTarget(index))


def _draw_page(draw: DrawContext, page: Page) -> None:
    viewport = draw.viewport
    widgets.panel(viewport, _PAGE)
    if page.card:
        draw_card(draw.about(_PAGE.centerx, _PAGE.top + 406, _CARD_ZOOM), page.card, around(0, 0, *CARD_SIZE))
        viewport.text(page.text, _PAGE.centerx, _PAGE.bottom - 48, 30, MUTED, align=CENTRE, within=_PAGE.width - 40)
        return
    draw.icon(page.icon, _PAGE.centerx, _PAGE.top + 140, 200)
    viewport.text(page.title, _PAGE.centerx, _PAGE.top + 300, 54, GOLD, face=Face.TITLE, align=CENTRE, within=800)
    for row, line in enumerate(viewport.wrap(page.text, 38, _PAGE.width - 80)):
        viewport.text(line, _PAGE.left + 40, _PAGE.top + 390 + 50 * row, 38)
