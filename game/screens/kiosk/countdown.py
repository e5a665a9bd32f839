"""Notices that visitors have left, and counts down to a reset."""

import math
from collections import defaultdict

from game.core.i18n import _
from game.core.rules import Seat
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.quick_match import QuickMatch
from game.shell.app import STEP, Scene
from game.shell.draw.colours import ALERT_TINT, BEHIND_A_DIALOG, GOLD, WARNING
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets

_CALL_SECONDS = 20
"""Waiting is not idling, so nobody is taken to have left a match who has not had this long to act in it."""


class IdleWatch:
    """Opens the countdown once the visitors have done nothing for too long."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._called = defaultdict[Seat, float](float)
        """For how many of the idle seconds each seat had to act."""

    def step(self) -> None:
        app = self._kiosk.session.app
        visit = self._kiosk.visit
        top = app.top
        if not visit.idle:
            self._called.clear()
        if isinstance(top, Countdown) or (isinstance(top, QuickMatch) and top.keeps_people_waiting):
            return
        visit.idle += STEP
        limit = self._kiosk.config.idle_seconds
        people = []
        if isinstance(top, QuickMatch):
            people = top.seating.people
            for seat in top.display.seats_to_act:
                self._called[seat] += STEP
        if visit.idle >= limit and all(self._called[seat] >= min(limit, _CALL_SECONDS) for seat in people):
            app.push(Countdown(self._kiosk))


class Countdown(Scene):
    """Asks whether anybody is still there."""

    opaque = False

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self.left = float(kiosk.config.countdown_seconds)

    def update(self) -> None:
        before = self.left
        self.left = self.left - STEP
        if self.left <= 0:
            self._kiosk.navigator.reset()
        elif math.ceil(self.left) != math.ceil(before):
            self._kiosk.session.app.audio.play("tick")

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(BEHIND_A_DIALOG)
        widgets.panel(viewport, around(MIDDLE_X, 520, 1100, 520), WARNING, ALERT_TINT)
        widgets.heading(viewport, _("Still there?"), 350, 84, 1020)
        viewport.text(str(math.ceil(self.left)), MIDDLE_X, 530, 220, face=Face.TITLE, align=CENTRE)
        viewport.text(_("Press any button to play on"), MIDDLE_X, 700, 48, GOLD, align=CENTRE, within=1020)
