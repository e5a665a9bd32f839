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
_LONG_WINS = 40_000
"""Positions for the longer wins of a whole game. The turns with the best chances come first."""


class ReviewStep(NamedTuple):
    """A turn's newest judgement, and the share of the review that is done."""

    judgement: Judgement
    done: float


def review(start: State, moves: Sequence[Move]) -> Iterator[ReviewStep]:
    """Judge every turn. A turn may come several times, and its last judgement holds. A review repeats exactly."""
    turns = turns_in(start, moves)
    if start.options.brawl:
        for number, turn in enumerate(turns, 1):
            yield ReviewStep(judge_brawl(turn, round_of(turn, turns)), number / len(turns))
        return
    judged: dict[int, Judgement] = {}
    done = 0.0

    def one_pass(share: float, look_at: Callable[[PlayedTurn], Judgement]) -> Iterator[ReviewStep]:
        """Judge all turns in their present order. `share` is about how much of the time that takes."""
        nonlocal done
        for turn in turns:
            judged[turn.move_index] = look_at(turn)
            done += share / len(turns)
            yield ReviewStep(judged[turn.move_index], done)

    yield from one_pass(0.05, lambda turn: judge(turn, ROUGH))
    turns.sort(key=lambda turn: -judged[turn.move_index].loss)
    yield from one_pass(0.55, judge_closely)
    yield from one_pass(0.2, lambda turn: _with_win(turn, judged[turn.move_index], Budget(sys.maxsize), ALWAYS_TRIED))
    turns.sort(key=lambda turn: -judged[turn.move_index].chance)
    long_wins = Budget(_LONG_WINS)
    yield from one_pass(0.2, lambda turn: _with_win(turn, judged[turn.move_index], long_wins, MOST_ACTIONS))


def judge_closely(turn: PlayedTurn) -> Judgement:
    """Judge a turn, with a short look for a forced win."""
    return _with_win(turn, judge(turn, CLOSE), Budget(_FIRST_LOOK), MOST_ACTIONS)


def reviewed(start: State, moves: Sequence[Move]) -> list[tuple[PlayedTurn, Judgement]]:
    """Give each turn with its last judgement."""
    judged = {step.judgement.move_index: step.judgement for step in review(start, moves)}
    return [(turn, judged[turn.move_index]) for turn in turns_in(start, moves)]


def round_of(turn: PlayedTurn, turns: Sequence[PlayedTurn]) -> list[PlayedTurn]:
    """The turns of one round of Brawl."""
    return [other for other in turns if other.before.turn.number == turn.before.turn.number]


def _with_win(turn: PlayedTurn, judgement: Judgement, budget: Budget, most_actions: int) -> Judgement:
    return judgement if judgement.is_forced_win else with_forced_win(turn, judgement, budget, most_actions)
