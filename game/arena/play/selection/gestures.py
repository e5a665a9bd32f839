"""Walking a seat's cursor to a given move, one gesture at a time, as a person would."""

from game.arena.play.components.seat import Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.picks import Pick, Question, pick_sequences
from game.arena.play.selection import hex_cursor
from game.arena.play.selection.cursor_start import start_cursor
from game.arena.rules.hexes import NEIGHBOURS, distance
from game.arena.rules.moves import Move

_REACH = 0.3
_TAKE = 0.25
_STEP = 0.12
_TURN = 0.11
"""The seconds for which each gesture is left to be seen."""


def make_next_gesture(seat_state: SeatState, move: Move) -> float | None:
    """Make the next one, and return how long it takes. None once Confirm is all that is left to press."""
    node = seat_state.node
    if (pick := _next_pick(seat_state, move)) is None:
        return None
    if (seconds := _approach(seat_state, pick)) is not None:
        return seconds
    if not node.children[pick].skip_forced_picks().children:
        return None
    if pick.question is Question.TILE:
        seat_state.draft.slot = seat_state.cursor.slot
    seat_state.draft.picks.append(pick)
    start_cursor(seat_state)
    # A bot's menus are not shown, so they take no time.
    return 0 if pick.option else _TAKE


def point_towards(seat_state: SeatState, move: Move) -> None:
    """Put the cursor on the move's next pick, and press nothing."""
    if (pick := _next_pick(seat_state, move)) is not None:
        while _approach(seat_state, pick) is not None:
            pass


def _next_pick(seat_state: SeatState, move: Move) -> Pick | None:
    return next(
        (pick for pick in next(pick_sequences(seat_state.choices.state, move)) if pick in seat_state.node.children),
        None,
    )


def _approach(seat_state: SeatState, pick: Pick) -> float | None:
    """None if the cursor is on the pick."""
    cursor = seat_state.cursor
    draft = seat_state.draft
    goal = pick.cell
    if pick.kind is not None:
        place = Zone.HAND, seat_state.hand.index(pick.kind)
        if (cursor.zone, cursor.slot) != place or not cursor.awake:
            cursor.zone, cursor.slot = place
            cursor.awake = True
            return _REACH
    elif goal is None:
        cursor.entry = seat_state.entries.index(pick) if pick in seat_state.entries else 0
    elif seat_state.zone is not Zone.BOARD or not cursor.awake:
        cursor.zone = Zone.BOARD
        cursor.awake = True
        return _STEP
    elif cursor.cell != goal:
        hex_cursor.place_cursor(cursor, min(NEIGHBOURS[cursor.cell], key=lambda cell: distance(cell, goal)))
        return _STEP
    elif pick.facing is not None and (clockwise := (pick.facing - draft.facing) % seat_state.distinct_facings):
        draft.facing = (draft.facing + (1 if 2 * clockwise <= seat_state.distinct_facings else -1)) % 6
        return _TURN
    return None


def follow_hint(seat_state: SeatState) -> None:
    """The cursor goes ahead, so that someone who only presses Confirm makes the hinted move too."""
    moves = seat_state.plan.moves if seat_state.plan_is_hint else ()
    first = seat_state.draft.picks[0]
    if move := next((move for move in moves if first in next(pick_sequences(seat_state.choices.state, move))), None):
        point_towards(seat_state, move)
