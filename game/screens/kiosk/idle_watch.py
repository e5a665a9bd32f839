"""Notices that visitors have left."""

from collections import defaultdict

from game.core.rules import Seat
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.countdown import Countdown
from game.screens.kiosk.match import KioskMatch
from game.shell.app import STEP

_SECONDS_TO_ACT = 20
"""Waiting is not idling, so nobody is taken to have left a match who has not had this long to act in it."""


class IdleWatch:
    """Opens the countdown once the visitors have done nothing for too long."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._had_to_act = defaultdict[Seat, float](float)
        """For how many of the idle seconds each seat had to act."""

    def step(self) -> None:
        app = self._kiosk.session.app
        visit = self._kiosk.visit
        top = app.top
        if not visit.idle:
            self._had_to_act.clear()
        if isinstance(top, Countdown) or (isinstance(top, KioskMatch) and top.keeps_people_waiting):
            return
        visit.idle += STEP
        limit = self._kiosk.config.idle_seconds
        people = []
        if isinstance(top, KioskMatch):
            people = top.seating.people
            for seat in top.display.seats_to_act:
                self._had_to_act[seat] += STEP
        if visit.idle >= limit and all(self._had_to_act[seat] >= min(limit, _SECONDS_TO_ACT) for seat in people):
            app.push(Countdown(self._kiosk))
