"""The review of a whole game. What matters most is judged first, so that a screen can show it early."""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.arena.bots.review.brawl_judge import judge_brawl
from game.arena.bots.review.forced_wins import ALWAYS_TRIED, MOST_ACTIONS, with_forced_win
from game.arena.bots.review.judge import CLOSE, ROUGH, judge
from game.arena.bots.review.played import Judgement, PlayedTurn, turns_in
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.core.bots.budget import Budget

_FIRST_LOOK = 1500
"""Positions in which to look for a forced win, before a turn is first shown."""
_LONG_WINS = 60_000
"""Positions for the longer wins of a whole game."""
_ONE_LONG_WIN = 40_000
_SHARES = (0.05, 0.6, 0.2, 0.15)
"""About how much of the time each of the four passes takes."""


class ReviewStep(NamedTuple):
    """A turn's newest judgement, and the share of the review that is done."""

    judgement: Judgement
    done: float


def review(start: State, moves: Sequence[Move]) -> Iterator[ReviewStep]:
    """Judge every turn. A turn may come several times, and its last judgement holds. A review repeats exactly."""
    turns = turns_in(start, moves)
    if start.options.brawl:
        worst_first = sorted((judge_brawl(turn, round_of(turn, turns)) for turn in turns), key=lambda one: -one.loss)
        yield from (ReviewStep(one, number / len(turns)) for number, one in enumerate(worst_first, 1))
        return
    judged: dict[int, Judgement] = {}
    long_wins = Budget(_LONG_WINS)
    passes: tuple[Callable[[PlayedTurn], Judgement], ...] = (
        lambda turn: judge(turn, ROUGH),
        judge_closely,
        lambda turn: _with_win(turn, judged[turn.first], Budget(sys.maxsize), ALWAYS_TRIED),
        lambda turn: _with_long_win(turn, judged[turn.first], long_wins),
    )
    for stage, look_at in enumerate(passes):
        if stage == 1:
            turns.sort(key=lambda turn: -judged[turn.first].loss)
        elif stage == len(passes) - 1:
            turns.sort(key=lambda turn: -judged[turn.first].chance)
        for number, turn in enumerate(turns, 1):
            judged[turn.first] = look_at(turn)
            yield ReviewStep(judged[turn.first], sum(_SHARES[:stage]) + _SHARES[stage] * number / len(turns))


def judge_closely(turn: PlayedTurn) -> Judgement:
    """Judge a turn, with a short look for a forced win."""
    return _with_win(turn, judge(turn, CLOSE), Budget(_FIRST_LOOK), MOST_ACTIONS)


def reviewed(start: State, moves: Sequence[Move]) -> list[tuple[PlayedTurn, Judgement]]:
    """Give each turn with its last judgement."""
    judged = {step.judgement.first: step.judgement for step in review(start, moves)}
    return [(turn, judged[turn.first]) for turn in turns_in(start, moves)]


def round_of(turn: PlayedTurn, turns: Sequence[PlayedTurn]) -> list[PlayedTurn]:
    """The turns of one round of Brawl."""
    return [other for other in turns if other.before.turn.number == turn.before.turn.number]


def _with_win(turn: PlayedTurn, judgement: Judgement, budget: Budget, most_actions: int) -> Judgement:
    return judgement if judgement.is_forced_win else with_forced_win(turn, judgement, budget, most_actions)


def _with_long_win(turn: PlayedTurn, judgement: Judgement, shared: Budget) -> Judgement:
    own = Budget(allowed := min(_ONE_LONG_WIN, shared.positions))
    judgement = _with_win(turn, judgement, own, MOST_ACTIONS)
    shared.positions -= allowed - own.positions
    return judgement
