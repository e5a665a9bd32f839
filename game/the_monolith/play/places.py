"""Gives a place to each space of a map that has none."""

import itertools
import math

from game.the_monolith.rules.board import Board, Place, SpaceId


def places_of(board: Board) -> dict[SpaceId, Place]:
    """Keep the places that are written. Put each other space where it touches most of its neighbours."""
    places = {space.id: space.place for space in (*board.spaces.values(), *board.locked) if space.place}
    rows = math.ceil(math.sqrt(len(places) + len(board.spaces)))
    free = [Place(column, row) for row in range(rows) for column in range(row % 2, 2 * rows, 2)]
    free = [place for place in free if place not in places.values()]
    middle = Place(rows - 1, rows // 2)
    while loose := [space for space in board.spaces.values() if space.id not in places]:
        space = max(loose, key=lambda one: (len(places.keys() & one.neighbours), len(one.neighbours)))
        near = [places[other] for other in space.neighbours if other in places] or [middle]
        places[space.id] = min(free, key=lambda place: sum(map(_distance, near, itertools.repeat(place))))
        free.remove(places[space.id])
    return places


def _distance(one: Place, other: Place) -> int:
    down = abs(one.row - other.row)
    return down + max(0, abs(one.column - other.column) - down) // 2
