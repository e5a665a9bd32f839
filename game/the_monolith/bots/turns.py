"""Chooses a seat's order or action."""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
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
from game.the_monolith.rules.state import USUAL_ACTIONS, State

_STOPS = (Verb.COMMIT, Verb.RELENT)
_POINTLESS = 0.08
_ORDER_AFTER_A_RAISE = 0.5
"""A raised bid wins only if the seat gives one more order."""
_CLOSE = 1.5
"""A line that seems so much worse than the best is looked at no further."""
_TRUST_IN_REPLIES = 0.6
"""Opponents may well reply otherwise, so the first judgement keeps the rest of the weight."""


def choose_order_or_action(
    view: State, decision: ChooseOrder | ChooseAction, skill: Skill, rng: random.Random, budget: Budget
) -> tuple[Move, ...]:
    judged = sorted(_judged(view, decision, skill), key=lambda one: -one.value)
    # A mistake may miss the best line, but takes none that is worse than stopping.
    floor = max((one.value for one in judged if one.line.moves[0].verb in _STOPS), default=-inf)
    useful = [one for one in judged if one.value > floor] or judged[:1]
    close = [one for one in useful[: skill.replies] if one.value > useful[0].value - _CLOSE]
    if len(close) > 1 and isinstance(decision, ChooseAction):
        looked_at = [_with_replies(one, decision, skill, budget) for one in close]
        useful = useful if budget.is_spent else looked_at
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
        value, line = finish(begun, evaluator, skill)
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


def _with_replies(first: Judged, decision: ChooseAction, skill: Skill, budget: Budget) -> Judged:
    """Judge an action also by the position after the rest of its turn, and a turn of each opponent."""
    state = first.line.state
    seat = decision.seat
    hasty = replace(skill, tries=1)
    rivals = state.clockwise_from(seat)[1:]
    actors = [seat] * (decision.left - 1) + [rival for rival in rivals for _ in range(USUAL_ACTIONS)]
    for actor in actors:
        if state.factions[actor].hearts_in_zones and not budget.is_spent:
            state = max(_judged(state, ChooseAction(actor, 1), hasty), key=lambda one: one.value).line.state
    later = Evaluator(state, seat, skill).value(state)
    return first._replace(value=first.value + _TRUST_IN_REPLIES * (later - first.value))
