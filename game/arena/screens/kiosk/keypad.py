"""Entering a PIN or initials: by steering over keys, by clicking them, or by typing."""

import string
from collections.abc import Callable
from typing import NamedTuple

from game.arena.files.kiosk import INITIALS, LONGEST_PIN, SHORTEST_PIN
from game.shell import widgets
from game.shell.app import App, Scene
from game.shell.bindings import Button, Family
from game.shell.colours import GOLD, INK, IVORY, MUTED, WARNING
from game.shell.i18n import _, pgettext
from game.shell.intents import Intent, Point, Press, Steer, Touch
from game.shell.text import Face
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import hint

DELETE, DONE = "<", "!"


class Keys(NamedTuple):
    signs: str
    columns: int
    shortest: int
    longest: int
    secret: bool
    """Onlookers must learn nothing from the screen, so its cursor is hidden and silent."""
    home: int = 0
    """Where the cursor starts. A hidden one goes back there after each sign."""


DIGITS = Keys(f"123456789{DELETE}0{DONE}", 3, SHORTEST_PIN, LONGEST_PIN, secret=True, home=4)
LETTERS = Keys(f"{string.ascii_uppercase}{DELETE}{DONE}", 7, INITIALS, INITIALS, secret=False)


class KeyTarget(NamedTuple):
    sign: str


class Keypad(Scene):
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
        self._app, self.keys, self._title, self._submit, self._about = app, keys, title, submit, about
        self._may_leave = may_leave
        self.text = self._refusal = ""
        self.index = keys.home

    def handle(self, intent: Intent) -> None:
        signs, columns = self.keys.signs, self.keys.columns
        match intent:
            case Touch(device, control) if device.family is Family.KEYBOARD:
                # Letters are bound to buttons too. The number pad's keys are named in brackets.
                if (typed := control.strip("[]").upper()).isalnum() and len(typed) == 1:
                    self._app.forget_intents_of(device)
                    if typed in signs:
                        self._strike(typed)
                        self.index = signs.index(DONE)
            case Steer(x=x, y=y, repeated=False) if self.keys.secret:
                row, column = divmod(self.index, columns)
                row = min(max(row + y, 0), len(signs) // columns - 1)
                self.index = row * columns + min(max(column + x, 0), columns - 1)
            case Steer() if self.keys.secret:
                pass
            case Steer(x=x, y=y, repeated=repeated) if intent.device.is_pad or not repeated:
                row, column = divmod(self.index, columns)
                self.index = ((row + y) * columns + (column + x) % columns) % len(signs)
                self._app.audio.play("cursor")
            case Point(target=KeyTarget(sign), click=click) if sign in signs:
                self.index = signs.index(sign)
                if click:
                    self._strike(sign)
            case Press(button=Button.CONFIRM):
                self._strike(signs[self.index])
            case Press(button=Button.MENU):
                self._strike(DONE)
            case Press(button=Button.BACK) if self.text:
                self._strike(DELETE)
            case Press(button=Button.BACK) if self._may_leave:
                self._app.audio.play("back")
                self._app.pop()

    def _strike(self, sign: str) -> None:
        keys, sound = self.keys, "confirm"
        if keys.secret:
            self.index = keys.home
        if sign == DELETE:
            self.text, sound = self.text[:-1], "back"
        elif sign != DONE and len(self.text) < keys.longest:
            self.text, self._refusal = self.text + sign, ""
            self.index = keys.signs.index(DONE) if len(self.text) == keys.longest else self.index
        elif sign != DONE or len(self.text) < keys.shortest:
            sound = "refuse"
        elif (refusal := self._submit(self.text)) is not None:
            self.text, self._refusal, self.index, sound = "", refusal, keys.home, "refuse"
        self._app.audio.play(sound)

    def draw(self, viewport: Viewport, between: float) -> None:
        if self is not self._app.scenes[-1]:
            return
        keys = self.keys
        viewport.dim(0.4)
        viewport.cover(viewport.bounds)
        widgets.panel(viewport, around(960, 520, 1200, 860))
        widgets.heading(viewport, self._title, 165, 56, 1120)
        viewport.text(self._about(), 960, 235, 34, MUTED, align=CENTRE, within=1120)
        slots = max(keys.shortest, len(self.text))
        for n in range(slots):
            slot = around(960 + 124 * (n - (slots - 1) / 2), 345, 108, 120)
            widgets.chip(viewport, slot, None, GOLD if n == len(self.text) else "#3d3750")
            if n < len(self.text):
                viewport.text("•" if keys.secret else self.text[n], *slot.center, 84, face=Face.TITLE, align=CENTRE)
        if self._refusal:
            viewport.text(self._refusal, 960, 450, 34, WARNING, align=CENTRE, within=1120)
        elif keys.secret:
            words = _("The cursor is hidden. For each digit, steer from the 5.")
            viewport.text(words, 960, 450, 34, GOLD, align=CENTRE, within=1120)
        for n, sign in enumerate(keys.signs):
            row, column = divmod(n, keys.columns)
            area = around(960 + 160 * (column - (keys.columns - 1) / 2), 545 + 108 * row, 146, 94)
            has_cursor = n == self.index and (not keys.secret or (sign == DONE and len(self.text) >= keys.shortest))
            ink = INK if has_cursor else IVORY
            widgets.chip(
                viewport, area, GOLD if has_cursor else None, GOLD if keys.secret and n == keys.home else "#3d3750"
            )
            viewport.hotspot(area, KeyTarget(sign))
            if word := {DELETE: _("Delete"), DONE: _("Done")}.get(sign):
                viewport.text(word, *area.center, 32, ink, align=CENTRE, within=136)
            else:
                viewport.text(sign, *area.center, 54, ink, face=Face.TITLE, align=CENTRE)
        back = [hint(_("Delete") if self.text else _("Back"), Button.BACK)] * bool(self.text or self._may_leave)
        shown = [hint(pgettext("cursor", "Move"), Button.UP), hint(_("Choose"), Button.CONFIRM)]
        # On a keyboard, Menu is a letter.
        done = [hint(_("Done"), Button.MENU)] * (len(self.text) >= keys.shortest and self._app.device.is_pad)
        widgets.hints(viewport, self._app.device, [*shown, *back, *done])
