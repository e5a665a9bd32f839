"""Runs the stages and the clock of a round of Brawl."""

import math
from collections.abc import Collection

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import URGENT_SECONDS, Aim, Round, RoundStage
from game.arena.play.brawl.guide import GUIDED_ROUNDS, LATER_SECONDS
from game.arena.play.components.match import Playback
from game.arena.play.selection import hex_cursor
from game.arena.play.system import System
from game.arena.rules.brawl import pressure
from game.arena.rules.claims import round_moves
from game.core.rules import Seat
from game.session.seating import Seating
from game.shell.app import STEP

_BEFORE_A_ROUND = 1.2
_WITH_NEWS = 3.0
"""Before a bout, a guided round and the first Pressure."""
_CLOSING = 0.8


class RoundClockSystem(System):
    """Begins each round, runs the seats' clocks, and hands the claims to the match when all are done."""

    def process(self) -> None:
        current = self.world.singleton(Round)
        match = self.context.match
        current.wait -= STEP
        if current.stage is RoundStage.BATTLE:
            if match.actor is not None and self.world.singleton(Playback).has_caught_up(match):
                self._begin(current)
        elif current.stage is RoundStage.AIMING:
            self._run(current)
        elif current.wait <= 0 and current.stage is RoundStage.GETTING_READY:
            current.stage = RoundStage.AIMING
            self.audio.play("your-turn")
            for device in self.context.seating.devices:
                device.rumble(0.4, 0.15)
        elif current.wait <= 0:
            for seat, moves in round_moves(match.view(), current.claims):
                match.submit(seat, moves)
            current.claims = []
            current.stage = RoundStage.BATTLE
            current.is_first = False

    def _begin(self, current: Round) -> None:
        view = aiming.view_of_round(self.world)
        current.stage = RoundStage.GETTING_READY
        guided = GUIDED_ROUNDS.get(view.turn.number) if self.context.setup.is_guided else None
        if self.context.setup.is_guided:
            current.seconds = guided.seconds if guided else LATER_SECONDS
        has_news = (current.is_first and not current.is_warm_up) or pressure(view) == 1 or guided
        current.wait = _WITH_NEWS if has_news else _BEFORE_A_ROUND
        self.audio.play("draw")
        for entity, aim in self.world.get_component(Aim):
            self.world.add_components(entity, Aim(aim.seat_state, current.seconds))
            aim.seat_state.cursor.slot = 0
            home = view.banner_cell(aim.seat) if current.corners is None else current.corners[aim.seat][0]
            hex_cursor.place_cursor(aim.seat_state.cursor, home or 0)

    def _run(self, current: Round) -> None:
        seats = aiming.aims(self.world)
        done = [aim.seat for aim in seats if aiming.is_done(self.world, aim) and not aim.wants_to_place]
        before = aiming.seconds_shown(seats)
        for aim in seats:
            had_to_wait = aim.waits_for is not None
            aim.waits_for = None if aim.seat in done else _holder_of_its_device(self.context.seating, aim.seat, done)
            aim.is_on = aim.seat not in done and aim.waits_for is None
            if aim.is_on and had_to_wait:
                aim.has_waited = True
                self.audio.play("your-turn")
            if aim.is_on:
                aim.seconds_left -= STEP
                # A tile that is still held goes down where it is.
                aim.wants_to_place |= aim.seconds_left <= 0 and aim.held is not None
            else:
                aim.held = None
        if len(done) == len(seats):
            current.stage = RoundStage.CLOSING
            current.wait = _CLOSING
        elif (left := aiming.seconds_shown(seats)) < URGENT_SECONDS and math.ceil(left) != math.ceil(before):
            self.audio.play("tick" if left > 0 else "time-up")


def _holder_of_its_device(seating: Seating, seat: Seat, done: Collection[Seat]) -> Seat | None:
    """Find the seat for which one must wait. Those who share a device take it in the order of their seats."""
    earlier = [other for other in seating.people if other < seat and other not in done]
    if seat not in seating.people or not earlier:
        return None
    holders = [
        next((other for other in earlier if device in seating.devices_of(other)), None)
        for device in seating.devices_of(seat)
    ]
    return next(iter(holders), earlier[0]) if None not in holders else None
