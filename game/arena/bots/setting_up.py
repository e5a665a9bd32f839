"""The choices before the first turn."""

import random
from collections.abc import Sequence

from game.arena.bots.evaluation.net_inputs import name_of
from game.arena.bots.evaluation.static_eval import worth_of
from game.arena.bots.evaluation.value_net import UNIT, ValueNet
from game.arena.bots.evaluation.weights import tuned_weights
from game.arena.rules.hexes import NEIGHBOURS, distance
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.arena.rules.view import unseen_tiles

_GOOD_PAIRS = 8
_NOISE = 0.1
_NOISE_WITH_VALUE_NET = 0.02


def hiding_moves(view: State) -> list[Move]:
    """List the pairs that a seat may hide. A view's stack is face down, but all know what it holds."""
    state = view.copy()
    seat = view.turn.seat
    state.stacks[seat] = tuple(unseen_tiles(view, seat).elements())
    return legal_moves(state)


def best_to_hide(moves: Sequence[Move], rng: random.Random, value_net: ValueNet | None = None) -> Move:
    """The strongest tiles, unless the value net has learnt which of this faction's serve best."""
    learnt = value_net.hiding if value_net else {}
    kinds = {kind for move in moves for kind in move.kinds}
    if all(name_of(kind) in learnt for kind in kinds):
        worths = {kind: learnt[name_of(kind)] / UNIT for kind in kinds}
        noise = _NOISE_WITH_VALUE_NET
    else:
        worths = {kind: worth_of(kind, tuned_weights()) for kind in kinds}
        noise = _NOISE
    return max(moves, key=lambda move: sum(worths[kind] for kind in move.kinds) + noise * rng.random())


def good_to_hide(moves: Sequence[Move], rng: random.Random) -> Move:
    """Choose one of the strongest few pairs, so that rivals cannot know which it is."""
    worths = {kind: worth_of(kind, tuned_weights()) for kind in {kind for move in moves for kind in move.kinds}}
    pairs = {frozenset(move.kinds): move for move in moves}
    best = sorted(pairs.values(), key=lambda move: -sum(worths[kind] for kind in move.kinds))
    return rng.choice(best[:_GOOD_PAIRS])


def best_for_the_banner(view: State, moves: Sequence[Move], rng: random.Random) -> Move:
    """Choose a cell with few sides to guard, and some way from the others."""

    def shelter(move: Move) -> float:
        cell = move.cells[0]
        others = (distance(cell, other) for other, tile in enumerate(view.board) if tile is not None)
        return min([3, *others]) - 1.5 * len(NEIGHBOURS[cell]) + rng.random()

    return max(moves, key=shelter)
