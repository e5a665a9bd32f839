"""The turn timer's state, which the game's systems run and the shared screens read."""

import math
from dataclasses import dataclass

from game.core.rules import Seat

_TICKING_FROM = 10


@dataclass
class TurnClock:
    """The seconds that are left for the turn, and for an open decision."""

    turn: int = -1
    """The number of the turn that it runs for, or -1 before the first."""
    seat: Seat = 0
    """Whose turn that is."""
    turn_left: float = 0
    decision: int | None = None
    """The number of moves before the open decision or step of the set-up, which has its own time."""
    decision_left: float = 0

    @property
    def left(self) -> float:
        return self.turn_left if self.decision is None else self.decision_left

    def run(self, seconds: float) -> str | None:
        """Take some time off. Gives the sound that is due: `time-up`, a `tick` of the last seconds, or none."""
        before = self.left
        if self.decision is None:
            self.turn_left -= seconds
        else:
            self.decision_left -= seconds
        if self.left <= 0:
            return "time-up"
        return "tick" if self.left < _TICKING_FROM and math.ceil(self.left) != math.ceil(before) else None
