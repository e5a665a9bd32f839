"""Steering a cursor over hexes."""

from collections.abc import Collection
from dataclasses import replace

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


def steer_among(cursor: Cursor, x: int, y: int, cells: Collection[Cell]) -> None:
    """Step to one of some cells: the usual next one, or else the nearest that lies that way.

    Up and down go to the nearest row that has any, and left and right keep to a row, so every cell can be reached.
    """
    column, row = COORDINATES[cursor.cell]
    stepped = replace(cursor)
    if steer(stepped, x, y) and stepped.cell in cells:
        cursor.cell, cursor.lane = stepped.cell, stepped.lane
        return

    def offset(cell: Cell) -> tuple[int, int]:
        return COORDINATES[cell][0] - column, COORDINATES[cell][1] - row

    ahead = [cell for cell in cells if offset(cell)[0] * x >= abs(x) and offset(cell)[1] * y >= abs(y)]
    ahead = [cell for cell in ahead if y or not offset(cell)[1]]
    if ahead:
        place_cursor(cursor, min(ahead, key=lambda cell: (abs(offset(cell)[1]), abs(offset(cell)[0] - x))))
