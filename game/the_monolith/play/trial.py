"""Tries moves out on a view."""

from collections.abc import Iterable

from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.play import apply_legal, why_illegal
from game.the_monolith.rules.state import State


def tried(view: State, moves: Iterable[Move]) -> State:
    """Give a copy with the moves made, as far as they are legal. Play does not run on beyond the open decision."""
    state = view.copy()
    state.stack = state.stack[-1:]
    for move in moves:
        if why_illegal(state, move):
            break
        apply_legal(state, move)
    return state
