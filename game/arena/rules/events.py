"""What applying a move tells the world. Nothing in an event is secret."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move
from game.arena.rules.state import BattleCause, State, Strike
from game.arena.rules.tiles import Tile, TileKind
from game.core.rules import Seat, Team


@dataclass(frozen=True, slots=True)
class ViewChanged:
    """The table's view after the events so far, so that nobody who tells of them needs the live state."""

    view: State


@dataclass(frozen=True, slots=True)
class Acted:
    """A seat made a move, or had a decision with one option. The kinds of a `hide` are face down."""

    seat: Seat
    move: Move


@dataclass(frozen=True, slots=True)
class TurnBegan:
    """A seat's turn began."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Drew:
    """A seat drew tiles."""

    seat: Seat
    kinds: tuple[TileKind, ...]


@dataclass(frozen=True, slots=True)
class LastTileDrawn:
    """A seat drew its last tile, so the last round has begun."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """A round of Brawl began, and every seat has a new hand."""

    number: int


@dataclass(frozen=True, slots=True)
class Revealed:
    """All tiles of a round of Brawl are on the board."""


@dataclass(frozen=True, slots=True)
class BattleBegan:
    """A Battle began."""

    cause: BattleCause


@dataclass(frozen=True, slots=True)
class PhaseBegan:
    """The start of a Battle, or one of its Initiative phases, began."""

    phase: int | None
    """None for the start of the Battle."""


@dataclass(frozen=True, slots=True)
class Struck:
    """Some attacks were made together."""

    strikes: tuple[Strike, ...]


@dataclass(frozen=True, slots=True)
class Regenerated:
    """A Rune of Regeneration cancelled a hit."""

    rune: Cell
    target: Cell
    source: Cell


@dataclass(frozen=True, slots=True)
class Hurt:
    """The Wounds that one tile took in one step."""

    cell: Cell
    tile: Tile
    wounds: int
    """After Entrenchment, which took one if `was_entrenched`."""
    was_entrenched: bool


@dataclass(frozen=True, slots=True)
class Wounded:
    """Some tiles took their Wounds together."""

    hurts: tuple[Hurt, ...]


class Fate(Enum):
    """Why a tile left the board."""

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
    """One tile that left the board."""

    cell: Cell
    tile: Tile
    fate: Fate


@dataclass(frozen=True, slots=True)
class Removed:
    """Some tiles left the board together."""

    losses: tuple[Loss, ...]


@dataclass(frozen=True, slots=True)
class Poisoned:
    """A tile got a Poison marker."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Folded:
    """Some Monoliths folded."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class BattleEnded:
    """A Battle is over."""


@dataclass(frozen=True, slots=True)
class BoardChanged:
    """A boss is about to change the board."""


@dataclass(frozen=True, slots=True)
class Tied:
    """The Final Battle left health equal."""


@dataclass(frozen=True, slots=True)
class Impasse:
    """A Battle changed nothing on a full board, which ends the game."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The game is over."""

    winner: Team | None


Event: TypeAlias = (
    ViewChanged
    | Acted
    | TurnBegan
    | Drew
    | LastTileDrawn
    | RoundBegan
    | Revealed
    | BattleBegan
    | PhaseBegan
    | Struck
    | Regenerated
    | Wounded
    | Removed
    | Poisoned
    | Folded
    | BattleEnded
    | BoardChanged
    | Tied
    | Impasse
    | GameEnded
)
