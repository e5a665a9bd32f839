"""A game's entry point for the window."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from game.core.backend import Backend
from game.core.bots.worker import PlanFunction
from game.core.files.settings import SectionTypes, SettingsSection
from game.core.game_name import GameName
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.offers import GameKiosk, KioskOffer
from game.session.game_screens import GameScreens
from game.session.session import Session
from game.shell.pack.cache import PackSpec


class InstalledGame(NamedTuple):
    """What is known of a game before it is chosen."""

    game: GameName
    settings: type[SettingsSection]
    about: str
    """A line for the other games' titles. It is translated there."""
    frontend: Callable[[], Frontend]
    """Imports its screens."""


@dataclass(frozen=True)
class Frontend:
    """All that `launch` needs to open one game."""

    game: Backend[Any]
    settings: type[SettingsSection]
    plan: PlanFunction
    pack: PackSpec
    building_message: str
    """Shown while the pack is built. It is translated then."""
    icon: Callable[[Path], pygame.Surface]
    """Takes the pack's folder."""
    screens: Callable[[Session], GameScreens]
    kiosk: Callable[[KioskContext], GameKiosk] | None = None
    """If a kiosk can run on this game."""
    kiosk_offer: Callable[[KioskContext, Path], KioskOffer] | None = None
    """If another game's kiosk can offer this one. It takes the pack's folder."""
    others: Sequence[InstalledGame] = ()
    """The other games. `cli/frontends.py` fills them in, since no game knows another."""

    @property
    def settings_sections(self) -> SectionTypes:
        return [self.settings, *(other.settings for other in self.others)]
