"""A dialog in which a name can be entered."""

from collections.abc import Callable

from game.core.files.settings import LONGEST_NAME
from game.session.session import Session, SessionDialog
from game.shell.input.bindings import Family
from game.shell.input.intents import Intent, Pointer
from game.shell.ui.text_entry import TextEntry
from game.shell.ui.widgets import ButtonPrompt


class NameDialog(SessionDialog):
    """While a name is entered, all intents go to that. A subclass shows it in a row."""

    def __init__(self, session: Session) -> None:
        self.name_entry: TextEntry | None = None
        self._take: Callable[[str], None] = lambda _name: None
        super().__init__(session)

    def ask_for_a_name(self, take: Callable[[str], None]) -> None:
        """`take` is called once a name is confirmed, unless it is empty."""
        self.name_entry = TextEntry(LONGEST_NAME, "" if self.app.device.family is Family.KEYBOARD else "A")
        self._take = take

    def handle(self, intent: Intent) -> None:
        entry = self.name_entry
        if entry is None:
            super().handle(intent)
            return
        if isinstance(intent, Pointer):
            entry.is_confirmed = intent.click
        else:
            entry.handle(intent)
        if entry.is_done:
            self.name_entry = None
            self.app.forget_intents_of(intent.device)
            if entry.is_confirmed and (name := entry.text.strip()):
                self._take(name)

    def button_prompts(self) -> list[ButtonPrompt]:
        entry = self.name_entry
        return entry.button_prompts(self.app.device.family) if entry else super().button_prompts()
