"""Where things stand in the arena, in design units from the board's centre."""

import math

from game.arena.rules.hexes import COORDINATES, Cell, Direction

CELL_RADIUS = 107
SQUASH = 0.88
ARENA_SIZE = (2560, 1440)
BRAZIERS = ((-432, -318, 80), (432, -318, 80), (-448, 306, 100), (448, 306, 100))
"""The base of each flame, and about how tall it is."""


def cell_offset(cell: Cell) -> tuple[float, float]:
    column, row = COORDINATES[cell]
    return column * CELL_RADIUS * math.sqrt(3) / 2, row * CELL_RADIUS * 1.5 * SQUASH


def bearing(direction: Direction) -> int:
    """Degrees clockwise from the east, before the board is squashed."""
    return (direction - 2) * 60
