"""Plays the games of self-play, and records what the networks learn from."""

import math
import random
import sys
from typing import NamedTuple

import numpy as np

from game.arena.bots.evaluation.encoding import POSITION_RECORD
from game.arena.bots.evaluation.evaluator import Evaluator, chance_of
from game.arena.bots.evaluation.features import MOVE_RECORD, Records
from game.arena.bots.evaluation.kind_table import TRAITS, kind_table
from game.arena.bots.evaluation.networks import Networks
from game.arena.bots.evaluation.rollout_policy import after_battle
from game.arena.bots.search.planner import Beam, Line, Planner, score_of_line
from game.arena.bots.search.shortlist import moves_by_resource
from game.arena.bots.search.turns import REDRAW, best_decision, moves_of, score_of_a_redraw
from game.arena.bots.setting_up import rated_set_up_moves
from game.arena.rules.actions import apply_legal
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import FACE_DOWN
from game.arena.rules.view import view_of
from game.core.bots.budget import Budget
from tools.train.starts import new_start

BEAM = Beam(width=3, first=3, later=2)
WOBBLE = 0.02
"""The noise on each line's score, so that near things take turns."""
ODD_TURNS = 0.06
"""The share of turns that play any line that was tried. Only those show what poor turns lead to."""
ODD_SET_UPS = 0.4
WITH_CHOICES = 0.3
"""The share of turns that also rate a list of moves for the policy network."""
MOVES_IN_A_CHOICE = 20
NO_MOVE = -1000.0
"""The score that fills up a short list."""

TURN_RECORD = np.dtype(
    [
        ("position", POSITION_RECORD),
        ("fought", POSITION_RECORD),  # the position, had the turn ended with a Battle
        ("team", np.uint8),
        ("regret", np.float32),  # how much of its chance the turn gave away on purpose
        ("luck", np.float32, len(TRAITS)),  # the traits of the next draw, less those that were to be expected
        ("result", np.float32),  # 1, 0.5 or 0 for this team
        ("is_last", np.bool_),
    ]
)
CHOICE_RECORD = np.dtype(
    [
        ("position", POSITION_RECORD),
        ("moves", MOVE_RECORD, MOVES_IN_A_CHOICE),
        ("scores", np.float32, (MOVES_IN_A_CHOICE, 2)),
    ]
)


class Games(NamedTuple):
    """What some games leave to learn from."""

    turns: Records
    """The position after each turn, but for those that end a game."""
    choices: Records


def played(networks: Networks, seed: str) -> Games:
    return _SelfPlay(networks, seed).game()


class _SelfPlay:
    def __init__(self, networks: Networks, seed: str) -> None:
        self._networks = networks
        self._rng = random.Random(seed)
        self._state = new_start(self._rng)
        self._turns: list[Records] = []
        self._choices: list[Records] = [np.zeros(0, CHOICE_RECORD)]
        self._regret = 0.0

    def game(self) -> Games:
        state = self._state
        while state.actor is not None:
            self._play_turn()
        turns = np.concatenate(self._turns)
        turns["result"] = 0.5 if state.leader is None else turns["team"] == state.leader
        turns["is_last"][-1] = True
        return Games(turns, np.concatenate(self._choices))

    def _play_turn(self) -> None:
        state = self._state
        seat = state.turn.seat
        began = state.game_phase, state.turn.number, seat
        evaluator = Evaluator(view_of(state, seat), seat, self._networks)
        self._regret = 0.0
        while state.actor is not None and (state.game_phase, state.turn.number, state.turn.seat) == began:
            for move in self._next_moves(view_of(state, state.actor), evaluator):
                apply_legal(state, move)
        if state.actor is not None:
            self._turns.append(self._record(evaluator))

    def _next_moves(self, view: State, evaluator: Evaluator) -> list[Move]:
        rng = self._rng
        if view.game_phase is not GamePhase.TURNS:
            rated = rated_set_up_moves(view, evaluator)
            score, move = rng.choice(rated if rng.random() < ODD_SET_UPS else rated[:3])
            self._regret += chance_of(rated[0][0]) - chance_of(score)
            return [move]
        planner = Planner(view, evaluator, Budget(sys.maxsize))
        if view.decision is not None:
            return [best_decision(view, planner)]
        lines = planner.beam(BEAM)
        if rng.random() < WITH_CHOICES:
            self._rate_a_choice(planner, lines)
        best = planner.with_best_hands(lines[:3])
        top = max(map(score_of_line, best))
        if view.turn.may_redraw and score_of_a_redraw(view, self._networks) > top + rng.gauss(0, 0.1):
            return [REDRAW]
        is_odd = rng.random() < ODD_TURNS and not view.last_round
        line = rng.choice(lines) if is_odd else max(best, key=lambda line: line.score + rng.gauss(0, WOBBLE))
        self._regret += chance_of(top) - chance_of(line.score)
        return moves_of(view, line)

    def _record(self, evaluator: Evaluator) -> Records:
        """Record the position as the seat that has just moved foresaw it: without the next seat's new tiles."""
        state = self._state
        seen = view_of(state, evaluator.seat)
        turn = state.turn
        hand = state.hands[turn.seat]
        held, drawn = hand[: len(hand) - turn.drawn], hand[len(hand) - turn.drawn :]
        record = np.zeros(1, TURN_RECORD)
        if drawn and not state.options.draw_ahead:
            seen.hands[turn.seat] = held + (FACE_DOWN,) * len(drawn)
            table = kind_table()
            pool = table.traits[[table.numbers[kind] for kind in drawn + state.stacks[turn.seat]]]
            record["luck"] = pool[: len(drawn)].sum(axis=0) - len(drawn) * pool.mean(axis=0)
        fought = after_battle(seen)
        fought.game_phase = seen.game_phase
        for name, position in (("position", seen), ("fought", fought)):
            record[name] = np.frombuffer(evaluator.packed(position, seen.hands[evaluator.seat]), POSITION_RECORD)
        record["team"] = evaluator.team
        record["regret"] = self._regret
        return record

    def _rate_a_choice(self, planner: Planner, lines: list[Line]) -> None:
        """Rate some moves of one tile: those that the policy network likes best, and others by lot."""
        rng = self._rng
        begun = [line.state for line in lines if line.is_open and len(line.moves) in (1, 3)][:4]
        state = rng.choice(begun) if begun and rng.random() < 0.5 else planner.start
        ways = [moves for way, moves in moves_by_resource(state).items() if way is not Verb.UNFOLD and len(moves) > 1]
        if not ways:
            return
        moves = rng.choices(ways, [math.sqrt(len(way)) for way in ways])[0]
        evaluator = planner.evaluator
        ranks = np.argsort(-evaluator.promises(state, moves), axis=0, kind="stable").T.tolist()
        numbers = dict.fromkeys([*ranks[0][:7], *ranks[1][:4], *rng.sample(range(len(moves)), len(moves))])
        chosen = [moves[number] for number in numbers][:MOVES_IN_A_CHOICE]
        record = np.zeros(1, CHOICE_RECORD)
        record["position"] = np.frombuffer(evaluator.packed(state, ()), POSITION_RECORD)
        record["moves"][0, : len(chosen)] = evaluator.packed_moves(state, chosen)
        record["scores"] = NO_MOVE
        record["scores"][0, : len(chosen)] = [line[:2] for line in planner.tried([(state, (), (m,)) for m in chosen])]
        self._choices.append(record)
