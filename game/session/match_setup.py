"""The record of how a match is set up, and the record of how it ended."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.core.files.match_info import Bouts, TimeLeft
from game.core.files.table_options import TableOptions
from game.core.rules import Seat, Team
from game.session.seating import Seating


@dataclass(frozen=True)
class Position:
    """A game that is not dealt anew: a level, a save, or a moment of a replay."""

    start: Any
    """The game's own state."""
    moves: tuple[Any, ...] = ()
    seed: int = 0
    """The seed of the bots' choices."""
    moves_in_rematch: int = 0
    """How many of the moves are part of the position. A rematch makes those again, and no others."""
    time_left: TimeLeft = field(default_factory=TimeLeft)


@dataclass
class MatchSetup:
    """How a match is set up. With it, a game can open the match; nobody else needs to know the game's rules."""

    seating: Seating
    table: TableOptions = field(default_factory=TableOptions)
    split: bool = False
    """Whether each team has a viewport of its own."""
    rules: Any = None
    """The game's own record of the options with which a new game is dealt. None if there is only the position."""
    position: Position | None = None
    """None deals a new game."""
    bouts: Bouts | None = None
    """None if one game is the whole match."""
    evening: str = ""
    """The key by which an evening knows this match as its own."""
    run: str = ""
    """The same for a run."""
    is_practice: bool = False
    """Whether it began in the middle of another game, so that it counts for no profile."""
    is_unrated: bool = False
    """Whether a hint was taken, or a seat has changed between a person and a bot."""
    is_guided: bool = False
    """Whether its first rounds are slower, and tell newcomers what to do."""

    def for_rematch(self) -> "MatchSetup":
        """Deal a new game by the same options, or else begin the same position again."""
        bouts = self.bouts and Bouts(self.bouts.to_win)
        if self.rules is not None or self.position is None:
            return replace(self, position=None, bouts=bouts, is_practice=False, is_unrated=False)
        moves = self.position.moves[: self.position.moves_in_rematch]
        return replace(self, position=replace(self.position, moves=moves, time_left=TimeLeft()), bouts=bouts)


class Award(NamedTuple):
    """Something that some seats did in a match, in the player's language."""

    title: str
    detail: str
    seats: tuple[Seat, ...]
    icon: str


@dataclass(frozen=True)
class MatchResult:
    """How a match ended, in the player's language. The results screen, a series and the kiosk read only this."""

    winner: Team | None
    """None for a draw."""
    headline: str
    detail: str
    margin: int
    """By how much the winner leads."""
    figures: Mapping[str, Sequence[int]]
    """By the heading of a column: each seat's figure."""
    awards: Sequence[Award] = ()
