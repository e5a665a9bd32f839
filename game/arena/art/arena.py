"""Where things stand in the arena, in design units from the board's centre."""

import math

from game.arena.rules.hexes import COORDINATES, Cell, Direction

CELL_RADIUS = 107
SQUASH = 0.88
ARENA_SIZE = (2560, 1440)
BRAZIERS = ((-432, -318, 0.8), (432, -318, 0.8), (-448, 306, 1.0), (448, 306, 1.0))
"""The base of each flame, and its size as `Sprites.flame` takes it at a scale of 1."""


def cell_offset(cell: Cell) -> tuple[float, float]:
    column, row = COORDINATES[cell]
    return column * CELL_RADIUS * math.sqrt(3) / 2, row * CELL_RADIUS * 1.5 * SQUASH


def bearing(direction: Direction) -> int:
    """Degrees clockwise from the east, before the board is squashed."""
    return (direction - 2) * 60
