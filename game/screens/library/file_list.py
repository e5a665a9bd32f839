"""A scrolling list of level files, whatever they are for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _, pgettext
from game.screens.library.drawing import CARD, draw_card, draw_entry, title_of
from game.screens.library.entries import Entry, entries_in, latest_played_first
from game.session.game_screens import EntryAction
from game.session.session import Session, SessionDialog
from game.shell.app import Scene
from game.shell.draw.colours import FAINT, GOLD, IVORY, MUTED, TRACK
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_paragraph, path_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import RIGHT, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Row, RowMouseTarget
from game.shell.ui.widgets import button_prompt

ROWS = 6
_LIST = FRect(40, 150, 1126, 756)
_BAR = FRect(1184, 150, 14, 746)
_BAR_STOPS = 50
_MOST_PREVIEW_STEPS = 30
_STEPS_A_READ = 2
_STEPS_AFTER_SCROLLING = 12
"""Longer than a held direction takes to repeat, so that nothing is read while the list runs."""


@dataclass(frozen=True)
class ScrollBarMouseTarget:
    """What the mouse is on in the scroll bar."""

    entry: int


class EntryMenu(SessionDialog):
    """All that can be done with one file."""

    def __init__(self, session: Session, title: str, actions: Sequence[EntryAction]) -> None:
        self._title = title
        self._actions = actions
        super().__init__(session)

    def title(self) -> str:
        return self._title

    def rows(self) -> Sequence[Row]:
        return [Row(action.label, partial(self._do, action)) for action in self._actions]

    def _do(self, action: EntryAction) -> None:
        self.leave()
        action.do()


class FileList(Scene):
    """A scrolling list of level files. A subclass gives its title, its folder and what can be done with a file."""

    notice_top = 20

    def __init__(self, session: Session) -> None:
        self.session = session
        self.app = session.app
        self.entries = [
            entry for entry in self.listing() if entry.error_message or session.save_store.is_own(entry.path)
        ]
        self.index = self._top = 0
        self._until_read = self._preview_steps = 0

    def folder(self) -> Path:
        raise NotImplementedError

    def listing(self) -> Sequence[Entry]:
        return latest_played_first(entries_in(self.folder()))

    def title(self) -> str:
        raise NotImplementedError

    def advice(self) -> str:
        """How files get here."""
        raise NotImplementedError

    def actions(self, entry: Entry) -> Sequence[EntryAction]:
        """List what can be done with an entry that has been read, the usual thing first. A bad one has no contents."""
        raise NotImplementedError

    def remove(self, entry: Entry) -> None:
        """Take it off the list. Its file is the caller's matter."""
        self.entries.remove(entry)
        self._preview_steps = 0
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
            case DirectionInput(x=x, y=y, repeated=repeated):
                index = self.index + (y or x * ROWS)
                self._focus(index % len(self.entries) if y and not repeated else index)
                self._until_read = _STEPS_AFTER_SCROLLING if repeated else self._until_read
            case Press(button=Button.PREVIOUS | Button.NEXT as button, device=device):
                rows = 1 if device.family is Family.MOUSE else ROWS
                self._focus(self.index + (rows if button is Button.NEXT else -rows))
            case Press(button=Button.CONFIRM):
                self._act()
            case Pointer(target=RowMouseTarget(int(index), _step), click=click):
                self._focus(index)
                if click:
                    self._act()
            case Pointer(target=ScrollBarMouseTarget(index), click=True):
                self._focus(index)

    def _focus(self, index: int) -> None:
        index = max(0, min(index, len(self.entries) - 1))
        if index != self.index:
            self.index = index
            self._preview_steps = 0
            self.app.audio.play("cursor")
        self._top = max(0, index - ROWS + 1, min(self._top, index, len(self.entries) - ROWS))

    def _act(self) -> None:
        entry = self.entries[self.index]
        entry.read(self.session.game)
        actions = self.actions(entry)
        self.app.audio.play("confirm" if actions else "refuse")
        if actions:
            actions[0].do()

    def _open_actions(self) -> None:
        title = self.title()
        actions = list[EntryAction]()
        place = self.folder()
        if self.entries:
            entry = self.entries[self.index]
            entry.read(self.session.game)
            title = title_of(self.session, entry)
            actions = list(self.actions(entry))
            place = entry.path
        words = _("Where is the file?") if self.entries else _("Where is the folder?")
        actions.append(EntryAction(words, partial(self.app.notify, " ".join(path_lines(place)))))
        self.app.audio.play("confirm")
        self.app.push(EntryMenu(self.session, title, actions))

    def update(self) -> None:
        """Read the entries that are in sight, bit by bit, with frames between."""
        if not self.entries:
            return
        focused = self.entries[self.index]
        if not focused.unread:
            self._preview_steps = min(_MOST_PREVIEW_STEPS, self._preview_steps + 1)
        self._until_read -= 1
        entry = next((one for one in (focused, *self.entries[self._top : self._top + ROWS]) if one.unread), None)
        if entry is not None and self._until_read <= 0:
            entry.read_on(self.session.game, self.session.screens.library.moves_a_step)
            self._until_read = _STEPS_A_READ

    def draw(self, viewport: Viewport, between: float) -> None:
        self.session.screens.draw_backdrop(viewport, lit=False)
        viewport.dim(0.35)
        if not self.app.shows_notice:
            widgets.heading(viewport, self.title(), 76, 66)
        shown = [button_prompt(_("Actions"), Button.ACTIONS), button_prompt(_("Back"), Button.BACK)]
        if self.entries:
            entry = self.entries[self.index]
            self._draw_list(viewport)
            key = entry.path, entry.unread, self._preview_steps
            viewport.cached("card", key, partial(draw_card, viewport, self.session, entry, self._preview_steps))
            for_entries = [button_prompt(pgettext("cursor", "Move"), Button.UP)]
            if len(self.entries) > ROWS:
                for_entries.append(button_prompt(_("Page"), Button.PREVIOUS, Button.NEXT))
            for_entries += (button_prompt(action.label, Button.CONFIRM) for action in self.actions(entry)[:1])
            shown = for_entries + shown
        else:
            self._draw_emptiness(viewport)
        if not self.is_covered:
            widgets.draw_button_prompts(viewport, self.app.device, shown)

    def _draw_list(self, viewport: Viewport) -> None:
        count = len(self.entries)
        pitch = _LIST.height / ROWS
        for row, entry in enumerate(self.entries[self._top : self._top + ROWS]):
            area = FRect(_LIST.left, _LIST.top + pitch * row, _LIST.width, pitch - 10)
            draw_entry(viewport, self.session, entry, area, focus=self._top + row == self.index)
            viewport.hotspot(area, RowMouseTarget(self._top + row))
        viewport.text(f"{self.index + 1} / {count}", CARD.right, 84, 34, MUTED, face=Face.TITLE, align=RIGHT)
        draw_paragraph(viewport, self.advice(), _LIST.left + 6, _LIST.bottom + 16, _LIST.width, 26, MUTED, most=3)
        if count > ROWS:
            height = max(40, _BAR.height * ROWS / count)
            top = _BAR.top + (_BAR.height - height) * self._top / (count - ROWS)
            viewport.fill(_BAR, TRACK)
            viewport.fill(FRect(_BAR.left, top, _BAR.width, height), GOLD)
            pitch = _BAR.height / _BAR_STOPS
            for stop in range(_BAR_STOPS):
                area = FRect(_BAR.left - 12, _BAR.top + pitch * stop, _BAR.width + 24, pitch)
                viewport.hotspot(area, ScrollBarMouseTarget(round(stop * (count - 1) / (_BAR_STOPS - 1))))

    def _draw_emptiness(self, viewport: Viewport) -> None:
        area = around(MIDDLE_X, 500, 1200, 280)
        widgets.panel(viewport, area, FAINT)
        widgets.heading(viewport, _("Nothing here yet"), area.top + 64, 44)
        draw_paragraph(viewport, self.advice(), area.left + 50, area.top + 126, area.width - 100, 32, IVORY, most=4)
