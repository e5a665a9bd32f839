"""What the kiosk's screens share, and what they ask of a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from game.core.files.kiosk_config import KioskConfig
from game.core.i18n import _
from game.core.languages import LANGUAGES, SYSTEM
from game.screens.kiosk.records import KioskRecords
from game.session.session import Session, SessionDialog
from game.shell.app import Scene
from game.shell.catalogues import system_language
from game.shell.draw.viewport import Viewport
from game.shell.input.device import Device
from game.shell.ui.menu import Row, cycled


class TimedRun(Protocol):
    """An activity whose clock runs, and is drawn, over its scenes."""

    @property
    def is_on(self) -> bool: ...

    def update(self) -> None: ...

    def draw(self, viewport: Viewport) -> None: ...


class KioskOffer(Protocol):
    """What a game offers a kiosk's visitors. A mode is one of kiosk.toml's `modes`."""

    def name(self, mode: str) -> str: ...

    def about(self, mode: str) -> str: ...

    def difficulties(self, people: int) -> Sequence[str]:
        """List the levels of the bots that play with so many people. Empty if the people fill the seats."""

    def quick_start(self, people: int) -> Any:
        """Deal the state from which so many people play a quick match. Bots take the other seats."""

    def draw_mode(self, viewport: Viewport, mode: str, x: float, y: float) -> None: ...

    def draw_result_icon(self, viewport: Viewport, x: float, y: float, *, is_high_score: bool) -> None: ...


class GameKiosk(KioskOffer, Protocol):
    """The part of the game that a kiosk runs on."""

    def attract(self) -> Scene:
        """Make the scene that runs while nobody is there."""

    def start_lessons(self) -> None: ...

    def start_puzzles(self) -> TimedRun: ...

    def has_move(self, scene: Scene) -> bool:
        """Whether a scene is a lesson or a puzzle in which a move has been made."""


class KioskNavigator(NamedTuple):
    """Opens the kiosk's main screens."""

    reset: Callable[[], None]
    welcome: Callable[[], None]
    begin: Callable[[str], None]
    """Takes one of the MODES."""


@dataclass
class KioskContext:
    """The present visitors with their session, and the operator's options and records."""

    session: Session
    """It starts from the owner's settings, for their pads' mappings, and stores nothing."""
    config: KioskConfig
    records: KioskRecords
    navigator: KioskNavigator
    party: list[Device] = field(default_factory=list)
    """In the order in which they joined."""
    learners: list[Device] = field(default_factory=list)
    """The devices of the one who takes a lesson or a puzzle run. The rest of the party waits."""
    game: GameKiosk = field(init=False)
    guests: dict[str, KioskOffer] = field(default_factory=dict)
    """The other games' offers, by their modes."""

    def offer(self, mode: str) -> KioskOffer:
        return self.guests.get(mode, self.game)

    def is_a_match(self, mode: str) -> bool:
        return mode == "match" or mode in self.guests

    @property
    def players(self) -> list[Device]:
        return [device for device in self.learners or self.party if device.connected]

    def ask_to_wait(self, playing: Device) -> None:
        """Tell a newcomer that somebody else is playing."""
        self.session.app.notify(_("{device} is playing. You are next!").format(device=playing.label))

    def set_volume(self, percent: int = 100) -> None:
        """Set the volume, as a share of the operator's."""
        audio = self.session.app.audio
        share = self.config.volume / 100 * percent / 100
        audio.effects_volume = share
        audio.music.volume = 0.75 * share

    def set_language(self, language: str) -> None:
        self.session.settings_store.choose_language(language)
        self.set_volume()

    def language_row(self) -> Row:
        spoken = (
            system_language()
            if self.session.settings_store.language == SYSTEM
            else self.session.settings_store.language
        )
        return Row(
            _("Language"), None, LANGUAGES[spoken], lambda step: self.set_language(cycled([*LANGUAGES], spoken, step))
        )


class KioskMenu(SessionDialog):
    """A dialog of the kiosk. Its title and rows are asked for each time, since the language may change."""

    def __init__(
        self,
        session: Session,
        title: Callable[[], str],
        rows: Callable[[], Sequence[Row]],
        back: Callable[[], None] | None = None,
    ) -> None:
        self._title = title
        self._rows = rows
        self._back = back or session.app.pop
        super().__init__(session)

    def title(self) -> str:
        return self._title()

    def rows(self) -> Sequence[Row]:
        return self._rows()

    def leave(self) -> None:
        self._back()
