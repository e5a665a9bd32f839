"""Brawl's placement system: a placed tile claims its cell at once."""

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Aim, Round
from game.arena.play.components.effects import PopupKind
from game.arena.play.entities.effects import pop_up
from game.arena.play.system import System
from game.arena.rules.claims import Claim, with_claim
from game.arena.rules.reasons import Reason
from game.core.i18n import _
from game.shell.app import STEP
from game.shell.draw.colours import GOLD


class BrawlPlacementSystem(System):
    """Makes a claim for each seat that wants to place, or tells it why it cannot."""

    def process(self) -> None:
        # Lots are drawn between those who press in the same step, so that no seat is favoured.
        pressing = [aim for aim in aiming.aims(self.world) if aim.wants_to_place]
        self.context.match.rng.shuffle(pressing)
        for aim in pressing:
            aim.wants_to_place = False
            # When time is up, a tile over a taken cell slides to the nearest open one.
            cells = aiming.open_cells(self.world, aim.seat)
            if aim.seconds_left <= 0 and cells and aim.seat_state.cursor.cell not in cells:
                aiming.point_at(self.world, aim, aiming.nearest_open_cell(self.world, aim))
            if claim := aiming.aimed_claim(self.world, aim):
                self._place(aim, claim)
        for aim in aiming.aims(self.world):
            aim.seat_state.error.seconds -= STEP

    def _place(self, aim: Aim, claim: Claim) -> None:
        current = self.world.singleton(Round)
        view = aiming.view_of_round(self.world)
        if claim.cell not in aiming.open_cells(self.world, aim.seat):
            aim.seat_state.show_error(_((Reason.PIT if claim.cell in view.options.pits else Reason.TAKEN).value))
            self.audio.play("refuse")
            return
        before = current.claims
        is_a_race = not current.is_warm_up and aim.seconds_left > 0
        waiting = [other.seat for other in aiming.aims(self.world) if other.waits_for is not None]
        current.claims = with_claim(view, before, claim, waiting) if is_a_race else [*before, claim]
        aim.placed.append(aim.seat_state.cursor.slot)
        current.has_had_a_persons_tile |= aim.seat in self.context.seating.people
        aim.held = None
        aim.seat_state.cursor.slot = next(iter(aiming.open_slots(self.world, aim)), 0)
        aim.seat_state.error.seconds = 0
        self.audio.play("place")
        if current.claims[-1].is_entrenched:
            self.audio.play("entrench")
            for entrenched in (one for one in current.claims if one.is_entrenched):
                pop_up(self.world, PopupKind.RING, entrenched.cell, colour=GOLD)
        if device := aim.seat_state.hud.device:
            device.rumble(0.3, 0.08)
