"""The choices before the first turn."""

import random
from collections.abc import Sequence

from game.arena.bots.appraisal import worth_of
from game.arena.bots.weights import tuned_weights
from game.arena.rules.hexes import NEIGHBOURS, distance
from game.arena.rules.moves import Move
from game.arena.rules.state import State

_WHIM = 0.1


def best_to_hide(moves: Sequence[Move], lots: random.Random) -> Move:
    weights = tuned_weights()
    return max(moves, key=lambda move: sum(worth_of(kind, weights) for kind in move.kinds) + _WHIM * lots.random())


def best_for_the_banner(view: State, moves: Sequence[Move], lots: random.Random) -> Move:
    """With few sides to guard, and some way from the others."""

    def shelter(move: Move) -> float:
        cell = move.cells[0]
        others = (distance(cell, other) for other, tile in enumerate(view.board) if tile is not None)
        return min([3, *others]) - 1.5 * len(NEIGHBOURS[cell]) + lots.random()

    return max(moves, key=shelter)
