"""Makes a person's choice in a Battle for them, if it cannot change the result."""

import esper

from game.arena.bots.bot import least_harmful
from game.arena.play.context import Context
from game.arena.rules.battle import position
from game.arena.rules.forecast import forecast
from game.arena.rules.outcomes import TooManyWaysError, outcomes
from game.arena.rules.state import State

_MOST_DECISIONS = 16
"""Few enough to try within a frame."""


class PointlessChoiceSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._judged: object = None

    def process(self) -> None:
        match = self._context.match
        decision = match.decision
        if decision is None or decision.seat not in self._context.seating.people:
            return
        if self._judged != (match, match.revision):
            self._judged = match, match.revision
            view = match.view()
            if view.step is not None and is_pointless(view):
                match.submit(decision.seat, [least_harmful(match.view(decision.seat), match.seed)])


def is_pointless(view: State) -> bool:
    """Whether every way of deciding ends the game with the same winner, or leaves the same position."""
    try:
        ends = [end for end, _line in outcomes(view, _MOST_DECISIONS)]
    except TooManyWaysError:
        bound = forecast(view, pieces=1)
        return view.battle is not None and (bound.is_won_by(0) or bound.is_won_by(1))
    return len({end.leader if end.actor is None else position(end) for end in ends}) == 1
