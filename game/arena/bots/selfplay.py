"""Games between bots, without a screen."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.arena.bots.bot import plan
from game.arena.rules.actions import apply_legal
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of

PlanFunction: TypeAlias = Callable[[State, str], list[Move]]
"""Plans from a view and a seed."""


class FinishedGame(NamedTuple):
    """A finished game between bots."""

    end: State
    moves: list[Move]
    seconds: list[float]
    """By team, spent thinking."""
    turns: list[int]


def planner(bot: str) -> PlanFunction:
    return lambda view, seed: plan(view, bot, seed)


def play_and_yield_plans(state: State, planners: Sequence[PlanFunction], seed: str) -> Iterator[list[Move]]:
    """Play a state on to its end, with a planner for each team. Each plan is yielded before it is made."""
    number = 0
    while (seat := state.actor) is not None:
        moves = planners[team_of(seat)](view_of(state, seat), f"{seed} {number}")
        yield moves
        number += len(moves)
        for move in moves:
            apply_legal(state, move)


def bot_turn(start: State, bot: str, seed: str) -> list[Move]:
    """What a bot does until its turn ends, it redraws, or another seat must act."""
    state = start.copy()
    moves = list[Move]()
    while state.actor is not None and _turn_key(state) == _turn_key(start):
        for move in plan(view_of(state, state.actor), bot, f"{seed} {len(moves)}"):
            moves.append(move)
            apply_legal(state, move)
        if moves[-1].verb is Verb.REDRAW:
            break
    return moves


def _turn_key(state: State) -> tuple[int | None, GamePhase, int]:
    return state.actor, state.game_phase, state.turn.number


def play_out(start: State, planners: Sequence[PlanFunction], seed: str) -> FinishedGame:
    state = start.copy()
    moves = []
    seconds = [0.0, 0.0]
    turns = [set[int](), set[int]()]
    then = time.process_time()
    for planned in play_and_yield_plans(state, planners, seed):
        moves += planned
        seconds[team_of(state.actor or 0)] += time.process_time() - then
        turns[team_of(state.turn.seat)].add(state.turn.number)
        then = time.process_time()
    return FinishedGame(state, moves, seconds, [len(numbers - {0}) for numbers in turns])
