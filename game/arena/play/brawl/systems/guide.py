"""Advises the people of a guided bout."""

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import NO_ADVICE, Advice, Aim, Round
from game.arena.play.brawl.guide import GUIDED_ROUNDS, advice_for
from game.arena.play.system import System
from game.arena.rules.tiles import team_of
from game.core.i18n import _


class GuideSystem(System):
    """Gives each person's `Aim` its `Advice`."""

    def process(self) -> None:
        if self.context.setup.is_guided:
            for aim in aiming.aims(self.world):
                self._advise(aim)

    def _advise(self, aim: Aim) -> None:
        claim = aiming.aimed_claim(self.world, aim)
        cause = claim, len(self.world.singleton(Round).claims)
        if (
            not aim.is_on
            or aim.seat not in self.context.seating.people
            or (claim is None and aiming.view_of_round(self.world).turn.number not in GUIDED_ROUNDS)
        ):
            aim.advice = NO_ADVICE
        elif claim is None:
            aim.advice = Advice(_("Take one more tile") if aim.placed else _("Take a tile"))
        elif cause != aim.advised_on:
            board = aiming.table_of(self.world, team_of(aim.seat)).board
            aim.advice = advice_for(board, claim, aiming.open_cells(self.world, aim.seat))
        aim.advised_on = cause
