"""Spelling a name with a stick, a wheel or keys, inside the player's own card."""

import string
from dataclasses import dataclass

from game.arena.files.settings import LONGEST_NAME, printable
from game.shell.bindings import Button, Family
from game.shell.i18n import _
from game.shell.intents import Intent, Press, Steer, Touch, Type
from game.shell.menu import cycled
from game.shell.widgets import Hint, hint

_LETTERS = string.ascii_lowercase


@dataclass
class Spelling:
    text: str
    before: str
    done: bool = False

    @property
    def name(self) -> str:
        return self.text.strip() or self.before

    def handle(self, intent: Intent) -> None:
        if intent.device.family is Family.KEYBOARD:
            self._type(intent)
        elif isinstance(intent, Steer) and intent.y:
            self._turn(-intent.y)
        elif isinstance(intent, Steer):
            self.text = (self.text + "a")[:LONGEST_NAME] if intent.x > 0 else self.text[:-1]
        elif isinstance(intent, Press) and intent.button in (Button.PREVIOUS, Button.NEXT):
            self._turn(1 if intent.button is Button.NEXT else -1)
        elif isinstance(intent, Press) and intent.button is Button.SWITCH:
            self.text = (self.text + "a")[:LONGEST_NAME]
        elif isinstance(intent, Press) and intent.button is Button.BACK and self.text:
            self.text = self.text[:-1]
        elif isinstance(intent, Press):
            self.done = True
        if intent.device.family is not Family.KEYBOARD:
            self.text = self.text.title()

    def _turn(self, step: int) -> None:
        self.text = self.text[:-1] + cycled(_LETTERS, self.text[-1:].lower(), step)

    def _type(self, intent: Intent) -> None:
        """Letter keys are bound to buttons too, so only the text and the keys themselves count."""
        if isinstance(intent, Type):
            self.text = (self.text + printable(intent.text)).lstrip()[:LONGEST_NAME]
        elif isinstance(intent, Touch) and intent.control == "backspace":
            self.text = self.text[:-1]
        elif isinstance(intent, Touch) and intent.control in ("return", "enter", "escape"):
            self.done = True

    def hints(self, family: Family) -> list[Hint]:
        done = hint(_("Done"), Button.CONFIRM)
        if family is Family.KEYBOARD:
            return [done]
        letter = hint(_("Letter"), Button.NEXT if family is Family.MOUSE else Button.UP)
        return [letter, hint(_("Add"), Button.SWITCH), hint(_("Delete"), Button.BACK), done]
