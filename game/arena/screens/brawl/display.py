"""A bout of Brawl inside the shared match scene."""

from collections.abc import Generator
from dataclasses import replace
from functools import cached_property

from game.arena.play.brawl import aiming
from game.arena.play.brawl.render.frame import draw_frame
from game.arena.play.brawl.render.warm_up import warm_up_bout
from game.arena.play.brawl.world import BrawlWorld
from game.arena.play.context import MatchContext
from game.arena.play.match import ArenaMatch
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.tiles import TileKind
from game.arena.screens.dealer import Dealer
from game.arena.screens.display_base import DisplayBase
from game.arena.screens.how_to_play import BRAWL_STEPS, HowToPlay
from game.core.files.match_info import Bouts, TimeLeft
from game.core.i18n import _
from game.core.rules import Seat
from game.session.match_setup import MatchResult, MatchSetup
from game.session.session import Session
from game.shell.app import Scene
from game.shell.input.device import Device
from game.shell.ui.menu import Row


class BrawlDisplay(DisplayBase):
    """Implements `MatchDisplay` for one bout. As that ends, it deals the next."""

    time_left = TimeLeft()
    seconds_to_wind_up = 44

    def __init__(self, session: Session, setup: MatchSetup, match: ArenaMatch, dealer: Dealer) -> None:
        self._dealer = dealer
        _choose_layout(setup)
        self._brawl = BrawlWorld(MatchContext(session.app, match, setup, session.bot_runner))
        super().__init__(session, self._brawl)

    @property
    def seats_to_act(self) -> list[Seat]:
        return [aim.seat for aim in aiming.aims(self.world) if aim.is_on]

    @property
    def has_begun(self) -> bool:
        return self._brawl.round.has_had_a_persons_tile

    def wind_up(self) -> str:
        self.match.end_after(aiming.view_of_round(self.world).turn.number + 1)
        return _("Time is nearly up. One more round follows.")

    @property
    def keeps_people_waiting(self) -> bool:
        return not any(aim.is_on for aim in aiming.aims(self.world) if aim.seat in self._setup.seating.people)

    @cached_property
    def _bouts_after(self) -> Bouts | None:
        """Ask for it only once the last move is made."""
        bouts = self._setup.bouts
        return bouts and bouts.after(self.match.view().leader, self.feats)

    @cached_property
    def _following(self) -> MatchSetup | None:
        bouts = self._bouts_after
        if bouts is None or bouts.is_decided:
            return None
        position = self._dealer.next_bout(self._setup.rules, self.match.opening, bouts)
        return replace(self._setup, position=position, bouts=bouts)

    @property
    def next_bout(self) -> MatchSetup | None:
        return self._following if self.match.actor is None else None

    @property
    def result(self) -> MatchResult | None:
        if self.match.actor is not None or self.next_bout is not None:
            return None
        bouts = self._bouts_after
        if bouts is None or bouts.to_win == 1:
            return self._result_by_health()
        detail = _("Bouts {first} to {second}").format(first=max(bouts.won), second=min(bouts.won))
        return self._result_for(bouts.leader, detail, max(bouts.won) - min(bouts.won))

    def pause_rows(self) -> list[Row]:
        return []

    def how_to_play(self) -> Scene:
        return HowToPlay(self._session, BRAWL_STEPS)

    def step(self) -> None:
        _choose_layout(self._setup)
        # Only the last bout has a finale, so that the next one comes quickly.
        self.context.has_finale = self.next_bout is None
        super().step()

    def _pictures(self, scratch: DrawContext) -> Generator[object, None, None]:
        return warm_up_bout(scratch, self.world, self.context)

    def _draw_frame(self, draw: DrawContext) -> None:
        draw_frame(draw, self.world, self.context)

    def _kind_pointed_at(self, device: Device) -> TileKind | None:
        seat_state = self.world.seat_state_of(device)
        hand = self.world.displayed.view.hands[seat_state.seat] if seat_state else ()
        return next(iter(hand[seat_state.cursor.slot :]), None) if seat_state else None


def _choose_layout(setup: MatchSetup) -> None:
    """Teams and rivals need a viewport each. Seats can change hands in a bout."""
    setup.split = setup.seating.has_allies or setup.seating.has_rivals
