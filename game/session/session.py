"""What lasts from one screen to the next."""

import random
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.core.backend import Backend
from game.core.bots.runner import BotRunner
from game.core.difficulty import offered_difficulty
from game.core.evening.file import EveningStore
from game.core.files.settings import Settings
from game.core.storage.profiles import ProfileStore
from game.core.storage.saves import SaveStore
from game.core.storage.store import Store
from game.session.game_screens import GameScreens
from game.session.navigator import Navigator
from game.session.seating import Seating
from game.session.settings_store import SettingsStore
from game.shell.app import App
from game.shell.scenes.dialog import Dialog


@dataclass
class Session:
    """The services and the players of one run, or of one visit to a kiosk. It does nothing itself.

    When another game is chosen, `screens/switching.py` replaces all that is the game's own.
    """

    app: App
    game: Backend[Any]
    pack: Path
    """The folder of the game's asset pack."""
    rng: random.Random
    bot_runner: BotRunner
    store: Store
    save_store: SaveStore
    settings_store: SettingsStore
    profiles: ProfileStore
    evenings: EveningStore
    seating: Seating
    screens: GameScreens = field(init=False)
    """The game's own part of the shared screens."""
    navigator: Navigator = field(init=False)

    @property
    def settings(self) -> Settings:
        return self.settings_store.values

    @property
    def usual_bot(self) -> str:
        """The difficulty that each new bot gets."""
        return offered_difficulty(self.settings.bot, self.screens.lobby.difficulties)


class SessionDialog(Dialog):
    """A dialog that needs the session."""

    def __init__(self, session: Session) -> None:
        self.session = session
        super().__init__(session.app)
