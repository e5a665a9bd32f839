"""Makes a person's choice in a Battle for them, if it cannot change the result."""

from game.arena.play.components.match import DisplayedState
from game.arena.play.system import System
from game.arena.rules.battle import position_key
from game.arena.rules.forecast import forecast
from game.arena.rules.outcomes import TooManyWaysError, outcomes
from game.arena.rules.state import State

_MOST_DECISIONS = 16
"""Few enough to try within a frame."""


class PointlessChoiceSystem(System):
    """Makes a person's choice in a Battle, if every option gives the same result."""

    def process(self) -> None:
        match = self.context.match
        decision = match.decision
        if decision is None or decision.seat not in self.context.seating.people:
            return
        displayed = self.world.singleton(DisplayedState)
        if displayed.checked_for_pointless != match.revision:
            displayed.checked_for_pointless = match.revision
            view = match.view()
            if view.step is not None and is_pointless(view):
                self.context.make_least_harmful_move(decision.seat)


def is_pointless(view: State) -> bool:
    """Whether every way of deciding ends the game with the same winner, or leaves the same position."""
    try:
        ends = [end for end, _line in outcomes(view, _MOST_DECISIONS)]
    except TooManyWaysError:
        bound = forecast(view, ticks=1)
        return view.battle is not None and (bound.is_won_by(0) or bound.is_won_by(1))
    return len({end.leader if end.actor is None else position_key(end) for end in ends}) == 1
