"""The 19 cells, the six directions, and tables of what touches what.

Cells are numbered in reading order, and directions clockwise from the north-west.
"""

from typing import TypeAlias

Cell: TypeAlias = int
Direction: TypeAlias = int

_ROW_LENGTHS = (3, 4, 5, 4, 3)
_STEPS = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))

DIRECTION_NAMES = ("nw", "ne", "e", "se", "sw", "w")
DIRECTIONS = range(6)

CELL_NAMES = tuple(f"{row}{n + 1}" for row, length in zip("abcde", _ROW_LENGTHS, strict=True) for n in range(length))
CELLS = range(len(CELL_NAMES))

COORDINATES = tuple((2 * n - length + 1, row - 2) for row, length in enumerate(_ROW_LENGTHS) for n in range(length))
"""Column and row from the centre. Columns count half cells, so that every row has whole numbers."""

_CELL_AT = {place: cell for cell, place in enumerate(COORDINATES)}
CENTRE = _CELL_AT[0, 0]


def _line(cell: Cell, direction: Direction) -> tuple[Cell, ...]:
    x, y = COORDINATES[cell]
    dx, dy = _STEPS[direction]
    places = ((x + dx * n, y + dy * n) for n in range(1, len(_ROW_LENGTHS)))
    return tuple(_CELL_AT[place] for place in places if place in _CELL_AT)


LINES = tuple(tuple(_line(cell, direction) for direction in DIRECTIONS) for cell in CELLS)
"""By cell and direction: the cells from there to the rim, nearest first."""

NEIGHBOURS = tuple(tuple(sorted(line[0] for line in lines if line)) for lines in LINES)


def neighbour(cell: Cell, direction: Direction) -> Cell | None:
    line = LINES[cell][direction % 6]
    return line[0] if line else None


def opposite(direction: Direction) -> Direction:
    return (direction + 3) % 6


def distance(a: Cell, b: Cell) -> int:
    dx, dy = (abs(p - q) for p, q in zip(COORDINATES[a], COORDINATES[b], strict=True))
    return dy + max(0, (dx - dy) // 2)


def connected(a: Cell, b: Cell, c: Cell) -> bool:
    """Whether three different cells form one group."""
    touches = [b in NEIGHBOURS[a], c in NEIGHBOURS[a], c in NEIGHBOURS[b]].count(True)
    return touches >= 2 and len({a, b, c}) == 3
