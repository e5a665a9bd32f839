"""Chooses a seat's order or action."""

import random
from collections import defaultdict
from collections.abc import Iterator
from math import inf

from game.core.bots.budget import Budget
from game.the_monolith.bots.actions import action_lines
from game.the_monolith.bots.evaluator import Evaluator
from game.the_monolith.bots.lines import Judged, Line, finish, start_at
from game.the_monolith.bots.orders import answers_to_bids, order_lines
from game.the_monolith.bots.skills import Skill
from game.the_monolith.rules.action_phase import ChooseAction
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.order_phase import AnswerBids, ChooseOrder
from game.the_monolith.rules.state import State

_STOPS = (Verb.COMMIT, Verb.RELENT)
_POINTLESS = 0.08
_ORDER_AFTER_A_RAISE = 0.5
"""A raised bid wins only if the seat gives one more order."""
_SAME_TURN = 0.95
_NEXT_TURN = 0.7
"""The shares of a later gain that count."""


def choose_order_or_action(
    view: State, decision: ChooseOrder | ChooseAction, skill: Skill, rng: random.Random, budget: Budget
) -> tuple[Move, ...]:
    judged = sorted(_judged(view, decision, skill), key=lambda one: -one.value)
    if skill.follow_ups:
        looked_at = [_with_follow_up(one, decision, skill, budget) for one in judged[: skill.follow_ups]]
        judged = judged if budget.is_spent else looked_at
    # A mistake may miss the best line, but takes none that is worse than stopping.
    floor = max((one.value for one in judged if one.line.moves[0].verb in _STOPS), default=-inf)
    useful = [one for one in judged if one.value > floor] or [max(judged, key=lambda one: one.value)]
    errors = defaultdict[Move, float](lambda: _error(skill, rng))
    return max(useful, key=lambda one: one.value + errors[one.line.moves[0]]).line.moves


def choose_answer(view: State, decision: AnswerBids, skill: Skill, rng: random.Random) -> tuple[Move, ...]:
    evaluator = Evaluator(view, decision.seat, skill)
    lines = answers_to_bids(start_at(view, decision))
    return max(lines, key=lambda line: evaluator.value(line.state) - _effort(line, skill) + _error(skill, rng)).moves


def _judged(state: State, decision: ChooseOrder | ChooseAction, skill: Skill) -> Iterator[Judged]:
    """Judge each line by what it gains."""
    evaluator = Evaluator(state, decision.seat, skill)
    before = evaluator.value(state)
    if isinstance(decision, ChooseOrder):
        lines = order_lines(start_at(state, decision), evaluator, skill)
    else:
        lines = action_lines(start_at(state, ChooseAction(decision.seat, left=1)), evaluator, skill)
    for begun in lines:
        value, line = finish(begun, evaluator)
        yield Judged(value - before - _effort(line, skill), line)


def _effort(line: Line, skill: Skill) -> float:
    """Give what a line must gain over doing nothing."""
    verb = line.moves[0].verb
    if verb is Verb.RAISE:
        return _ORDER_AFTER_A_RAISE
    if verb in (Verb.MARCH, Verb.SHAMAN):
        return skill.weights.restlessness
    return _POINTLESS if verb in (Verb.MANEUVER, Verb.SACRIFICE) else 0


def _error(skill: Skill, rng: random.Random) -> float:
    return skill.noise * (rng.random() - rng.random())


def _with_follow_up(first: Judged, decision: ChooseOrder | ChooseAction, skill: Skill, budget: Budget) -> Judged:
    """Add what the best next order or action gains."""
    state = first.line.state
    faction = state.factions[decision.seat]
    is_order = isinstance(decision, ChooseOrder)
    if budget.is_spent or (faction.committed if is_order else not faction.hearts_in_zones):
        return first
    share = _SAME_TURN if isinstance(decision, ChooseAction) and decision.left > 1 else _NEXT_TURN
    return first._replace(value=first.value + share * max(one.value for one in _judged(state, decision, skill)))
