"""Asking for a level's title, and saying where it was saved or why it was not."""

import textwrap
from pathlib import Path

from game.arena.files.settings import printable
from game.arena.rules.state import State
from game.arena.screens.evening import Evening
from game.arena.screens.spelling import Spelling
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button, Family
from game.shell.colours import GOLD, IVORY, MUTED
from game.shell.i18n import _
from game.shell.intents import Intent, Press, Steer, Touch, Type
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import Hint, hint

LONGEST_TITLE = 40
_LETTERS_A_LINE = 64


class Naming(Scene):
    opaque = False

    def __init__(self, evening: Evening, state: State) -> None:
        self._app = evening.app
        self._file = evening.sandbox_file
        self._state = state
        self.text = ""
        self._outcome: tuple[str, str] | None = None
        """What came of saving, and the place."""

    def handle(self, intent: Intent) -> None:
        button = intent.button if isinstance(intent, Press) else None
        if self._outcome is not None:
            if button in (Button.CONFIRM, Button.BACK, Button.MENU):
                self._app.pop()
        elif intent.device.family is Family.KEYBOARD:
            self._type(intent)
        elif button is Button.CONFIRM:
            self._save()
        elif button is Button.MENU or (button is Button.BACK and not self.text):
            self._app.pop()
        elif button is Button.ACTIONS:
            self.text = f"{self.text.strip()} A".lstrip()[:LONGEST_TITLE]
        elif isinstance(intent, Press | Steer):
            head, space, word = self.text.rpartition(" ")
            spelling = Spelling(word, before="")
            spelling.handle(intent)
            self.text = (head + space + spelling.text).rstrip()[:LONGEST_TITLE]
            self._app.audio.play("cursor")

    def _type(self, intent: Intent) -> None:
        """Letter keys are bound to buttons too, so only the text and the keys themselves count."""
        control = intent.control if isinstance(intent, Touch) else ""
        if isinstance(intent, Type):
            self.text = (self.text + printable(intent.text)).lstrip()[:LONGEST_TITLE]
        elif control == "backspace":
            self.text = self.text[:-1]
        elif control == "escape":
            self._app.pop()
        elif control in ("return", "enter"):
            self._app.forget_intents_of(intent.device)
            self._save()

    def _save(self) -> None:
        self._outcome = _("Saving the level in"), str(self._file.levels)
        self._file.save_level(self._state, self.text.strip() or _("My level"), self._saved)
        self._app.audio.play("confirm")

    def _saved(self, path: Path) -> None:
        self._outcome = _("The level is saved as"), str(path)

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(0.4)
        words, place = self._outcome or (_("Give the level a title"), "")
        lines = textwrap.wrap(printable(place), _LETTERS_A_LINE, break_on_hyphens=False)[-8:]
        area = around(960, 500, 1300, 220 + max(80, 40 * len(lines)))
        widgets.panel(viewport, area)
        widgets.heading(viewport, _("Save as a level"), area.top + 62, 48)
        viewport.text(words, 960, area.top + 136, 32, MUTED, align=CENTRE, within=1240)
        for number, line in enumerate(lines):
            viewport.text(line, 960, area.top + 200 + 40 * number, 30, align=CENTRE, within=1240)
        if self._outcome is None:
            field = around(960, area.top + 220, 1220, 76)
            widgets.chip(viewport, field, None, GOLD)
            shown, ink = (self.text, IVORY) if self.text else (_("My level"), MUTED)
            end = viewport.text(shown, *field.center, 42, ink, align=CENTRE, within=1180)
            viewport.fill(around(end + 6, field.centery, 3, 48), GOLD)
        widgets.hints(viewport, self._app.device, self._hints())

    def _hints(self) -> list[Hint]:
        family = self._app.device.family
        if self._outcome is not None:
            return [hint(_("Done"), Button.CONFIRM)]
        spelling = Spelling(self.text, before="").hints(family)
        if family is Family.KEYBOARD:
            return [*spelling, hint(_("Back"), Button.BACK)]
        return [*spelling, hint(_("New word"), Button.ACTIONS), hint(_("Back"), Button.MENU)]
