"""How good positions and moves are for one seat. Scores are log-odds of winning."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from game.arena.bots.evaluation.encoding import Encoder
from game.arena.bots.evaluation.features import (
    MOVE_RECORD,
    NO_CELL,
    Records,
    inputs_of,
    move_inputs_of,
    records_of,
)
from game.arena.bots.evaluation.kind_table import Floats
from game.arena.bots.evaluation.networks import Networks, last_layer, promises, scores
from game.arena.bots.evaluation.rollout_policy import after_battle
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import OrderEffect, TileKind, team_of
from game.core.rules import Seat

WIN = 30.0
_MARGIN = 0.25
"""What a point of health adds to a game that is over. It guides a search that has yet to find a win."""
_BATCH = 48
"""More positions at once would not fit the processor's cache."""


def chance_of(score: float) -> float:
    """Turn a score into the chance to win. Unlike scores, chances can be averaged."""
    return 1 / (1 + math.exp(-score))


def score_of(chance: float) -> float:
    """The score that has this chance to win."""
    return math.log((chance + 1e-9) / (1 - chance + 1e-9))


def starts_battle(kind: TileKind) -> bool:
    return OrderEffect.BATTLE in kind.effects


def cache_key_of(state: State) -> Hashable:
    """All that a Battle depends on. It leaves out ids, which depend on the order of placing."""
    tiles = state.board[:]
    for monolith in state.monoliths:
        tiles += monolith.hidden
    looks = [t and (t.kind, t.seat, t.facing, t.wounds, t.poison, t.net, t.entrenched) for t in tiles]
    return *looks, *state.health, *[monolith.segments for monolith in state.monoliths]


class TurnScore(NamedTuple):
    """How good the end of a turn is."""

    score: float
    if_battle: float
    """A guess at the score, had the turn ended with a Battle."""


class Evaluator:
    """Rates the positions that one turn of a seat may lead to."""

    def __init__(self, view: State, seat: Seat, networks: Networks) -> None:
        self.seat = seat
        self.team = team_of(seat)
        self.networks = networks
        self._encoder = Encoder(view, seat)
        self._boards: dict[Hashable, bytes] = {}

    def rate(self, ends: Sequence[tuple[State, tuple[TileKind, ...]]]) -> list[TurnScore]:
        """Rate states in which the seat's turn is over, each with the tiles that the seat has kept."""
        going_on = [self.packed(state, kept) for state, kept in ends if state.game_phase is not GamePhase.OVER]
        rated: list[list[float]] = []
        for start in range(0, len(going_on), _BATCH):
            inputs = inputs_of(records_of(going_on[start : start + _BATCH]), self._encoder.table)
            rated += scores(self.networks.value, inputs, last_layer(self.networks.value, inputs)).tolist()
        rated.reverse()
        return [
            self._final(state) if state.game_phase is GamePhase.OVER else TurnScore(*rated.pop()) for state, _ in ends
        ]

    def promises(self, state: State, moves: Sequence[Move]) -> Floats:
        """Guess how good each of the seat's moves is, as it stands and with a Battle. Only differences count."""
        records = records_of([self.packed(state, ())])
        inputs = move_inputs_of(records, self.packed_moves(state, moves)[None], self._encoder.table)
        guesses: Floats = promises(self.networks.policy, inputs)[0]
        return guesses

    def packed(self, state: State, kept: tuple[TileKind, ...]) -> bytes:
        if (board := self._boards.get(key := cache_key_of(state))) is None:
            board = self._boards[key] = self._encoder.board(state, after_battle(state))
        return self._encoder.position(board, state, kept)

    def packed_moves(self, state: State, moves: Sequence[Move]) -> Records:
        """Hot path: a search packs every legal move."""
        numbers = self._encoder.table.numbers
        packed: list[int] = []
        for move in moves:
            verb, kinds, cells, facing, _ = move
            if verb is Verb.PLACE:
                packed += numbers[kinds[0]], facing or 0, cells[0], NO_CELL, NO_CELL, 0
            elif facing is not None:
                ends_turn = verb is Verb.CHARGE or (verb is Verb.PLAY and OrderEffect.CHARGE in kinds[0].effects)
                packed += numbers[state.tile_at(cells[0]).kind], facing, cells[-1], cells[0], NO_CELL, ends_turn
            else:
                packed += numbers[kinds[0]], 0, cells[-1], cells[0], cells[1] if len(cells) > 2 else NO_CELL, 0
        return np.frombuffer(bytes(packed), MOVE_RECORD)

    def _final(self, state: State) -> TurnScore:
        margin = state.health[self.team] - state.health[1 - self.team]
        score = _MARGIN * margin + math.copysign(WIN, margin) if margin else 0.0
        return TurnScore(score, score)
