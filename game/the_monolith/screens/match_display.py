"""A match of The Monolith inside the shared match scene."""

from pygame import FRect

from game.core.files.match_info import TimeLeft, milliseconds
from game.core.i18n import _
from game.core.rules import Seat
from game.session.match_setup import MatchResult, MatchSetup
from game.session.session import Session
from game.session.turn_clock import TurnClock
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.draw.warm_up import FirstFrame
from game.shell.input.confirm_guard import ConfirmGuard, longest_of
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.ui.menu import Row
from game.the_monolith.play.components.seat import seat_states
from game.the_monolith.play.context import MonolithMatch
from game.the_monolith.play.render.draw_context import SEATS
from game.the_monolith.play.render.frame import draw_frame
from game.the_monolith.play.tally import result_of
from game.the_monolith.play.targets import CardTarget, SeatTarget
from game.the_monolith.rules.state import Phase
from game.the_monolith.screens.codex import Codex
from game.the_monolith.screens.context import draw_context, open_world
from game.the_monolith.screens.how_to_play import HowToPlay

_SHARE_OF_A_DAY = {Phase.SET_UP: 0, Phase.ORDER: 0.2, Phase.ACTION: 1, Phase.REST: 0.6, Phase.OVER: 0}


class MonolithMatchDisplay:
    """Implements `MatchDisplay`. It owns the match's world."""

    next_bout = None
    seconds_to_wind_up = 240

    def __init__(self, session: Session, setup: MatchSetup, match: MonolithMatch) -> None:
        self._session = session
        self._setup = setup
        self.match = match
        self.world = open_world(session, setup, match)
        self._first_frame = FirstFrame(lambda part: draw_frame(draw_context(session, part), self.world))
        if setup.position is not None:
            self.clock.turn_left = setup.position.time_left.turn / 1000

    @property
    def clock(self) -> TurnClock:
        return self.world.singleton(TurnClock)

    @property
    def time_left(self) -> TimeLeft:
        acting = self.world.acting
        is_running = self._setup.table.timer and acting is not None and acting.seat == self.match.actor
        return TimeLeft(milliseconds(self.clock.turn_left)) if is_running else TimeLeft()

    @property
    def seats_in_order(self) -> list[Seat]:
        return self.world.seats_in_order

    @property
    def seats_to_act(self) -> list[Seat]:
        return [] if self.match.actor is None else [self.match.actor]

    @property
    def has_begun(self) -> bool:
        return bool(self.match.moves)

    def wind_up(self) -> str:
        view = self.match.view()
        # As a Rest Phase begins, it is settled whether another Day follows.
        days = min(view.days, max(1, view.day + (view.phase is Phase.REST)))
        self.match.amend(lambda state: setattr(state, "days", days))
        return _("Time is nearly up. Day {day} is the last.").format(day=days)

    @property
    def keeps_people_waiting(self) -> bool:
        return self.world.acting is None

    @property
    def tension(self) -> float:
        view = self.world.playback.view
        return (view.day - 1 + _SHARE_OF_A_DAY[view.phase]) / view.days

    @property
    def is_over(self) -> bool:
        return self.world.playback.is_over

    @property
    def result(self) -> MatchResult | None:
        if self.match.actor is not None:
            return None
        return result_of(self.match.view(), self.match.events, self.world.context.names)

    @property
    def has_shown_the_end(self) -> bool:
        return self.is_over and self.world.has_caught_up

    def post(self, intent: Press | DirectionInput | Pointer) -> bool:
        return self.world.post(intent)

    def can_cancel(self, device: Device) -> bool:
        return self.world.can_cancel(device)

    def confirm_guard(self) -> ConfirmGuard:
        return longest_of(one.guard for one in seat_states(self.world))

    def pause_rows(self) -> list[Row]:
        return []

    def how_to_play(self) -> Scene:
        return HowToPlay(self._session)

    def codex(self, device: Device) -> Scene:
        self._first_frame.forget()
        seat_state = self.world.seat_state_of(device)
        match seat_state and seat_state.cursor.target:
            case CardTarget(card):
                return Codex(self._session, card)
            case SeatTarget(seat):
                return Codex(self._session, self.world.playback.view.factions[seat].shaman)
        return Codex(self._session)

    def faction_name(self, seat: Seat) -> str:
        shaman = self.world.playback.view.factions[seat].shaman
        return _(shaman.name) if shaman else _("Shaman")

    def draw_faction(self, viewport: Viewport, seat: Seat, area: FRect) -> None:
        shaman = self.world.playback.view.factions[seat].shaman
        portrait = f"shamans/{shaman.id if shaman else 'fallback'}"
        draw_context(self._session, viewport).icon(portrait, area.left + 28, area.centery, 70)
        name = self.faction_name(seat)
        viewport.text(name, area.left + 72, area.centery + 18, 26, SEATS[seat], within=area.width - 72)

    def step(self) -> None:
        self.world.step()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport, between, self.world.playback.speed)
        if self._first_frame.is_loading(viewport):
            draw.ground()
        else:
            draw_frame(draw, self.world)

    def close(self) -> None:
        self.world.close()
