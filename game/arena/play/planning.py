"""The turn that a waiting seat would have if it began now."""

from collections.abc import Sequence

from game.arena.rules.actions import apply_legal
from game.arena.rules.checks import why_not
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN
from game.arena.rules.turns import begin_turn
from game.arena.rules.view import drawn_ahead
from game.core.rules import Seat


def coming_turn(view: State, seat: Seat) -> State:
    """A view of a waiting seat's next turn, with the tiles that it is known to hold by then."""
    state = view.copy()
    wait = view.turns_until(seat)
    state.decision = None
    state.step = None
    state.battle = None
    state.unfaced = ()
    begin_turn(state, (view.turn.slot + wait) % len(view.options.order), view.turn.number + wait)
    if FACE_DOWN in state.hands[seat]:
        # A discard cannot be chosen from tiles that nobody knows, so it is asked for when the plan is played.
        state.hands[seat] = view.hands[seat] + drawn_ahead(view, seat)
        state.turn = state.turn._replace(drawn=0, owes_discard=False, may_redraw=False)
    return state


def without_owed_discard(state: State) -> State:
    state = state.copy()
    state.turn = state.turn._replace(owes_discard=False)
    return state


def follow(state: State, moves: Sequence[Move]) -> tuple[State, int, bool]:
    """Try moves for as long as they are legal and their result is the seat's own to foresee.

    Returns the state after them, how many are legal, and whether more could follow.
    """
    for count, move in enumerate(moves):
        if why_not(state, move):
            return state, count, True
        if move.ends_turn or move.verb in (Verb.REDRAW, Verb.UNFOLD):
            return state, count + 1, False
        after = state.copy()
        apply_legal(after, move)
        if after.decision is not None or after.turn.number != state.turn.number or after.actor is None:
            return state, count + 1, False
        state = after
    return state, len(moves), True


def unfolds_a_secret(state: State, move: Move) -> bool:
    """Whether a move unfolds a tile that is face down in this view."""
    if move.verb is not Verb.UNFOLD:
        return False
    return any(tile is not None and tile.kind is FACE_DOWN for tile in state.monoliths[state.turn.seat].hidden)
