"""What the displays of the board game and of Brawl have in common."""

from collections.abc import Generator
from functools import cached_property

from pygame import FRect

from game.arena.play.components.scores import Score
from game.arena.play.entities.queries import seat_states, soonest_first
from game.arena.play.feats import BEST_BATTLE, DAMAGE, KILLS, Feats, feats_of
from game.arena.play.match_world import MatchWorld
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.split_transition import SplitTransition
from game.arena.play.text.awards import awards_for
from game.arena.play.text.log_text import result_of
from game.arena.play.text.names import faction_name, short_name
from game.arena.rules.tiles import TileKind
from game.arena.screens.codex.scene import Codex
from game.arena.screens.context import draw_context, sprites_of
from game.core.i18n import _
from game.core.rules import Seat, Team
from game.session.match_setup import MatchResult
from game.session.session import Session
from game.session.turn_clock import TurnClock
from game.shell.app import Scene
from game.shell.draw.colours import PLAYERS
from game.shell.draw.viewport import Viewport
from game.shell.draw.warm_up import FirstFrame
from game.shell.input.confirm_guard import ConfirmGuard, longest_of
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press


class DisplayBase:
    """The part of `MatchDisplay` that is the same for both. It owns the match's world."""

    def __init__(self, session: Session, world: MatchWorld) -> None:
        self._session = session
        self.world = world
        self.context = world.context
        self.match = world.context.match
        self._setup = world.context.setup
        self._transition = SplitTransition()
        self._first_frame = FirstFrame(lambda part: self._draw_frame(draw_context(session, part)))
        self._warm_up = self._pictures(draw_context(session, Viewport.of(session.app.window.canvas())))
        session.app.warm_ups.appendleft(self._warm_up)

    def _pictures(self, scratch: DrawContext) -> Generator[object, None, None]:
        """Make pictures ahead of need."""
        raise NotImplementedError

    def _draw_frame(self, draw: DrawContext) -> None:
        raise NotImplementedError

    def _kind_pointed_at(self, device: Device) -> TileKind | None:
        raise NotImplementedError

    @property
    def clock(self) -> TurnClock:
        return self.world.singleton(TurnClock)

    @property
    def seats_in_order(self) -> list[Seat]:
        return soonest_first(self.world.displayed.view)

    @property
    def tension(self) -> float:
        return 1 - min(score.health / score.full for _entity, score in self.world.get_component(Score))

    @property
    def is_over(self) -> bool:
        return self.world.is_over

    @property
    def has_shown_the_end(self) -> bool:
        return self.is_over and not self.world.is_animating

    @cached_property
    def feats(self) -> Feats:
        """Ask for them only once the last move is made."""
        bouts = self._setup.bouts
        return feats_of(self.match.opening, self.match.events, bouts.figures if bouts else {})

    def _result_by_health(self) -> MatchResult:
        view = self.match.view()
        detail = _("Health {first} to {second}").format(first=max(view.health), second=min(view.health))
        return self._result_for(view.leader, detail, max(view.health) - min(view.health))

    def _result_for(self, winner: Team | None, detail: str, margin: int) -> MatchResult:
        return MatchResult(
            winner=winner,
            headline=result_of(winner, self._setup.seating),
            detail=detail,
            margin=margin,
            figures={
                _("Damage"): self.feats[DAMAGE],
                _("Kills"): self.feats[KILLS],
                _("Best Battle"): self.feats[BEST_BATTLE],
            },
            awards=awards_for(self.feats, self.match.view(), winner, self._setup.seating.people),
        )

    def post(self, intent: Press | DirectionInput | Pointer) -> bool:
        return self.world.post(intent)

    def can_cancel(self, device: Device) -> bool:
        return self.world.can_cancel(device)

    def confirm_guard(self) -> ConfirmGuard:
        return longest_of(seat_state.inbox.guard for seat_state in seat_states(self.world))

    def codex(self, device: Device) -> Scene:
        self._session.app.notify("")
        self._first_frame.forget()
        return Codex(self._session, self._kind_pointed_at(device))

    def faction_name(self, seat: Seat) -> str:
        return short_name(self.match.opening.options.factions[seat])

    def draw_faction(self, viewport: Viewport, seat: Seat, area: FRect) -> None:
        faction = self.match.opening.options.factions[seat]
        emblem = sprites_of(self._session.pack).portrait(faction.banner, seat, viewport.px(34))
        viewport.picture(emblem, area.left + 28, area.centery)
        name, shorter = faction_name(faction), short_name(faction)
        viewport.text(
            name, area.left + 72, area.centery + 18, 26, PLAYERS[seat], within=area.width - 72, shorter=shorter
        )

    def step(self) -> None:
        self.world.step()
        if self._setup.split:
            self._transition.update(draw_context(self._session, self._session.app.viewport), self.world.displayed)

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self._session, viewport, between)
        if self._first_frame.is_loading(viewport):
            draw.arena()
            return
        self._draw_frame(draw)
        if self._setup.split:
            self._transition.draw(draw, self.world.displayed)

    def close(self) -> None:
        self._warm_up.close()
        self.world.close()
