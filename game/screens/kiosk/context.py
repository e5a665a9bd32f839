"""What the kiosk's screens share."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import pygame

from game.core.difficulty import GENTLE, offered_difficulty
from game.core.i18n import _
from game.core.kiosk.config import KioskConfig
from game.core.kiosk.modes import LEARN, PUZZLE_RUN
from game.core.languages import LANGUAGES, SYSTEM
from game.screens.kiosk.offers import GameKiosk, KioskOffer
from game.screens.kiosk.queue import Queue
from game.screens.kiosk.records import KioskRecords
from game.screens.kiosk.visit import Visit
from game.screens.lobby.lineup import MOST_SEATS
from game.session.session import Session
from game.shell.catalogues import system_language
from game.shell.input.device import Device
from game.shell.ui.menu import Row, cycled

_SHORTEST_GAME = 60
"""With fewer seconds left, a visit begins no other."""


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
        """Those that fit into the rest of the visit. If none fits into a whole one, all are offered and cut short."""
        needs = {mode: self.offer(mode).least_seconds(mode) for mode in self.config.modes}
        is_too_short = min(needs.values()) >= self.seconds_left + self.visit.seconds
        return [mode for mode, seconds in needs.items() if (0 if is_too_short else seconds) < self.seconds_left]

    @property
    def has_room(self) -> bool:
        return len(self.party) < MOST_SEATS

    def join(self, device: Device) -> None:
        self.party.append(device)
        self.visit.note_activity()
        device.rumble(0.4, 0.25)

    def bot_for(self, mode: str) -> str:
        """The level that a mode's bots have now. Empty if it has none."""
        levels = self.offer(mode).difficulties(mode, len(self.party))
        usual = GENTLE if GENTLE in levels else self.config.bot
        return offered_difficulty(self.visit.bots.get(mode, usual), levels) if levels else ""

    def change_config(self, **changes: Any) -> None:
        self.config = replace(self.config, **changes)
        self.records.store_config(self.config, *changes)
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
