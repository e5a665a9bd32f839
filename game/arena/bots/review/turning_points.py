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
_A_MISSED_WIN = 0.5
"""It ranks as if it had lost this much more."""
_A_BOTS_SHARE = 0.3
"""People want to see their own turns, so a bot's counts this much."""


class TurnVerdict(Enum):
    """What a review makes of a turn."""

    MISSED_WIN = auto()
    MISTAKE = auto()
    BEST = auto()
    """No other turn was as good."""
    GOOD = auto()
    """No other turn was clearly better."""
    DRAW = auto()
    """The tiles that were drawn changed more than any choice."""


class ReviewCard(NamedTuple):
    """A turn to show, and why."""

    move_index: int
    verdict: TurnVerdict


def verdict_of(judgement: Judgement) -> TurnVerdict:
    if judgement.loss > 0:
        return TurnVerdict.MISSED_WIN if judgement.is_forced_win else TurnVerdict.MISTAKE
    return TurnVerdict.BEST if judgement.after > judgement.other_chance else TurnVerdict.GOOD


def luck_by_turn(judged: Sequence[tuple[PlayedTurn, Judgement]]) -> dict[int, float]:
    """How far each draw moved its seat's chance. Brawl has no such figure, since its hands are open."""
    luck = {}
    for (earlier, before), (turn, judgement) in pairwise(judged):
        follows = earlier.move_index + len(earlier.moves) == turn.move_index
        if follows and turn.before.turn.drawn and not turn.before.options.draw_ahead:
            expected = before.after if team_of(earlier.seat) == team_of(turn.seat) else 1 - before.after
            luck[turn.move_index] = judgement.chance - expected
    return luck


def points_of(judged: Sequence[tuple[PlayedTurn, Judgement]], people: Collection[Seat]) -> list[ReviewCard]:
    """The three worst turns, the best one, and the draw if it decided. Rough judgements are left out."""
    judged = [(turn, judgement) for turn, judgement in judged if not judgement.is_rough]
    weights = {turn.move_index: 1 if turn.seat in people or not people else _A_BOTS_SHARE for turn, _ in judged}
    judgements = [judgement for _, judgement in judged]
    mistakes = sorted(
        (one for one in judgements if one.loss > 0),
        key=lambda one: -weights[one.move_index] * (one.loss + (_A_MISSED_WIN if one.is_forced_win else 0)),
    )
    points = [ReviewCard(one.move_index, verdict_of(one)) for one in mistakes[:TURNING_POINTS]]
    if best := [one for one in judgements if verdict_of(one) is TurnVerdict.BEST]:
        # A blow that ends the game is seldom hard to find.
        top = max(best, key=lambda one: (weights[one.move_index], not one.is_forced_win, one.after - one.other_chance))
        points.append(ReviewCard(top.move_index, TurnVerdict.BEST))
    luck = luck_by_turn(judged)
    luckiest = max(luck, key=lambda first: abs(luck[first]), default=None)
    if luckiest is not None and abs(luck[luckiest]) >= max([_A_TELLING_DRAW, *(one.loss for one in mistakes)]):
        points.append(ReviewCard(luckiest, TurnVerdict.DRAW))
    return points
