"""Calls whoever must act, by an announcement, a sound and a rumble."""

from game.arena.play.components.effects import Announcement
from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.entities.effects import announce
from game.arena.play.entities.queries import seat_states
from game.arena.play.system import System
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import PLAYERS
from game.shell.input.confirm_guard import IGNORE_CONFIRM_SECONDS

_CALL_SECONDS = 1.3


class TurnCallSystem(System):
    """Tells a person that they must act."""

    def process(self) -> None:
        displayed = self.world.singleton(DisplayedState)
        playback = self.world.singleton(Playback)
        view = displayed.view
        seat = displayed.view.actor
        if playback.busy or seat is None:
            return
        # A seat's decision in its own turn, outside a Battle, follows from its own move and needs no call.
        interrupts = view.decision is not None and (seat != view.turn.seat or view.battle is not None)
        call = (seat, view.game_phase, view.turn.number, interrupts)
        if call != displayed.called:
            displayed.called = call
            for seat_state in seat_states(self.world):
                if team_of(seat_state.seat) != team_of(seat) and not interrupts:
                    seat_state.suggestion.ping = None
            if seat in self.context.seating.people:
                self._call(seat, view, interrupts=interrupts)

    def _call(self, seat: Seat, view: State, *, interrupts: bool) -> None:
        seating = self.context.seating
        if view.game_phase is not GamePhase.HIDING:
            words = _("{name} decides") if interrupts else _("{name} to move")
            announce(
                self.world,
                Announcement(words.format(name=seating.name(seat)), PLAYERS[seat], team_of(seat)),
                _CALL_SECONDS,
            )
        self.audio.play("your-turn")
        for device in seating.devices_of(seat):
            device.rumble(0.8 if interrupts else 0.4, 0.25)
        if interrupts:
            # A press that was meant for a plan must not make the decision.
            seat_states(self.world)[seat].inbox.guard.ignore_confirm_for = IGNORE_CONFIRM_SECONDS
