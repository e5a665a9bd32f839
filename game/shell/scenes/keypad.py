"""An on-screen keyboard for a PIN or initials. Its keys are steered to, clicked or typed."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.buttons import Button
from game.core.i18n import _, pgettext
from game.shell.app import App, Scene
from game.shell.draw.colours import BEHIND_A_DIALOG, EDGE, GOLD, INK, IVORY, MUTED, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, RawInput
from game.shell.ui import widgets
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import button_prompt

DELETE = "<"
DONE = "!"


class Keys(NamedTuple):
    """The keys of an on-screen keyboard, and how long its text may be."""

    characters: str
    columns: int
    shortest: int
    longest: int
    secret: bool
    """Onlookers must learn nothing from the screen, so its cursor is hidden and silent."""
    home: int = 0
    """Where the cursor starts. A hidden one goes back there after each key."""


@dataclass(frozen=True)
class KeyMouseTarget:
    """One key of an on-screen keyboard."""

    character: str


class Keypad(Scene):
    """An on-screen keyboard."""

    opaque = False

    def __init__(
        self,
        app: App,
        keys: Keys,
        title: str,
        submit: Callable[[str], str | None],
        about: Callable[[], str] = str,
        *,
        may_leave: bool = True,
    ) -> None:
        """`submit` closes the keypad, or else returns why the text is refused."""
        self._app = app
        self.keys = keys
        self._title = title
        self._submit = submit
        self._about = about
        self._may_leave = may_leave
        self._entry = TextEntry(keys.longest)
        self._refusal = ""
        self.index = keys.home

    @property
    def text(self) -> str:
        return self._entry.text

    def handle(self, intent: Intent) -> None:
        characters = self.keys.characters
        columns = self.keys.columns
        match intent:
            case RawInput(device, control) if device.family is Family.KEYBOARD:
                # Letters are bound to buttons too. The number pad's keys are named in brackets.
                if (typed := control.strip("[]").upper()).isalnum() and len(typed) == 1:
                    self._app.forget_intents_of(device)
                    if typed in characters:
                        self._press_key(typed)
                        self.index = characters.index(DONE)
            case DirectionInput(x=x, y=y, repeated=False) if self.keys.secret:
                row, column = divmod(self.index, columns)
                row = min(max(row + y, 0), len(characters) // columns - 1)
                self.index = row * columns + min(max(column + x, 0), columns - 1)
            case DirectionInput() if self.keys.secret:
                pass
            case DirectionInput(x=x, y=y, repeated=repeated) if intent.device.is_pad or not repeated:
                row, column = divmod(self.index, columns)
                rows = math.ceil(len(characters) / columns)
                self.index = min((row + y) % rows * columns + (column + x) % columns, len(characters) - 1)
                self._app.audio.play("cursor")
            case Pointer(target=KeyMouseTarget(character), click=click) if character in characters:
                self.index = characters.index(character)
                if click:
                    self._press_key(character)
            case Press(button=Button.CONFIRM):
                self._press_key(characters[self.index])
            case Press(button=Button.MENU):
                self._press_key(DONE)
            case Press(button=Button.BACK) if self.text:
                self._press_key(DELETE)
            case Press(button=Button.BACK) if self._may_leave:
                self._app.audio.play("back")
                self._app.pop()

    def _press_key(self, character: str) -> None:
        keys = self.keys
        sound = "confirm"
        if keys.secret:
            self.index = keys.home
        if character == DELETE:
            self._entry.delete()
            sound = "back"
        elif character != DONE and not self._entry.is_full:
            self._entry.add(character)
            self._refusal = ""
            if self._entry.is_full:
                self.index = keys.characters.index(DONE)
        elif character != DONE or len(self.text) < keys.shortest:
            sound = "refuse"
        elif (refusal := self._submit(self.text)) is not None:
            self._entry = TextEntry(keys.longest)
            self._refusal = refusal
            self.index = keys.home
            sound = "refuse"
        self._app.audio.play(sound)

    def draw(self, viewport: Viewport, between: float) -> None:
        if self.is_covered:
            return
        keys = self.keys
        viewport.dim(BEHIND_A_DIALOG)
        viewport.cover(viewport.bounds)
        widgets.panel(viewport, around(MIDDLE_X, 520, 1200, 860))
        widgets.heading(viewport, self._title, 165, 56, 1120)
        viewport.text(self._about(), MIDDLE_X, 235, 34, MUTED, align=CENTRE, within=1120)
        slots = max(keys.shortest, len(self.text))
        for n in range(slots):
            slot = around(MIDDLE_X + 124 * (n - (slots - 1) / 2), 345, 108, 120)
            widgets.chip(viewport, slot, None, GOLD if n == len(self.text) else EDGE)
            if n < len(self.text):
                viewport.text("•" if keys.secret else self.text[n], *slot.center, 84, face=Face.TITLE, align=CENTRE)
        if self._refusal:
            viewport.text(self._refusal, MIDDLE_X, 450, 34, WARNING, align=CENTRE, within=1120)
        elif keys.secret:
            words = _("The cursor is hidden. For each digit, steer from the 5.")
            viewport.text(words, MIDDLE_X, 450, 34, GOLD, align=CENTRE, within=1120)
        pitch = 432 // math.ceil(len(keys.characters) / keys.columns)
        for n, character in enumerate(keys.characters):
            row, column = divmod(n, keys.columns)
            area = around(MIDDLE_X + 160 * (column - (keys.columns - 1) / 2), 545 + pitch * row, 146, pitch - 14)
            has_cursor = n == self.index and (
                not keys.secret or (character == DONE and len(self.text) >= keys.shortest)
            )
            ink = INK if has_cursor else IVORY
            widgets.chip(viewport, area, GOLD if has_cursor else None, GOLD if keys.secret and n == keys.home else EDGE)
            viewport.hotspot(area, KeyMouseTarget(character))
            if word := {DELETE: _("Delete"), DONE: _("Done")}.get(character):
                viewport.text(word, *area.center, 32, ink, align=CENTRE, within=136)
            else:
                viewport.text(character, *area.center, 54, ink, face=Face.TITLE, align=CENTRE)
        back = (
            [button_prompt(_("Delete") if self.text else _("Back"), Button.BACK)]
            if self.text or self._may_leave
            else []
        )
        shown = [button_prompt(pgettext("cursor", "Move"), Button.UP), button_prompt(_("Choose"), Button.CONFIRM)]
        # On a keyboard, Menu is a letter.
        done = (
            [button_prompt(_("Done"), Button.MENU)]
            if len(self.text) >= keys.shortest and self._app.device.is_pad
            else []
        )
        widgets.draw_button_prompts(viewport, self._app.device, [*shown, *back, *done])
