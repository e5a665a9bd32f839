"""Calls whoever must act, and runs their clock."""

from game.core.i18n import _
from game.session.turn_clock import TurnClock
from game.shell.app import STEP
from game.shell.lifetime import Lifetime
from game.the_monolith.bots.bot import plan
from game.the_monolith.play.components.effects import Call
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.system import System

_CALL_SECONDS = 1.2


class TurnCallSystem(System):
    """Tells a person that they must act: by their colour, their own sound and their pad."""

    def process(self) -> None:
        playback = self.playback
        seat = next((one.seat for one in self.seats if one.prompt), None)
        if seat is None or self.seats[seat].chosen:
            self.world.delete_all(Call)
        if seat is None or playback.called == (seat, playback.turns):
            return
        playback.called = seat, playback.turns
        self.world.delete_all(Call)
        self.world.create_entity(Call(seat), Lifetime(_CALL_SECONDS))
        self.audio.play(f"call-{seat + 1}")
        for device in self.context.seating.devices_of(seat):
            device.rumble(0.45, 0.25)
        clock = self.world.singleton(TurnClock)
        # A save may have left time on the clock for the first turn that is shown.
        is_resumed = clock.turn < 0 and clock.turn_left > 0
        clock.turn += 1
        clock.seat = seat
        clock.turn_left = clock.turn_left if is_resumed else self.context.setup.table.timer


class TurnTimerSystem(System):
    """Runs the clock of the person who must act. When it has run out, an easy bot finishes their turn."""

    def process(self) -> None:
        clock = self.world.singleton(TurnClock)
        seat_state = self.seats[clock.seat]
        if not self.context.setup.table.timer or seat_state.prompt is None or clock.turn < 0:
            return
        if clock.turn_left <= 0:
            self._time_out(seat_state)
            return
        if sound := clock.run(STEP):
            self.audio.play(sound)
        if clock.left <= 0:
            self.context.app.notify(_("{name} ran out of time").format(name=self.context.seating.name(clock.seat)))

    def _time_out(self, seat_state: SeatState) -> None:
        if self.world.get_component(Asking):
            seat_state.answered_day = self.playback.view.day
            self.world.delete_all(Asking)
        else:
            self.match.submit(seat_state.seat, plan(self.match.view(seat_state.seat), "easy", self.match.seed))
