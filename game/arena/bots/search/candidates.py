"""Which of many turns to try against the enemy's replies, and which to play."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable
from operator import itemgetter

from game.arena.bots.evaluation.evaluator import chance_of, score_of
from game.arena.bots.search.planner import Beam, Line
from game.arena.bots.search.replies import Replies
from game.core.bots.budget import Budget

_POOL = 12
"""For each line that is tried, so many are in the running."""
_FACINGS = 2
_EXPLORATION = 0.06
TRUST_IN_REPLIES = 0.75
_TRUST_IN_ANSWERS = 0.7
_CLOSE = 0.15
_HANDS_ANSWERED = 8
_MOST_CHECKED = 16
_CHECKING_BEAM = Beam(width=4, first=6, later=5)
_HANDS_CHECKED = 6
_NO_GAIN = 0.01


def best_against_replies(lines: list[Line], replies: Replies, tries: int, finalists: int, budget: Budget) -> Line:
    """Choose the turn that fares best against the enemy's replies. Close calls look one turn further."""
    ranked = _tried(lines, replies, tries, budget)
    close = [(score, line) for score, line in ranked[:finalists] if score > ranked[0][0] - _CLOSE]
    rethought = [
        (chance_of(score) + _TRUST_IN_ANSWERS * replies.gain_from_answers(line, _HANDS_ANSWERED), line)
        for score, line in close
        if len(close) > 1 and not budget.is_spent
    ]
    return max(rethought or ranked or [(0, lines[0])], key=itemgetter(0))[1]


def best_last_turn(lines: list[Line], replies: Replies, tries: int, budget: Budget) -> Line:
    """Choose a last turn that an enemy's follows. One overlooked reply loses the game, so the best are checked."""
    best = -math.inf, lines[0]
    tried = [(replies.chance_after_replies(line), line) for _, line in _tried(lines, replies, tries, budget)]
    for chance, line in sorted(tried, key=itemgetter(0), reverse=True)[:_MOST_CHECKED]:
        if chance < best[0] + _NO_GAIN or (budget.is_spent and best[0] > -math.inf):
            break
        checked = replies.chance_after_full_replies(line, _CHECKING_BEAM, _HANDS_CHECKED)
        best = max(best, (checked, line), key=itemgetter(0))
    return best[1]


def limit_facing_variants(lines: list[Line], count: int) -> list[Line]:
    """The first lines, with few that differ only in facings."""
    chosen = []
    variants = Counter[Hashable]()
    for line in lines:
        variants[parts := frozenset(_parts_of(line))] += 1
        if variants[parts] <= _FACINGS:
            chosen.append(line)
            if len(chosen) == count:
                break
    return chosen


def _parts_of(line: Line) -> list[Hashable]:
    return [move[:3] for move in line.moves]


def _tried(lines: list[Line], replies: Replies, tries: int, budget: Budget) -> list[tuple[float, Line]]:
    """Try some lines against the replies, and list them with their corrected scores, best first.

    A move that fared better or worse than its score promised will do so in other lines too, so each try teaches.
    """
    pool = [(line, _parts_of(line)) for line in limit_facing_variants(lines, _POOL * tries)]
    surprises: defaultdict[Hashable, list[float]] = defaultdict(list)
    tried: list[tuple[float, float, Line]] = []

    while pool and len(tried) < tries and not budget.is_spent:
        usual = sum(surprise for _, surprise, _ in tried) / max(1, len(tried))
        bonuses = {
            part: (sum(seen) - usual * len(seen)) / (len(seen) + 1) + _EXPLORATION / math.sqrt(1 + len(seen))
            for part, seen in surprises.items()
        }
        promise = [
            line.score + sum([bonuses.get(part, _EXPLORATION) for part in parts]) * 1.5 / max(2, len(parts))
            for line, parts in pool
        ]
        line, parts = pool.pop(promise.index(max(promise)) if tried else 0)
        surprise = score_of(replies.chance_after_replies(line)) - line.score
        tried.append((line.score + TRUST_IN_REPLIES * surprise, surprise, line))
        for part in parts:
            surprises[part].append(surprise)
    return sorted(((score, line) for score, _, line in tried), key=itemgetter(0), reverse=True)
