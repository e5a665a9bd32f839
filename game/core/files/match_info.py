"""The `match` table of a save or a replay: who played, and what they had agreed besides the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, fields
from typing import Any, NamedTuple

from game.core.files.table_options import LONGEST_TIMER, TableOptions, read_table_options, write_table_options
from game.core.rules import Team
from game.core.toml.table import Table
from game.core.words import printable

MOST_BOUTS_TO_WIN = 3
LONGEST_SAVED_NAME = 40
_MOST_SEATS = 4
_MOST_WINS = 1_000_000


@dataclass(frozen=True)
class SavedPlayer:
    """One seat's player, as a save has them."""

    name: str = ""
    wins: int = 0
    """In the series."""
    by_lot: bool = False
    """Whether a rematch draws another faction."""
    device: str = ""
    """Its model. Empty for someone who shares."""
    pad: int = 0
    """The number that the pad had."""
    opponent: str = ""
    """The id of the character that a bot plays."""


class TimeLeft(NamedTuple):
    """What was left on the turn timer, in milliseconds. 0 means that it had not begun to run."""

    turn: int = 0
    decision: int = 0


def milliseconds(seconds: float) -> int:
    """Turn a clock into a part of `TimeLeft`. One that has run out keeps a millisecond, since 0 has not begun."""
    return max(1, round(1000 * seconds))


@dataclass(frozen=True)
class Bouts:
    """A match of several bouts, as it stands before one of them."""

    to_win: int
    won: tuple[int, int] = (0, 0)
    """By team."""
    played: int = 0
    figures: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """By the game's own name for a figure: what each seat has achieved in those."""

    def after(self, winner: Team | None, figures: Mapping[str, Sequence[int]]) -> "Bouts":
        return Bouts(self.to_win, (self.won[0] + (winner == 0), self.won[1] + (winner == 1)), self.played + 1, figures)

    @property
    def is_decided(self) -> bool:
        """Drawn bouts count for nobody, but two more than a match can need end it."""
        return max(self.won) >= self.to_win or self.played > 2 * self.to_win

    @property
    def leader(self) -> Team | None:
        return None if self.won[0] == self.won[1] else self.won.index(max(self.won))


@dataclass(frozen=True)
class SavedMatchInfo:
    """All that a save holds besides the position and the moves."""

    players: tuple[SavedPlayer, ...] = ()
    """By seat."""
    seed: int = 0
    """The seed of the bots' choices."""
    split: bool = False
    table: TableOptions = field(default_factory=TableOptions)
    time_left: TimeLeft = field(default_factory=TimeLeft)
    bouts: Bouts | None = None
    evening: str = ""
    """The key by which an evening knows this match as its own."""
    run: str = ""
    """The same for a run."""
    is_unrated: bool = False
    is_practice: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)


def read_match_info(table: Table, team_keys: Sequence[str]) -> SavedMatchInfo:
    table.allow(*write_match_info(SavedMatchInfo(), team_keys), "bouts", "evening", "run", "practice", "unrated")
    return SavedMatchInfo(
        players=tuple(map(_read_player, table.tables("players"))),
        seed=table.number("seed", default=0),
        split=table.flag("split"),
        table=read_table_options(table, team_keys),
        time_left=TimeLeft(
            turn=table.number("turn_left", high=1000 * LONGEST_TIMER, default=0),
            decision=table.number("decision_left", high=1000 * LONGEST_TIMER * _MOST_SEATS, default=0),
        ),
        bouts=_read_bouts(table.table("bouts")) if "bouts" in table else None,
        evening=table.text("evening", ""),
        run=table.text("run", ""),
        is_unrated=table.flag("unrated"),
        is_practice=table.flag("practice"),
    )


def _read_bouts(table: Table) -> Bouts:
    table.allow(*(part.name for part in fields(Bouts)))
    to_win = table.number("to_win", low=1, high=MOST_BOUTS_TO_WIN)
    won = table.numbers("won", low=0, high=to_win - 1) or [0, 0]
    if len(won) != 2:
        table.error("won", "give one number for each of the two teams")
    figures = table.with_defaults({"figures": {}}).table("figures")
    return Bouts(
        to_win=to_win,
        won=(won[0], won[-1]),
        played=table.number("played", high=2 * MOST_BOUTS_TO_WIN, default=sum(won)),
        figures={name: figures.numbers(name, low=0, high=_MOST_WINS) for name in figures.names},
    )


def _read_player(table: Table) -> SavedPlayer:
    table.allow(*(part.name for part in fields(SavedPlayer)))
    return SavedPlayer(
        name=printable(table.text("name", ""))[:LONGEST_SAVED_NAME],
        wins=table.number("wins", high=_MOST_WINS, default=0),
        by_lot=table.flag("by_lot"),
        device=table.text("device", ""),
        pad=table.number("pad", default=0),
        opponent=table.text("opponent", ""),
    )


def write_match_info(info: SavedMatchInfo, team_keys: Sequence[str]) -> dict[str, Any]:
    options = write_table_options(info.table, team_keys)
    optional = {"evening": info.evening, "run": info.run, "practice": info.is_practice, "unrated": info.is_unrated}
    return {
        "players": [{key: value for key, value in asdict(player).items() if value} for player in info.players],
        "seed": info.seed,
        "split": info.split,
        "timer": options.pop("timer"),
        "turn_left": info.time_left.turn,
        "decision_left": info.time_left.decision,
        **options,
        **{key: value for key, value in optional.items() if value},
        **({"bouts": asdict(info.bouts)} if info.bouts else {}),
    }
