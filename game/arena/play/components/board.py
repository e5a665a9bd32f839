"""The components of tiles, markers and Monolith segments."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Self

from pygame import Vector3

from game.arena.rules import hexes
from game.arena.rules.auras import link_is_live, useful_part
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.state import State
from game.arena.rules.tiles import NO_GIFT, Category, Gift, TileKind
from game.core.rules import Seat

SEGMENT_HEIGHT = 8
TOP_SEGMENT = 2


@dataclass
class Owner:
    """The seat that an entity belongs to."""

    seat: Seat


@dataclass
class OnCell:
    """The cell that a tile or a segment is on."""

    index: hexes.Cell


@dataclass
class Facing:
    """The direction that a tile faces."""

    direction: hexes.Direction


@dataclass
class TileInfo:
    """A tile, by the id that the rules gave it."""

    id: int
    kind: TileKind


@dataclass(frozen=True)
class TileValues:
    """What acts on a tile now: gifts, a net and Wounds."""

    gift: Gift = NO_GIFT
    netted: bool = False
    wounds: int = 0
    idle_links: frozenset[hexes.Direction] = frozenset()
    """A Rune's links that reach no tile which it acts on."""

    @classmethod
    def at(cls, view: State, cell: hexes.Cell) -> Self:
        tile = view.board[cell]
        netted = cell in view.auras.netted
        if tile is None:
            return cls()
        ways = hexes.DIRECTIONS if tile.kind.category is Category.RUNE else ()
        idle = frozenset(way for way in ways if not link_is_live(view.board, view.auras, cell, way))
        return cls(useful_part(tile.kind, view.auras.gifts[cell]), netted, tile.wounds, idle)


@dataclass
class Marker:
    """Wounds, Poison or another marker, attached to a tile."""

    name: str
    count: int


@dataclass
class Segment:
    """One of a Monolith's three segments."""

    level: int
    """0 and 1 are the lower segments."""
    height: float
    """The height of its top face."""


@dataclass
class AttachedTo:
    """Ties a marker to its tile, or a tile to the segment beneath it."""

    entity: int


@dataclass
class Body:
    """Where a thing is drawn, from the board's centre; z is up. It eases towards its cell."""

    at: Vector3
    before: Vector3
    opacity: float = 1


class GhostStyle(Enum):
    """Why a ghost is shown, which decides how it is drawn."""

    AIMED = auto()
    REFUSED = auto()
    PLANNED = auto()
    SUGGESTED = auto()
    CLAIMED = auto()
    """In Brawl, a tile that is placed and waits for the clock."""


@dataclass(frozen=True)
class Ghost:
    """A tile, or a mark on a cell, that shows a move before it is made."""

    seat: Seat
    """Who is trying it."""
    cell: Cell
    style: GhostStyle
    kind: TileKind | None = None
    """None only marks the cell."""
    owner: Seat = 0
    facing: Direction = 0
    origin: Cell | None = None
    burning: bool = field(default=False, kw_only=True)
    is_small: bool = field(default=False, kw_only=True)
    """It shares its cell with an ally's ghost, which it must not hide."""
    is_entrenched: bool = field(default=False, kw_only=True)
    values: TileValues = field(default_factory=TileValues)
    """What would act on it there."""
    givers: frozenset[Cell] = frozenset()
    """The Runes and Banners that this would come from."""
