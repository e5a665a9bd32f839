"""The `match` table of a save: who sat at the table, and what they had agreed besides the rules."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from game.arena.files.reading import Table
from game.arena.files.settings import LONGEST_TIMER, UNDO_RULES, printable, read_timer

_LONGEST_NAME = 40
_MOST_SEATS = 4
_MOST_WINS = 1_000_000


@dataclass(frozen=True)
class Sitter:
    name: str = ""
    wins: int = 0
    """In the series."""
    by_lot: bool = False
    """Whether a rematch draws another faction."""
    device: str = ""
    """Its model, or nothing for one who shares."""
    pad: int = 0
    """The number that the pad had."""


@dataclass(frozen=True)
class Sitting:
    players: tuple[Sitter, ...] = ()
    """By seat."""
    seed: int = 0
    """The bots'."""
    split: bool = False
    timer: int = 0
    turn_left: int = 0
    """Milliseconds; 0 is all of the timer."""
    decision_left: int = 0
    sun_forecast: bool = True
    moon_forecast: bool = True
    hints: bool = True
    undo: str = UNDO_RULES[0]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)


def read_sitting(table: Table) -> Sitting:
    table.allow(*(part.name for part in fields(Sitting)))
    return Sitting(
        tuple(map(_read_sitter, table.tables("players"))),
        table.number("seed", default=0),
        table.flag("split"),
        read_timer(table, 0),
        table.number("turn_left", high=1000 * LONGEST_TIMER, default=0),
        table.number("decision_left", high=1000 * LONGEST_TIMER * _MOST_SEATS, default=0),
        table.flag("sun_forecast", True),
        table.flag("moon_forecast", True),
        table.flag("hints", True),
        table.choice("undo", "rule for undo", {rule: rule for rule in UNDO_RULES}, UNDO_RULES[0]),
    )


def _read_sitter(table: Table) -> Sitter:
    table.allow(*(part.name for part in fields(Sitter)))
    return Sitter(
        printable(table.text("name", ""))[:_LONGEST_NAME],
        table.number("wins", high=_MOST_WINS, default=0),
        table.flag("by_lot"),
        table.text("device", ""),
        table.number("pad", default=0),
    )


def write_sitting(sitting: Sitting) -> dict[str, Any]:
    players = [{key: value for key, value in asdict(player).items() if value} for player in sitting.players]
    return asdict(sitting) | {"players": players}
