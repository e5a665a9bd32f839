"""Steering a cursor over hexes."""

from game.arena.play.components.seat import Cursor
from game.arena.rules.hexes import COORDINATES, NEIGHBOURS, Cell


def place_cursor(cursor: Cursor, cell: Cell) -> None:
    """A lane runs between two columns, so each row has just one cell beside it and up and down undo each other."""
    column = COORDINATES[cell][0]
    cursor.cell = cell
    cursor.lane = column + (0.5 if column <= 0 else -0.5)


def steer(cursor: Cursor, x: int, y: int) -> bool:
    """Take one step, unless the rim is in the way."""
    column, row = COORDINATES[cursor.cell]
    cells = [cell for cell in NEIGHBOURS[cursor.cell] if COORDINATES[cell][1] == row + y]
    if x:
        cells = [cell for cell in cells if (COORDINATES[cell][0] - column) * x > 0]
        if cells:
            place_cursor(cursor, cells[0])
    elif cells:
        cursor.cell = min(cells, key=lambda cell: abs(COORDINATES[cell][0] - cursor.lane))
    return bool(cells)
