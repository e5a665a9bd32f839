"""Picks the few moves that are worth rating, by the policy network's guesses."""

from collections.abc import Hashable, Sequence
from itertools import product
from typing import TypeAlias

import numpy as np

from game.arena.bots.evaluation.evaluator import Evaluator
from game.arena.bots.evaluation.kind_table import Floats
from game.arena.rules.hexes import Cell
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, TileKind

Action: TypeAlias = tuple[Move, ...]
"""One move, or an unfolding with the facings of the seat's own tiles."""

_IDLE = frozenset((Verb.DISCARD, Verb.REDRAW, Verb.END))
_FACINGS = 2
"""The most actions on a list that differ only in their facing."""
_OTHER_FACING = 1.0
"""What the second of those loses of its promise, since another cell may teach more."""


def actions_in(state: State) -> list[Move]:
    """The legal moves that change the board, or start a Battle."""
    return [move for move in legal_moves(state) if move.verb not in _IDLE]


def resource_of(move: Move) -> Hashable:
    """What a move uses: a tile of the hand, the Monolith, a Rune's Charge, or the other Features."""
    return move.kinds or (move.verb if move.verb is Verb.UNFOLD or move.verb is Verb.CHARGE else None)


def moves_by_resource(state: State) -> dict[Hashable, list[Move]]:
    """The legal moves that change the board."""
    ways: dict[Hashable, list[Move]] = {}
    for move in legal_moves(state):
        if move.cells:
            ways.setdefault(resource_of(move), []).append(move)
    return ways


def shortlist(state: State, evaluator: Evaluator, count: int, before_battle: int) -> list[Action]:
    """For each way, so many of its most promising actions, and so many more that promise a good Battle."""
    ways = moves_by_resource(state)
    unfoldings = ways.pop(Verb.UNFOLD, [])
    landings = _landings(state, unfoldings)
    moves = [move for way in (*ways.values(), landings) for move in way]
    if not moves:
        return [(move,) for move in unfoldings[:count]]
    guesses = evaluator.promises(state, moves)
    chosen: list[Action] = []
    for aim, wanted in enumerate((count, before_battle)):
        start = 0
        for way in ways.values() if wanted else ():
            chosen += ((way[number],) for number in _best(way, guesses[start : start + len(way), aim], wanted))
            start += len(way)
        if unfoldings and wanted:
            by_landing = dict(zip(landings, guesses[len(moves) - len(landings) :, aim].tolist(), strict=True))
            chosen += _best_unfoldings(state, unfoldings, by_landing, wanted + 1)
    return list(dict.fromkeys(chosen))


def _best(moves: Sequence[Move], guesses: Floats, count: int) -> list[int]:
    order = np.argsort(-guesses, kind="stable")[: 6 * count].tolist()
    seen: dict[tuple[Cell, ...], int] = {}
    ranked = []
    for number in order:
        earlier = seen[moves[number].cells] = seen.get(moves[number].cells, -1) + 1
        ranked.append((_OTHER_FACING * earlier - float(guesses[number]), number))
    return [number for _, number in sorted(ranked)[:count]]


def _own_hidden(state: State) -> list[TileKind | None]:
    seat = state.turn.seat
    hidden = state.monoliths[seat].hidden
    return [tile.kind if tile and tile.seat == seat and tile.kind is not FACE_DOWN else None for tile in hidden]


def _landings(state: State, unfoldings: list[Move]) -> list[Move]:
    """Each place that a hidden tile could land in, as if it were placed from the hand."""
    if not unfoldings:
        return []
    places = {
        (kind, cell): None for move in unfoldings for kind, cell in zip(_own_hidden(state), move.cells, strict=True)
    }
    return [
        Move(Verb.PLACE, (kind,), (cell,), facing)
        for kind, cell in places
        if kind is not None
        for facing in range(kind.distinct_facings)
    ]


def _best_unfoldings(state: State, unfoldings: list[Move], by_landing: dict[Move, float], count: int) -> list[Action]:
    facings: dict[tuple[TileKind | None, Cell], list[tuple[float, Move]]] = {}
    for landing, guess in sorted(by_landing.items(), key=lambda item: -item[1]):
        best = facings.setdefault((landing.kinds[0], landing.cells[0]), [])
        if len(best) < _FACINGS:
            best.append((guess - _OTHER_FACING * len(best), Move(Verb.FACE, (), landing.cells, landing.facing)))
    hidden = _own_hidden(state)
    ranked = [
        (sum([guess for guess, _ in faced]), (move, *[face for _, face in faced]))
        for move in unfoldings
        for faced in product(*[facings[kind, cell] for kind, cell in zip(hidden, move.cells, strict=True) if kind])
    ]
    ranked.sort(key=lambda item: -item[0])
    return [action for _, action in ranked[:count]]
