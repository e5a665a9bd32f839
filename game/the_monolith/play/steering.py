"""Moves a cursor among targets that lie anywhere on the screen."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.the_monolith.play.components.seat import Cursor
from game.the_monolith.play.targets import Target

_SIDEWAYS_WEIGHT = 1.6
_DIAGONAL = (138, 158)
"""From a space to its neighbour in the next row."""


def steer(cursor: Cursor, here: FRect, areas: Mapping[Target, FRect], x: int, y: int) -> bool:
    """Go to the nearest target in a direction. False if there is none."""
    way = (x * _DIAGONAL[0], y * _DIAGONAL[1]) if x and y else (x, y)
    way_x, way_y = (part / math.hypot(*way) for part in way)
    column = here.centerx if cursor.column is None or x else cursor.column

    def ahead(area: FRect) -> float:
        return (area.centerx - here.centerx) * way_x + (area.centery - here.centery) * way_y

    def cost(target: Target) -> tuple[bool, float]:
        area = areas[target]
        sideways = abs((area.centerx - column) * way_y - (area.centery - here.centery) * way_x)
        return sideways > 2 * ahead(area), ahead(area) + _SIDEWAYS_WEIGHT * sideways

    found = min((target for target, area in areas.items() if ahead(area) > 1), key=cost, default=None)
    if found is not None:
        cursor.target = found
        cursor.column = None if x else column
    return found is not None
