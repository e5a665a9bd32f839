"""The choices before the first turn."""

import random
from collections.abc import Iterator

from game.arena.bots.evaluation.evaluator import Evaluator
from game.arena.bots.evaluation.networks import trained_networks
from game.arena.rules.actions import apply_legal
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move
from game.arena.rules.state import GamePhase, State
from game.arena.rules.view import unseen_tiles
from game.core.rules import Seat

_GOOD_PAIRS = 8
_PAIRS_AT_ONCE = 24


def moves_in(view: State) -> list[Move]:
    """List the legal moves in a view, even the pairs that a seat may hide."""
    return legal_moves(_with_stack_shown(view))


def rated_set_up_moves(view: State, evaluator: Evaluator) -> list[tuple[float, Move]]:
    """List each way to hide tiles or to place the Banner with its score, best first."""
    state = _with_stack_shown(view)
    return _best_first(_rated(state, _different_moves(state), evaluator))


def search_good_pair(view: State, seat: Seat, rng: random.Random) -> Iterator[Move | None]:
    """Choose one of a seat's best few pairs, so that rivals cannot know which it is. Its turn need not have come.

    Yields None after each piece of work, and the pair at the end.
    """
    state = view.copy()
    state.turn = view.turn._replace(seat=seat)
    state.waiting = tuple(other for other in view.options.seats if other != seat)
    evaluator = Evaluator(state, seat, trained_networks())
    state = _with_stack_shown(state)
    moves = _different_moves(state)
    rated = []
    for start in range(0, len(moves), _PAIRS_AT_ONCE):
        yield None
        rated += _rated(state, moves[start : start + _PAIRS_AT_ONCE], evaluator)
    yield rng.choice(_best_first(rated)[:_GOOD_PAIRS])[1]


def _different_moves(state: State) -> list[Move]:
    """The order of two hidden tiles makes no difference."""
    return list({(frozenset(move.kinds), move.cells): move for move in legal_moves(state)}.values())


def _rated(state: State, moves: list[Move], evaluator: Evaluator) -> list[tuple[float, Move]]:
    ends = [state.copy() for _ in moves]
    for end, move in zip(ends, moves, strict=True):
        apply_legal(end, move)
    ratings = evaluator.rate([(end, ()) for end in ends])
    return [(rating.score, move) for rating, move in zip(ratings, moves, strict=True)]


def _best_first(rated: list[tuple[float, Move]]) -> list[tuple[float, Move]]:
    return sorted(rated, key=lambda pair: -pair[0])


def _with_stack_shown(view: State) -> State:
    """A view's stack is face down, but all know what it holds."""
    state = view.copy()
    if view.game_phase is GamePhase.HIDING:
        state.stacks[view.turn.seat] = tuple(unseen_tiles(view, view.turn.seat).elements())
    return state
