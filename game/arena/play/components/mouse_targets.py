"""What the mouse can point at in a match."""

from dataclasses import dataclass

from game.arena.rules.hexes import Cell, Direction
from game.core.rules import Seat


@dataclass(frozen=True)
class CellMouseTarget:
    """A cell of the board."""

    cell: Cell


@dataclass(frozen=True)
class SlotMouseTarget:
    """A place in a seat's hand."""

    seat: Seat
    slot: int


@dataclass(frozen=True)
class FacingMouseTarget:
    """One of the arrows round a ghost."""

    facing: Direction


@dataclass(frozen=True)
class EntryMouseTarget:
    """An entry of a seat's menu."""

    seat: Seat
    entry: int
