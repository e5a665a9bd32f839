"""Entering a short text with a stick, a wheel or keys."""

import string
from dataclasses import dataclass

from game.core.buttons import Button
from game.core.i18n import _
from game.core.words import printable
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Press, RawInput, TextInput
from game.shell.ui.menu import cycled
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_LETTERS = string.ascii_lowercase


@dataclass
class TextEntry:
    """A text that is being entered. Its screen draws it, and acts once it is confirmed or cancelled."""

    longest: int
    text: str = ""
    is_confirmed: bool = False
    is_cancelled: bool = False

    @property
    def is_done(self) -> bool:
        return self.is_confirmed or self.is_cancelled

    @property
    def is_full(self) -> bool:
        return len(self.text) >= self.longest

    def add(self, letters: str) -> None:
        self.text = (self.text + printable(letters)).lstrip()[: self.longest]

    def delete(self) -> None:
        self.text = self.text[:-1]

    def handle(self, intent: Intent) -> None:
        if intent.device.family is Family.KEYBOARD:
            self._type(intent)
        elif isinstance(intent, Press | DirectionInput):
            self._spell(intent)
            head, space, last_word = self.text.rstrip().rpartition(" ")
            self.text = head + space + last_word.title()

    def button_prompts(self, family: Family) -> list[ButtonPrompt]:
        done = button_prompt(_("Done"), Button.CONFIRM)
        if family is Family.KEYBOARD:
            return [done]
        letter = button_prompt(_("Letter"), Button.NEXT if family is Family.MOUSE else Button.UP)
        return [letter, button_prompt(_("Add"), Button.SWITCH), button_prompt(_("Delete"), Button.BACK), done]

    def _spell(self, intent: Press | DirectionInput) -> None:
        match intent:
            case DirectionInput(y=step) if step:
                self._change_letter(-step)
            case Press(button=Button.PREVIOUS):
                self._change_letter(-1)
            case Press(button=Button.NEXT):
                self._change_letter(1)
            case DirectionInput(x=1) | Press(button=Button.SWITCH):
                self.add("a")
            case DirectionInput():
                self.delete()
            case Press(button=Button.BACK) if self.text:
                self.delete()
            case Press(button=Button.CONFIRM):
                self.is_confirmed = True
            case Press():
                self.is_cancelled = True

    def _change_letter(self, step: int) -> None:
        self.text = self.text[:-1] + cycled(_LETTERS, self.text[-1:].lower(), step)

    def _type(self, intent: Intent) -> None:
        """Letter keys are bound to buttons too, so only the text and the keys themselves count."""
        match intent:
            case TextInput(text=text):
                self.add(text)
            case RawInput(control="backspace"):
                self.delete()
            case RawInput(control="return" | "enter"):
                self.is_confirmed = True
            case RawInput(control="escape"):
                self.is_cancelled = True
