"""What the systems of a match work with, besides the world."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from game.core.bots.runner import BotRunner
from game.core.match import Match
from game.core.rules import Seat
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.shell.app import App
from game.the_monolith.play.layout import Layout
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.state import State

MonolithMatch: TypeAlias = Match[State, Move]


@dataclass
class MatchContext:
    """The match, how it was set up, and the services that its systems use."""

    app: App
    match: MonolithMatch
    setup: MatchSetup
    bot_runner: BotRunner
    layout: Layout
    script: Sequence[Move] | None = None
    """In a lesson, the moves of the match up to the end of the present step. No others can be made."""
    is_watched: bool = False
    """A replay asks nobody anything."""

    @property
    def seating(self) -> Seating:
        return self.setup.seating

    @property
    def names(self) -> list[str]:
        return [self.seating.name(seat) for seat in range(len(self.seating.players))]

    @property
    def scripted_moves(self) -> Sequence[Move] | None:
        """The script's moves that are still to be made."""
        return None if self.script is None else self.script[len(self.match.moves) :]

    def is_person(self, seat: Seat | None) -> bool:
        return seat in self.seating.people and not self.is_watched

    def shows_secrets_of(self, seat: Seat) -> bool:
        """Whether a seat's objectives may lie open, since its person is the only one at the screen."""
        return self.is_person(seat) and not self.seating.has_rivals

    def shows_forecast(self, seat: Seat) -> bool:
        return seat not in self.setup.table.teams_without_forecast
