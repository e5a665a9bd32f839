"""Calls whoever must act, and runs their clock."""

import math

import esper

from game.arena.play.components import Announcement, Clock, Line, Log, Playback, Table
from game.arena.play.context import Context
from game.arena.play.stance import stances
from game.arena.play.systems.animation import announce
from game.arena.play.systems.placement import DEAF_SECONDS
from game.arena.play.world import the
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import Seat, team_of
from game.shell.app import STEP
from game.shell.colours import PLAYERS, WARNING
from game.shell.i18n import _

_CALL_SECONDS = 1.3
_TICKING_FROM = 10


class CallSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        table, playback = the(Table), the(Playback)
        view, seat = table.view, table.view.actor
        if playback.busy or seat is None:
            return
        # A seat's decision in its own turn, outside a Battle, follows from its own move and needs no call.
        interrupts = view.decision is not None and (seat != view.turn.seat or view.battle is not None)
        call = (seat, view.stage, view.turn.number, interrupts)
        if call != table.called:
            table.called = call
            for stance in stances():
                if team_of(stance.seat) != team_of(seat) and not interrupts:
                    stance.advice.ping = None
            if seat in self._context.seating.people:
                self._call(seat, view, interrupts=interrupts)
        if self._context.timer:
            self._run_clock(the(Clock), view, seat)

    def _call(self, seat: Seat, view: State, *, interrupts: bool) -> None:
        seating = self._context.seating
        if view.stage is not Stage.HIDING:
            words = _("{name} decides") if interrupts else _("{name} to move")
            announce(Announcement(words.format(name=seating.name(seat)), PLAYERS[seat], team_of(seat)), _CALL_SECONDS)
        self._context.app.audio.play("your-turn")
        for device in seating.devices_of(seat):
            device.rumble(0.8 if interrupts else 0.4, 0.25)
        if interrupts:
            # A press that was meant for a plan must not make the decision.
            stances()[seat].inbox.deaf = DEAF_SECONDS

    def _run_clock(self, clock: Clock, view: State, seat: Seat) -> None:
        seconds = self._context.timer
        if clock.turn != view.turn.number:
            clock.turn, clock.turn_left = view.turn.number, seconds
        apart = view.decision is not None or view.stage is not Stage.TURNS
        decision = len(self._context.match.moves) if apart else None
        if decision != clock.decision:
            if view.stage is not Stage.HIDING:
                clock.decision_left = seconds
            elif clock.decision is None:
                # All fill their Monoliths at once, on one clock.
                clock.decision_left = seconds * self._context.seating.most_on_one_device
            clock.decision = decision
        before = clock.left
        if seat not in self._context.seating.people or before <= 0:
            return
        if apart:
            clock.decision_left -= STEP
        else:
            clock.turn_left -= STEP
        if clock.left <= 0:
            words = _("{name} ran out of time").format(name=self._context.seating.name(seat))
            the(Log).lines.append(Line(words, WARNING))
            self._context.app.notify(words)
            self._context.app.audio.play("time-up")
        elif clock.left < _TICKING_FROM and math.ceil(clock.left) != math.ceil(before):
            self._context.app.audio.play("tick")
