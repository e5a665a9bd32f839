"""A match of the board game inside the shared match scene."""

from collections.abc import Generator

from game.arena.play.context import MatchContext
from game.arena.play.match import ArenaMatch, uses_decision_timer
from game.arena.play.match_world import MatchWorld
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.frame import draw_frame
from game.arena.play.render.panels.cards import subject_of
from game.arena.play.render.panels.tips import draw_tip
from game.arena.play.render.warm_up import warm_up_match
from game.arena.play.tip_scheduler import TipScheduler
from game.arena.rules.tiles import TileKind
from game.arena.screens.context import arena_settings, mode_of
from game.arena.screens.display_base import DisplayBase
from game.arena.screens.how_to_play import HowToPlay
from game.arena.screens.lobby.options import screen_row
from game.core.files.match_info import TimeLeft, milliseconds
from game.core.i18n import _
from game.core.rules import Seat
from game.session.match_setup import MatchResult, MatchSetup
from game.session.session import Session
from game.session.turn_clock import TurnClock
from game.shell.app import Scene
from game.shell.input.device import Device
from game.shell.ui.menu import Row

_SECONDS_A_TURN = 24


class ArenaMatchDisplay(DisplayBase):
    """Implements `MatchDisplay` for the board game, with its tips and its turn timer."""

    next_bout = None

    def __init__(self, session: Session, setup: MatchSetup, match: ArenaMatch) -> None:
        context = MatchContext(session.app, match, setup, session.bot_runner, has_finale=True)
        super().__init__(session, MatchWorld(context))
        self._tips = TipScheduler(self.world, session.profiles)
        if setup.position is not None and setup.position.time_left != TimeLeft():
            self._restore_clock(setup.position.time_left)

    @property
    def time_left(self) -> TimeLeft:
        if not self.context.timer:
            return TimeLeft()
        # The clock is only set once a turn has been shown to begin, so it may still be the last turn's.
        clock = self.clock
        return TimeLeft(
            turn=milliseconds(clock.turn_left) if clock.turn == self.match.view().turn.number else 0,
            decision=milliseconds(clock.decision_left) if clock.decision == len(self.match.moves) else 0,
        )

    @property
    def seats_to_act(self) -> list[Seat]:
        return [] if self.match.actor is None else [self.match.actor]

    @property
    def has_begun(self) -> bool:
        return bool(self.match.moves)

    @property
    def seconds_to_wind_up(self) -> float:
        return _SECONDS_A_TURN * (1 + len(self._setup.seating.people))

    def wind_up(self) -> str:
        """Every seat gets as many turns as the others. The turn that is on is not the last, so nobody is surprised."""
        first = self.match.opening.turn.number
        turns = len(self.match.opening.options.order)
        rounds = (self.match.view().turn.number + 1 - first) // turns + 1
        self.match.end_after(first + rounds * turns - 1)
        left = first + rounds * turns - self.match.view().turn.number
        return _("Time is nearly up. Turns until the Final Battle: {count}").format(count=left)

    @property
    def keeps_people_waiting(self) -> bool:
        return self.world.is_animating or self.world.displayed.view.actor not in self._setup.seating.people

    @property
    def result(self) -> MatchResult | None:
        return self._result_by_health() if self.match.actor is None else None

    def pause_rows(self) -> list[Row]:
        return [screen_row(self._setup.split, self._set_split)]

    def how_to_play(self) -> Scene:
        return HowToPlay(self._session)

    def step(self) -> None:
        super().step()
        self._tips.step(wanted=self._session.settings.tips)

    def _pictures(self, scratch: DrawContext) -> Generator[object, None, None]:
        return warm_up_match(scratch, self.world, self.context)

    def _draw_frame(self, draw: DrawContext) -> None:
        is_live = not draw.viewport.is_covered
        draw_frame(draw, self.world, self.context, live=is_live)
        if self._tips.shown is not None and is_live:
            has_twist = self.match.opening.options.twist is not None
            draw_tip(draw, *self._tips.shown, split=self._setup.split, has_twist=has_twist)

    def _kind_pointed_at(self, device: Device) -> TileKind | None:
        seat_state = self.world.seat_state_of(device)
        subject = subject_of(self.world, seat_state) if seat_state else None
        return subject.kind if subject else None

    def _set_split(self, split: bool) -> None:
        self._setup.split = split
        arena_settings(self._session).set_split(mode_of(self._setup.seating), split=split)
        self._session.settings_store.save()

    def _restore_clock(self, time_left: TimeLeft) -> None:
        view = self.match.view()
        clock = TurnClock(
            turn=view.turn.number,
            seat=view.turn.seat,
            turn_left=time_left.turn / 1000 or self.context.timer,
            decision=len(self.match.moves) if uses_decision_timer(view) else None,
            decision_left=time_left.decision / 1000 or self.context.timer,
        )
        self.world.replace_singleton(clock)
