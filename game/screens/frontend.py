"""A game's entry point for the window."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pygame

from game.core.backend import Backend
from game.core.bots.worker import PlanFunction
from game.core.files.settings import SettingsSection
from game.screens.kiosk.context import GameKiosk, KioskContext
from game.session.game_screens import GameScreens
from game.session.session import Session
from game.shell.pack.cache import PackSpec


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
    kiosk: Callable[[KioskContext], GameKiosk]
