"""The turn that a waiting seat would have if it began now."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arena.rules.actions import apply_legal
from game.arena.rules.checks import why_illegal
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


class TriedMoves(NamedTuple):
    """How far `try_moves` got."""

    state: State
    legal_count: int
    may_go_on: bool
    """Whether more moves could follow."""


def try_moves(state: State, moves: Sequence[Move]) -> TriedMoves:
    """Try moves for as long as they are legal and their result is the seat's own to foresee."""
    for count, move in enumerate(moves):
        if why_illegal(state, move):
            return TriedMoves(state, count, may_go_on=True)
        if move.ends_turn or move.verb in (Verb.REDRAW, Verb.UNFOLD):
            return TriedMoves(state, count + 1, may_go_on=False)
        after = state.copy()
        apply_legal(after, move)
        if after.decision is not None or after.turn.number != state.turn.number or after.actor is None:
            return TriedMoves(state, count + 1, may_go_on=False)
        state = after
    return TriedMoves(state, len(moves), may_go_on=True)


def unfolds_a_secret(state: State, move: Move) -> bool:
    """Whether a move unfolds a tile that is face down in this view."""
    if move.verb is not Verb.UNFOLD:
        return False
    return any(tile is not None and tile.kind is FACE_DOWN for tile in state.monoliths[state.turn.seat].hidden)
