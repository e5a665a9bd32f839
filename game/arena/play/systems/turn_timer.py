"""The turn timer system."""

from game.arena.play.components.match import DisplayedState, Log, LogLine, Playback
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState, discards_for
from game.arena.play.entities.queries import seat_states
from game.arena.play.match import uses_decision_timer
from game.arena.play.system import System
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.core.i18n import _
from game.core.rules import Seat
from game.session.turn_clock import TurnClock
from game.shell.app import STEP
from game.shell.draw.colours import WARNING


class TurnTimerSystem(System):
    """Runs the clock of the person who must act, and moves for them when it has run out."""

    def process(self) -> None:
        view = self.world.singleton(DisplayedState).view
        seat = view.actor
        if (
            seat is None
            or not self.context.timer
            or not self.world.singleton(Playback).has_caught_up(self.context.match)
        ):
            return
        clock = self.world.singleton(TurnClock)
        self._set_clock(clock, view)
        if seat not in self.context.seating.people:
            return
        if clock.left > 0:
            self._run_clock(clock, seat)
        else:
            self._time_out(seat_states(self.world)[seat])

    def _set_clock(self, clock: TurnClock, view: State) -> None:
        """Give a new turn, decision or step of the set-up its time."""
        seconds = self.context.timer
        if clock.turn != view.turn.number:
            clock.turn = view.turn.number
            clock.seat = view.turn.seat
            clock.turn_left = seconds
        decision = len(self.context.match.moves) if uses_decision_timer(view) else None
        if decision != clock.decision:
            if view.game_phase is not GamePhase.HIDING:
                clock.decision_left = seconds
            elif clock.decision is None:
                # All fill their Monoliths at once, on one clock.
                clock.decision_left = seconds * self.context.seating.most_on_one_device
            clock.decision = decision

    def _run_clock(self, clock: TurnClock, seat: Seat) -> None:
        if sound := clock.run(STEP):
            self.audio.play(sound)
        if clock.left <= 0:
            words = _("{name} ran out of time").format(name=self.context.seating.name(seat))
            self.world.singleton(Log).lines.append(LogLine(words, WARNING))
            self.context.app.notify(words)

    def _time_out(self, seat_state: SeatState) -> None:
        """Move for a person. A move of theirs that only waits for its discard stands, and so does the offer."""
        offer = seat_state.hiding.offer
        if offer is not None and self.world.singleton(DisplayedState).view.game_phase is GamePhase.HIDING:
            self.context.match.submit(seat_state.seat, [offer])
            return
        pending = seat_state.draft.pending
        if not pending or seat_state.choices.role is not Role.ACT:
            self.context.make_least_harmful_move(seat_state.seat)
            return
        spare = discards_for(seat_state)
        under_cursor = seat_state.hand[seat_state.cursor.slot :][:1]
        kind = next(kind for kind in (*under_cursor, *spare) if kind in spare)
        self.context.match.submit(seat_state.seat, [Move(Verb.DISCARD, (kind,)), *pending])
        seat_state.clear()
