"""What applying a move tells the world. Nothing in an event is secret."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move
from game.arena.rules.state import BattleCause, State, Strike
from game.arena.rules.tiles import Kind, Seat, Team, Tile


@dataclass(frozen=True, slots=True)
class Shown:
    """The table's view after the events so far, so that nobody who tells of them needs the live state."""

    view: State


@dataclass(frozen=True, slots=True)
class Acted:
    """A seat made a move, or had a decision with one option. The kinds of a `hide` are face down."""

    seat: Seat
    move: Move


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Drew:
    seat: Seat
    kinds: tuple[Kind, ...]


@dataclass(frozen=True, slots=True)
class LastTileDrawn:
    seat: Seat


@dataclass(frozen=True, slots=True)
class BattleBegan:
    cause: BattleCause


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    phase: int | None
    """None for the start of the Battle."""


@dataclass(frozen=True, slots=True)
class Struck:
    strikes: tuple[Strike, ...]


@dataclass(frozen=True, slots=True)
class Regenerated:
    rune: Cell
    target: Cell
    source: Cell


@dataclass(frozen=True, slots=True)
class Hurt:
    cell: Cell
    tile: Tile
    wounds: int
    """After Entrenchment, which took one if `shielded`."""
    shielded: bool


@dataclass(frozen=True, slots=True)
class Wounded:
    hurts: tuple[Hurt, ...]


class Fate(Enum):
    WOUNDS = auto()
    BOLT = auto()
    SPENT = auto()
    """A Rune that regenerated, or a Morlock that struck."""
    TRANSFORMED = auto()
    TOUGHNESS_LOST = auto()
    MONOLITH_FELL = auto()
    """It stood on a segment of a Banner that fell."""


@dataclass(frozen=True, slots=True)
class Loss:
    cell: Cell
    tile: Tile
    fate: Fate


@dataclass(frozen=True, slots=True)
class Removed:
    losses: tuple[Loss, ...]


@dataclass(frozen=True, slots=True)
class Poisoned:
    cell: Cell


@dataclass(frozen=True, slots=True)
class Folded:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class BattleEnded:
    pass


@dataclass(frozen=True, slots=True)
class Tied:
    """The Final Battle left health equal."""


@dataclass(frozen=True, slots=True)
class Impasse:
    """A Battle changed nothing on a full board, which ends the game."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    winner: Team | None


Event: TypeAlias = (
    Shown
    | Acted
    | TurnBegan
    | Drew
    | LastTileDrawn
    | BattleBegan
    | PhaseBegan
    | Struck
    | Regenerated
    | Wounded
    | Removed
    | Poisoned
    | Folded
    | BattleEnded
    | Tied
    | Impasse
    | GameEnded
)
