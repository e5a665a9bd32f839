"""Chooses the turns of a reviewed game that are worth a look."""

from collections.abc import Collection, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from game.arena.bots.review.played import Judgement, PlayedTurn
from game.arena.rules.tiles import team_of
from game.core.rules import Seat

TURNING_POINTS = 3
_A_TELLING_DRAW = 0.15
_A_BOTS_SHARE = 0.3
"""People want to see their own turns, so a bot's counts this much."""


class Verdict(Enum):
    """What a review makes of a turn."""

    MISSED_WIN = auto()
    MISTAKE = auto()
    BEST = auto()
    """No other turn was as good."""
    GOOD = auto()
    """No other turn was clearly better."""
    DRAW = auto()
    """The tiles that were drawn changed more than any choice."""


class Point(NamedTuple):
    """A turn to show, and why."""

    first: int
    verdict: Verdict


def verdict_of(judgement: Judgement) -> Verdict:
    if judgement.loss > 0:
        return Verdict.MISSED_WIN if judgement.is_forced_win else Verdict.MISTAKE
    return Verdict.BEST if judgement.after > judgement.other_chance else Verdict.GOOD


def luck_by_turn(judged: Sequence[tuple[PlayedTurn, Judgement]]) -> dict[int, float]:
    """How far each draw moved its seat's chance. Brawl has no such figure, since its hands are open."""
    luck = {}
    for (earlier, before), (turn, judgement) in pairwise(judged):
        follows = earlier.first + len(earlier.moves) == turn.first
        if follows and turn.before.turn.drawn and not turn.before.options.draw_ahead:
            expected = before.after if team_of(earlier.seat) == team_of(turn.seat) else 1 - before.after
            luck[turn.first] = judgement.chance - expected
    return luck


def points_of(judged: Sequence[tuple[PlayedTurn, Judgement]], people: Collection[Seat]) -> list[Point]:
    """The three worst turns, the best one, and the draw if it decided. Rough judgements are left out."""
    judged = [(turn, judgement) for turn, judgement in judged if not judgement.is_rough]
    weights = {turn.first: 1 if turn.seat in people or not people else _A_BOTS_SHARE for turn, _ in judged}
    judgements = [judgement for _, judgement in judged]
    mistakes = sorted(
        (one for one in judgements if one.loss > 0),
        key=lambda one: -weights[one.first] * (one.loss + one.is_forced_win / 2),
    )
    points = [Point(one.first, verdict_of(one)) for one in mistakes[:TURNING_POINTS]]
    if best := [one for one in judgements if verdict_of(one) is Verdict.BEST]:
        # A blow that ends the game is seldom hard to find.
        top = max(best, key=lambda one: (weights[one.first], not one.is_forced_win, one.after - one.other_chance))
        points.append(Point(top.first, Verdict.BEST))
    luck = luck_by_turn(judged)
    luckiest = max(luck, key=lambda first: abs(luck[first]), default=None)
    if luckiest is not None and abs(luck[luckiest]) >= max([_A_TELLING_DRAW, *(one.loss for one in mistakes)]):
        points.append(Point(luckiest, Verdict.DRAW))
    return points
