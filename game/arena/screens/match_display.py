"""A match of Monolith Arena inside the shared match scene."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from pygame import FRect

from game.arena.play.components.scores import Score
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states, seat_stats, soonest_first
from game.arena.play.match import ArenaMatch, uses_decision_timer
from game.arena.play.match_world import MatchWorld
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.frame import draw_frame
from game.arena.play.render.panels.cards import subject_of
from game.arena.play.render.panels.tips import draw_tip
from game.arena.play.render.split_transition import SplitTransition
from game.arena.play.render.warm_up import warm_up_match
from game.arena.play.text.log_text import result_of
from game.arena.play.text.names import faction_name, short_name
from game.arena.play.tip_scheduler import TipScheduler
from game.arena.screens.codex.scene import Codex
from game.arena.screens.context import arena_settings, draw_context, mode_of, sprites_of
from game.arena.screens.lobby.options import screen_row
from game.core.files.match_info import TimeLeft
from game.core.i18n import _
from game.core.rules import Seat
from game.session.match_setup import MatchResult, MatchSetup
from game.session.session import Session
from game.session.turn_clock import TurnClock
from game.shell.app import Scene
from game.shell.draw.colours import PLAYERS
from game.shell.draw.viewport import Viewport
from game.shell.draw.warm_up import warm_up_drawing
from game.shell.input.confirm_guard import ConfirmGuard
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.ui.menu import Row


class ArenaMatchDisplay:
    """Implements `MatchDisplay`. It owns the match's world, and draws it with its tips."""

    def __init__(self, session: Session, setup: MatchSetup, match: ArenaMatch) -> None:
        self._session = session
        self._setup = setup
        self.match = match
        self.context = MatchContext(session.app, match, setup, session.bot_runner, has_finale=True)
        self.world = MatchWorld(self.context)
        self._tips = TipScheduler(self.world, session.progress)
        self._transition = SplitTransition()
        self._loading: Iterator[None] | None = None
        if setup.position is not None and setup.position.time_left != TimeLeft():
            self._restore_clock(setup.position.time_left)
        scratch = draw_context(session, Viewport.of(session.app.window.canvas()))
        self._warm_up = warm_up_match(scratch, self.world, self.context)
        session.app.warm_ups.appendleft(self._warm_up)

    @property
    def clock(self) -> TurnClock:
        return self.world.singleton(TurnClock)

    @property
    def time_left(self) -> TimeLeft:
        if not self.context.timer:
            return TimeLeft()
        # The clock is only set once a turn has been shown to begin, so it may still be the last turn's.
        clock = self.clock
        return TimeLeft(
            turn=_milliseconds(clock.turn_left) if clock.turn == self.match.view().turn.number else 0,
            decision=_milliseconds(clock.decision_left) if clock.decision == len(self.match.moves) else 0,
        )

    @property
    def seats_in_order(self) -> list[Seat]:
        return soonest_first(self.world.displayed.view)

    @property
    def keeps_people_waiting(self) -> bool:
        return self.world.is_animating or self.world.displayed.view.actor not in self._setup.seating.people

    @property
    def tension(self) -> float:
        return 1 - min(score.health / score.full for _entity, score in self.world.get_component(Score))

    @property
    def is_over(self) -> bool:
        return self.world.is_over

    @property
    def result(self) -> MatchResult | None:
        if not self.is_over or self.world.is_animating:
            return None
        view = self.world.displayed.view
        stats = seat_stats(self.world)
        return MatchResult(
            winner=view.leader,
            headline=result_of(view.leader, self._setup.seating),
            detail=_("Health {first} to {second}").format(first=max(view.health), second=min(view.health)),
            margin=max(view.health) - min(view.health),
            figures={
                _("Damage"): [seat.damage for seat in stats],
                _("Kills"): [seat.kills for seat in stats],
                _("Best Battle"): [seat.best_battle for seat in stats],
            },
        )

    def post(self, intent: Press | DirectionInput | Pointer) -> bool:
        return self.world.post(intent)

    def can_cancel(self, device: Device) -> bool:
        return self.world.can_cancel(device)

    def confirm_guard(self) -> ConfirmGuard:
        guards = (seat_state.inbox.guard for seat_state in seat_states(self.world))
        return replace(max(guards, key=attrgetter("ignore_confirm_for")))

    def pause_rows(self) -> list[Row]:
        return [screen_row(self._setup.split, self._set_split)]

    def codex(self, device: Device) -> Scene:
        seat_state = self.world.seat_state_of(device)
        subject = subject_of(self.world, seat_state) if seat_state else None
        self._session.app.notify("")
        # Its pages push the match's pictures out of the caches.
        self._loading = None
        return Codex(self._session, subject.kind if subject else None)

    def faction_name(self, seat: Seat) -> str:
        return short_name(self.match.opening.options.factions[seat])

    def draw_faction(self, viewport: Viewport, seat: Seat, area: FRect) -> None:
        faction = self.match.opening.options.factions[seat]
        emblem = sprites_of(self._session.pack).portrait(faction.banner, seat, viewport.px(34))
        viewport.picture(emblem, area.left + 28, area.centery)
        colour = PLAYERS[seat]
        viewport.text(faction_name(faction), area.left + 72, area.centery + 18, 26, colour, within=area.width - 72)

    def step(self) -> None:
        self.world.step()
        self._tips.step(wanted=self._session.settings.tips)
        self._update_transition(draw_context(self._session, self._session.app.viewport))

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport, between)
        if self._is_loading(viewport):
            draw.arena()
            return
        draw_frame(draw, self.world, self.context, live=not viewport.is_covered)
        if self._setup.split:
            self._transition.draw(draw, self.world.displayed)
        if self._tips.shown is not None and not viewport.is_covered:
            draw_tip(draw, *self._tips.shown, split=self._setup.split)

    def _is_loading(self, viewport: Viewport) -> bool:
        """Make some of the first frame's pictures, which are too many for one frame. True while more are due."""
        if self._loading is None:
            self._loading = warm_up_drawing(viewport, self._draw_frame)
        for _step in self._loading:
            viewport.budget.put_off += 1
            return True
        return False

    def _draw_frame(self, viewport: Viewport) -> None:
        draw_frame(draw_context(self._session, viewport), self.world, self.context, live=True)

    def close(self) -> None:
        self._warm_up.close()
        self.world.close()

    def _update_transition(self, last_frame: DrawContext) -> None:
        if self._setup.split:
            self._transition.update(last_frame, self.world.displayed)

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


def _milliseconds(seconds: float) -> int:
    """A save takes 0 for a clock that has not begun, so one that has run out keeps a millisecond."""
    return max(1, round(1000 * seconds))
