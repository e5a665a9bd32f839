"""What the kiosk's screens share, and what they ask of a game."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Protocol

import pygame

from game.core.buttons import Button
from game.core.difficulty import GENTLE, offered_difficulty
from game.core.i18n import _
from game.core.kiosk.config import KioskConfig
from game.core.kiosk.modes import LEARN, PUZZLE_RUN
from game.core.languages import LANGUAGES, SYSTEM
from game.screens.kiosk.queue import Queue
from game.screens.kiosk.records import KioskRecords
from game.screens.kiosk.visit import Visit
from game.session.session import Session, SessionDialog
from game.shell.app import Scene
from game.shell.catalogues import system_language
from game.shell.draw.viewport import Viewport
from game.shell.input.device import Device
from game.shell.input.intents import Intent, Press, RawInput
from game.shell.ui.menu import Row, cycled

_SHORTEST_GAME = 60
"""With fewer seconds left, a visit begins no other."""


class Activity(Protocol):
    """Lessons or puzzles. It runs, and is drawn, over its scenes."""

    @property
    def is_on(self) -> bool:
        """Whether one of its scenes is on top."""

    def update(self) -> None: ...

    def draw(self, viewport: Viewport) -> None: ...


class KioskOffer(Protocol):
    """What a game offers a kiosk's visitors. A mode is one of kiosk.toml's `modes`."""

    def about(self, mode: str) -> str: ...

    def difficulties(self, mode: str, people: int) -> Sequence[str]:
        """List the levels of the bots that play with so many people. Empty if no bot does."""

    def least_seconds(self, mode: str) -> float:
        """How much time a visit must have left, for a mode to be offered."""

    def quick_start(self, mode: str, people: int) -> Any:
        """Deal the state from which so many people play. Bots take the other seats."""

    def draw_mode(self, viewport: Viewport, mode: str, x: float, y: float) -> None: ...

    def draw_result_icon(self, viewport: Viewport, x: float, y: float, *, is_high_score: bool) -> None: ...


class GameKiosk(KioskOffer, Protocol):
    """The part of the game that a kiosk runs on."""

    def attract(self) -> Scene:
        """Make the scene that runs while nobody is there."""

    def start_activity(self, mode: str) -> Activity: ...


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
    visit: Visit
    logo: pygame.Surface | None = None
    queue: Queue = field(default_factory=Queue)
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
        return mode not in (LEARN, PUZZLE_RUN)

    @property
    def players(self) -> list[Device]:
        return [device for device in self.learners or self.party if device.connected]

    @property
    def seconds_left(self) -> float:
        return 60 * self.config.visit_minutes - self.visit.seconds if self.config.visit_minutes else math.inf

    @property
    def is_out_of_time(self) -> bool:
        return self.seconds_left < _SHORTEST_GAME

    @property
    def must_hand_over(self) -> bool:
        """Whether a result ends the visit. Without a limit, it does if somebody is next."""
        return self.is_out_of_time if self.config.visit_minutes else bool(self.queue.waiting)

    @property
    def modes(self) -> list[str]:
        """Those that fit into the visit. If none does, all are offered, and cut short."""
        fitting = [mode for mode in self.config.modes if self.offer(mode).least_seconds(mode) <= self.seconds_left]
        return fitting or [*self.config.modes]

    def bot_for(self, mode: str) -> str:
        """The level that a mode's bots have now. Empty if it has none."""
        levels = self.offer(mode).difficulties(mode, len(self.party))
        usual = GENTLE if GENTLE in levels else self.config.bot
        return offered_difficulty(self.visit.bots.get(mode, usual), levels) if levels else ""

    def take_free_press(self, intent: Intent) -> None:
        """Act on a button of a device that is not playing. Back leaves the queue, and any other joins it."""
        app = self.session.app
        device = intent.device
        button = device.bindings.get(intent.control) if isinstance(intent, RawInput) else None
        if button is Button.BACK or (isinstance(intent, Press) and intent.button is Button.BACK):
            self.queue.waiting = [other for other in self.queue.waiting if other is not device]
        elif device in self.party:
            app.notify(_("{device} is playing.").format(device=self.players[0].label if self.players else device.label))
        elif device not in self.queue.waiting:
            self.queue.waiting.append(device)
            device.rumble(0.4, 0.25)
            app.audio.play("confirm")

    def change_config(self, **changes: Any) -> None:
        self.config = replace(self.config, **changes)
        self.records.change_config(**changes)
        self.set_volume()

    def set_volume(self, percent: int = 100) -> None:
        """Set the volume, as a share of the operator's."""
        audio = self.session.app.audio
        share = self.config.volume / 100 * percent / 100
        audio.effects_volume = share
        audio.music.volume = 0.75 * share

    @property
    def language(self) -> str:
        chosen = self.session.settings_store.language
        return system_language() if chosen == SYSTEM else chosen

    def set_language(self, language: str) -> None:
        self.session.settings_store.choose_language(language)
        self.set_volume()

    def language_row(self) -> Row:
        spoken = self.language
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
