"""The steps by which Back takes a move in the making, a plan or a suggestion apart."""

from game.arena.play.components.seat import Command, Plan, Zone
from game.arena.play.components.seat_state import SeatState, is_discard
from game.arena.play.picks import Pick, Question
from game.arena.play.selection import hex_cursor

CANCELLATIONS = (
    Command.CLOSE_MENU,
    Command.CANCEL_DISCARD,
    Command.UNPIN,
    Command.TAKE_BACK_PICK,
    Command.LEAVE_BOARD,
    Command.SHORTEN_PLAN,
    Command.DISMISS_PLAN,
    Command.DISMISS_SUGGESTION,
)


def cancel(seat_state: SeatState, command: Command) -> None:
    """Carry out one of the CANCELLATIONS."""
    draft = seat_state.draft
    match command:
        case Command.CLOSE_MENU | Command.CANCEL_DISCARD:
            draft.menu_open = False
            draft.pending = ()
            if draft.slot is not None:
                seat_state.cursor.slot = draft.slot
        case Command.UNPIN:
            draft.pinned = False
        case Command.TAKE_BACK_PICK:
            _take_back(seat_state, draft.picks.pop())
        case Command.LEAVE_BOARD:
            seat_state.cursor.zone = Zone.HAND
        case Command.SHORTEN_PLAN:
            moves = seat_state.plan.moves[:-1]
            # A discard was made for the move that follows it, and goes with it.
            seat_state.plan = Plan() if all(map(is_discard, moves)) else Plan(moves)
        case Command.DISMISS_PLAN:
            seat_state.plan = Plan()
            seat_state.cursor.zone = Zone.HAND
        case Command.DISMISS_SUGGESTION if seat_state.ally is not None:
            seat_state.ally.suggestion.withdraw()


def _take_back(seat_state: SeatState, pick: Pick) -> None:
    """Put the cursor where it was before a pick."""
    draft = seat_state.draft
    cursor = seat_state.cursor
    if pick.cell is not None:
        hex_cursor.place_cursor(cursor, pick.cell)
    elif pick.question is Question.TILE and draft.slot is not None:
        cursor.zone = Zone.HAND
        cursor.slot = draft.slot
        draft.slot = None
    draft.menu_open = pick.question is Question.ACTION
    cursor.entry = seat_state.entries.index(pick) if pick in seat_state.entries else 0
