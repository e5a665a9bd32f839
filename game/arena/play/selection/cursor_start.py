"""Where a seat's cursor goes when it is asked a new question."""

from game.arena.play.components.seat import Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.picks import AIMED, Question
from game.arena.play.selection import hex_cursor
from game.arena.rules.hexes import COORDINATES, DIRECTIONS, LINES, distance
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of


def start_cursor(seat_state: SeatState) -> None:
    """Put the cursor on the nearest answer to a new question, so that the usual choice needs no aiming."""
    cursor = seat_state.cursor
    draft = seat_state.draft
    state = seat_state.choices.state
    cursor.entry = 0
    draft.pinned = False
    if seat_state.question is Question.DISCARD:
        # It may be on End turn, which is no tile to discard.
        cursor.slot = min(cursor.slot, len(seat_state.hand) - 1)
    cells = {pick.cell for pick in seat_state.node.children if pick.cell is not None}
    if seat_state.question is None or seat_state.zone is not Zone.BOARD or not cells:
        return
    carried = seat_state.carried
    origin = carried.origin if carried else None
    near = cursor.cell if origin is None else origin
    hex_cursor.place_cursor(cursor, min(sorted(cells), key=lambda cell: distance(near, cell)))
    if origin is not None:
        draft.facing = state.tile_at(origin).facing
    elif seat_state.question is Question.PLACE:
        draft.facing = _towards_the_enemy(state, cursor.cell)
    if seat_state.question in AIMED:
        seat_state.turn(0)


def _towards_the_enemy(state: State, cell: int) -> int:
    team = team_of(state.turn.seat)
    banners = [c for c, tile in enumerate(state.board) if tile and tile.kind.is_banner and tile.team != team]
    goal = COORDINATES[min(banners, key=lambda banner: distance(cell, banner), default=cell)]

    def miss(way: int) -> int:
        column, row = COORDINATES[LINES[cell][way][0]]
        return (column - goal[0]) ** 2 + 3 * (row - goal[1]) ** 2

    return min((way for way in DIRECTIONS if LINES[cell][way]), key=miss)
