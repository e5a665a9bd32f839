"""What the kiosk's screens share: the visitors, their evening, the operator's settings and where a screen can lead."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.arena.files.kiosk import KioskConfig
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.arena.screens.kiosk.register import Register
from game.shell.catalogues import system_language
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.languages import LANGUAGES, SYSTEM
from game.shell.menu import Row, cycled


class Visit(Evening):
    """It starts from the owner's settings, for their pads' mappings, and stores nothing."""

    def keep_settings(self) -> None:
        self._apply_settings()


class KioskWays(NamedTuple):
    reset: Callable[[], None]
    welcome: Callable[[], None]
    begin: Callable[[str], None]
    """Takes one of the MODES."""


@dataclass
class Booth:
    evening: Visit
    config: KioskConfig
    register: Register
    ways: KioskWays
    party: list[Device] = field(default_factory=list)
    """In the order in which they joined."""
    learners: list[Device] = field(default_factory=list)
    """The devices of the one who takes a lesson or a puzzle run. The rest of the party waits."""

    @property
    def players(self) -> list[Device]:
        return [device for device in self.learners or self.party if device.connected]

    def ask_to_wait(self) -> None:
        """Tell a newcomer that somebody else is playing."""
        self.evening.app.notify(_("{device} is playing. You are next!").format(device=self.players[0].label))

    def set_volume(self, percent: int = 100) -> None:
        """Of the operator's volume."""
        audio, share = self.evening.app.audio, self.config.volume / 100 * percent / 100
        audio.effects_volume, audio.music.volume = share, 0.75 * share

    def speak(self, language: str) -> None:
        self.evening.choose_language(language)
        self.set_volume()

    def language_row(self) -> Row:
        spoken = system_language() if self.evening.language == SYSTEM else self.evening.language
        return Row(_("Language"), None, LANGUAGES[spoken], lambda step: self.speak(cycled([*LANGUAGES], spoken, step)))


class KioskMenu(Dialogue):
    """The title and the rows are asked for each time, since the language may change."""

    def __init__(
        self,
        evening: Evening,
        title: Callable[[], str],
        rows: Callable[[], Sequence[Row]],
        back: Callable[[], None] | None = None,
    ) -> None:
        self._title, self._rows, self._back = title, rows, back or evening.app.pop
        super().__init__(evening)

    def title(self) -> str:
        return self._title()

    def rows(self) -> Sequence[Row]:
        return self._rows()

    def leave(self) -> None:
        self._back()
