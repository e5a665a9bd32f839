"""Another game that a kiosk offers. Its sounds and bots are there only while visitors play it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.core.backend import Backend
from game.core.bots.runner import BotRunner
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.offers import KioskOffer
from game.session.game_screens import GameScreens
from game.session.seating import Seating
from game.session.session import Session
from game.shell.draw.viewport import Viewport


@dataclass(frozen=True)
class Guest:
    """A game with its built pack. Its id is its name in `modes`."""

    game: Backend[Any]
    pack: Path
    screens: Callable[[Session], GameScreens]
    offer: Callable[[KioskContext, Path], KioskOffer]
    start_bots: Callable[[BotRunner], BotRunner]
    """Takes the host's, to think in the same way."""

    def enter(self, visit: Session) -> Session:
        """Make a session of this game that shares a visit's settings, and play its music."""
        session = replace(
            visit,
            game=self.game,
            pack=self.pack,
            bot_runner=self.start_bots(visit.bot_runner),
            seating=Seating([], self.game.rules.team_of),
        )
        session.screens = self.screens(session)
        session.screens.warm_up(Viewport.of(visit.app.window.canvas()))
        visit.app.audio.load(self.pack)
        return session
