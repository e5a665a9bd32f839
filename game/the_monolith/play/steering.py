"""Moves a cursor among targets that lie anywhere on the screen."""

import math
from collections.abc import Mapping

from pygame import FRect

from game.shell.draw.layout import MIDDLE_X, MIDDLE_Y
from game.shell.draw.viewport import around
from game.shell.ui.menu import cycled
from game.the_monolith.play.components.seat import Cursor
from game.the_monolith.play.prompts.prompt import Prompt, Style
from game.the_monolith.play.targets import Target

_SIDEWAYS_WEIGHT = 1.05
_WEIGHT_OF_ANOTHER_ROW = 2.2
"""Left and right keep to their row, even to leave the map."""
_DIAGONAL = (138, 158)
"""From a space to its neighbour in the next row."""
_MOST_TO_JUMP_AMONG = 4


def steer(cursor: Cursor, prompt: Prompt | None, areas: Mapping[Target, FRect], x: int, y: int) -> bool:
    """Move a cursor one step. False if it cannot go that way."""
    before = cursor.target
    lit = [target for target in areas if prompt and prompt.style is Style.POINTING and prompt.options_at(target)]
    if 0 < len(lit) <= _MOST_TO_JUMP_AMONG:
        # In the order along the direction, and round again, so that each can be reached.
        lit.sort(key=lambda target: areas[target].center if x else areas[target].center[::-1])
        cursor.target = cycled(lit, cursor.target, x or y)
    else:
        _step(cursor, prompt, areas, x, y)
    return cursor.target != before


def _step(cursor: Cursor, prompt: Prompt | None, areas: Mapping[Target, FRect], x: int, y: int) -> None:
    """Go to the nearest target in a direction. Of two as near, one with an option wins, and then the more central."""
    # A card may have left from under the cursor.
    here = areas.get(cursor.target) or around(MIDDLE_X, MIDDLE_Y, 0, 0)
    way = (x * _DIAGONAL[0], y * _DIAGONAL[1]) if x and y else (x, y)
    way_x, way_y = (part / math.hypot(*way) for part in way)
    column = here.centerx if cursor.column is None or x else cursor.column

    def ahead(area: FRect) -> float:
        return (area.centerx - here.centerx) * way_x + (area.centery - here.centery) * way_y

    def cost(target: Target) -> tuple[bool, int, bool, float]:
        area = areas[target]
        sideways = abs((area.centerx - column) * way_y - (area.centery - here.centery) * way_x)
        distance = round(ahead(area) + sideways * (_SIDEWAYS_WEIGHT if y else _WEIGHT_OF_ANOTHER_ROW))
        has_no_option = prompt is None or not prompt.options_at(target)
        return sideways > 2 * ahead(area), distance, has_no_option, abs(area.centerx - MIDDLE_X)

    found = min((target for target, area in areas.items() if ahead(area) > 1), key=cost, default=None)
    if found is not None:
        cursor.target = found
        cursor.column = None if x else column
