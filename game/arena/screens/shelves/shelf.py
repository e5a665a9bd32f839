"""A scrolling list of level files, whatever they are for."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.arena.rules.hexes import CELLS
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.arena.screens.shelves.entries import Entry, entries_in, newest_first
from game.arena.screens.shelves.view import CARD, draw_card, draw_entry, draw_paragraph, title_of
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button, Family
from game.shell.colours import FAINT, GOLD, IVORY, MUTED
from game.shell.i18n import _, pgettext
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.menu import Row, RowTarget
from game.shell.text import Face
from game.shell.viewport import RIGHT, Viewport, around
from game.shell.widgets import hint

ROWS = 6
_LIST = FRect(40, 150, 1126, 756)
_BAR = FRect(1184, 150, 14, 746)
_BAR_STOPS = 50
_LETTERS_A_LINE = 60
_STEPS_A_READ = 2
_STEPS_AFTER_SCROLLING = 12
"""Longer than a held direction takes to repeat, so that nothing is read while the list runs."""


class Action(NamedTuple):
    label: str
    do: Callable[[], object]


class Stop(NamedTuple):
    """What the mouse is on in the scroll bar."""

    entry: int


class ShelfActions(Dialogue):
    def __init__(self, evening: Evening, title: str, actions: Sequence[Action]) -> None:
        self._title = title
        self._actions = actions
        super().__init__(evening)

    def title(self) -> str:
        return self._title

    def rows(self) -> Sequence[Row]:
        return [Row(action.label, partial(self._do, action)) for action in self._actions]

    def _do(self, action: Action) -> None:
        self.leave()
        action.do()


class Shelf(Scene):
    """A subclass says what it is called, where its files go and what can be done with one."""

    notice_top = 20

    def __init__(self, evening: Evening) -> None:
        self.evening, self.app = evening, evening.app
        self.entries = list(self.listing())
        self.index = self._top = 0
        self._until_read = self._cells = 0

    def folder(self) -> Path:
        raise NotImplementedError

    def listing(self) -> Sequence[Entry]:
        return newest_first(entries_in(self.folder()))

    def title(self) -> str:
        raise NotImplementedError

    def advice(self) -> str:
        """How files get here."""
        raise NotImplementedError

    def actions(self, entry: Entry) -> Sequence[Action]:
        """For an entry that has been read, the usual one first. A bad one has no contents."""
        raise NotImplementedError

    def remove(self, entry: Entry) -> None:
        """Take it off the list. Its file is the caller's matter."""
        self.entries.remove(entry)
        self._cells = 0
        self._focus(self.index)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Press(button=Button.BACK | Button.MENU):
                self.app.audio.play("back")
                self.app.pop()
            case Press(button=Button.ACTIONS):
                self._open_actions()
            case _ if not self.entries:
                pass
            case Steer(x=x, y=y, repeated=repeated):
                index = self.index + (y or x * ROWS)
                self._focus(index % len(self.entries) if y and not repeated else index)
                self._until_read = _STEPS_AFTER_SCROLLING if repeated else self._until_read
            case Press(button=Button.PREVIOUS | Button.NEXT as button, device=device):
                rows = 1 if device.family is Family.MOUSE else ROWS
                self._focus(self.index + (rows if button is Button.NEXT else -rows))
            case Press(button=Button.CONFIRM):
                self._act()
            case Point(target=RowTarget(int(index), _step), click=click):
                self._focus(index)
                if click:
                    self._act()
            case Point(target=Stop(index), click=True):
                self._focus(index)

    def _focus(self, index: int) -> None:
        index = max(0, min(index, len(self.entries) - 1))
        if index != self.index:
            self.index, self._cells = index, 0
            self.app.audio.play("cursor")
        self._top = max(0, index - ROWS + 1, min(self._top, index, len(self.entries) - ROWS))

    def _act(self) -> None:
        entry = self.entries[self.index]
        entry.read()
        actions = self.actions(entry)
        self.app.audio.play("confirm" if actions else "refuse")
        if actions:
            actions[0].do()

    def _open_actions(self) -> None:
        title, actions, place = self.title(), list[Action](), self.folder()
        if self.entries:
            entry = self.entries[self.index]
            entry.read()
            title, actions, place = title_of(entry), list(self.actions(entry)), entry.path
        words = _("Where is the file?") if self.entries else _("Where is the folder?")
        actions.append(Action(words, partial(self.app.notify, _breakable(place))))
        self.app.audio.play("confirm")
        self.app.push(ShelfActions(self.evening, title, actions))

    def update(self) -> None:
        """Only what is in sight is read, bit by bit, with frames between."""
        if not self.entries:
            return
        focused = self.entries[self.index]
        self._cells = min(len(CELLS), self._cells + (not focused.unread))
        self._until_read -= 1
        entry = next((one for one in (focused, *self.entries[self._top : self._top + ROWS]) if one.unread), None)
        if entry is not None and self._until_read <= 0:
            entry.read_on()
            self._until_read = _STEPS_A_READ

    def draw(self, viewport: Viewport, between: float) -> None:
        easel = self.evening.easel(viewport)
        easel.arena(lit=False)
        viewport.dim(0.35)
        if not self.app.shows_notice:
            widgets.heading(viewport, self.title(), 76, 66)
        shown = [hint(_("Actions"), Button.ACTIONS), hint(_("Back"), Button.BACK)]
        if self.entries:
            entry = self.entries[self.index]
            self._draw_list(viewport)
            key = entry.path, entry.unread, self._cells
            viewport.recall("card", key, partial(draw_card, easel, entry, self._cells))
            shown[:0] = [
                hint(pgettext("cursor", "Move"), Button.UP),
                *[hint(_("Page"), Button.PREVIOUS, Button.NEXT)] * (len(self.entries) > ROWS),
                *(hint(action.label, Button.CONFIRM) for action in self.actions(entry)[:1]),
            ]
        else:
            self._draw_emptiness(viewport)
        if self is self.app.scenes[-1]:
            widgets.hints(viewport, self.app.device, shown)

    def _draw_list(self, viewport: Viewport) -> None:
        count, pitch = len(self.entries), _LIST.height / ROWS
        for row, entry in enumerate(self.entries[self._top : self._top + ROWS]):
            area = FRect(_LIST.left, _LIST.top + pitch * row, _LIST.width, pitch - 10)
            draw_entry(viewport, entry, area, focus=self._top + row == self.index)
            viewport.hotspot(area, RowTarget(self._top + row))
        viewport.text(f"{self.index + 1} / {count}", CARD.right, 84, 34, MUTED, face=Face.TITLE, align=RIGHT)
        draw_paragraph(viewport, self.advice(), _LIST.left + 6, _LIST.bottom + 16, _LIST.width, 26, MUTED, most=3)
        if count > ROWS:
            height = max(40, _BAR.height * ROWS / count)
            top = _BAR.top + (_BAR.height - height) * self._top / (count - ROWS)
            viewport.fill(_BAR, "#2b2636")
            viewport.fill(FRect(_BAR.left, top, _BAR.width, height), GOLD)
            pitch = _BAR.height / _BAR_STOPS
            for stop in range(_BAR_STOPS):
                area = FRect(_BAR.left - 12, _BAR.top + pitch * stop, _BAR.width + 24, pitch)
                viewport.hotspot(area, Stop(round(stop * (count - 1) / (_BAR_STOPS - 1))))

    def _draw_emptiness(self, viewport: Viewport) -> None:
        area = around(960, 500, 1200, 280)
        widgets.panel(viewport, area, FAINT)
        widgets.heading(viewport, _("Nothing here yet"), area.top + 64, 44)
        draw_paragraph(viewport, self.advice(), area.left + 50, area.top + 126, area.width - 100, 32, IVORY, most=4)


def _breakable(path: Path) -> str:
    """With spaces, at which a notice can break it into lines."""
    return " ".join(textwrap.wrap(str(path), _LETTERS_A_LINE, break_on_hyphens=False))
