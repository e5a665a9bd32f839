"""Plays Brawl for bots, in real time and with their cursors."""

import random

from game.arena.bots.brawl_bot import BRAWL_SETTINGS, SECOND_TRY_SECONDS, difficulty_in_round, seconds_for_a_tile
from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Aim, BotAim, Round
from game.arena.play.brawl.guide import GUIDED_ROUNDS
from game.arena.play.system import System
from game.arena.rules.claims import plays_left, seen_by
from game.arena.rules.hexes import NEIGHBOURS, distance
from game.arena.rules.moves import Move, Verb
from game.arena.rules.tiles import team_of
from game.core.bots.worker import BotRequest
from game.core.difficulty import GENTLE
from game.shell.app import STEP

_MOST_STEPS = 8
"""A cursor needs about so many to take a tile and to carry it across the board."""


class BrawlBotSystem(System):
    """Asks each bot for its next tile, walks its cursor there, and places it once its time for that is up."""

    def process(self) -> None:
        for aim in aiming.aims(self.world):
            bot = self._difficulty_of(aim)
            if bot is None or not aim.is_on or aiming.is_done(self.world, aim):
                if aim.bot is not None:
                    aim.bot.answer.cancel()
                    aim.bot = None
            elif aim.bot is not None:
                self._go_on(aim, aim.bot, bot)
            elif self.world.singleton(Round).seconds - aim.seconds_left >= BRAWL_SETTINGS[bot].first_look:
                self._ask(aim, bot, seconds_for_a_tile(bot, random.Random(self._seed(aim))))

    def _difficulty_of(self, aim: Aim) -> str | None:
        bot = self.context.seating.players[aim.seat].bot
        view = aiming.view_of_round(self.world)
        is_guided = self.context.setup.is_guided and view.turn.number in GUIDED_ROUNDS
        return bot if bot is None or is_guided else difficulty_in_round(bot, view, team_of(aim.seat))

    def _seed(self, aim: Aim) -> str:
        return f"{self.context.match.seed} {aim.seat} {len(self.world.singleton(Round).claims)}"

    def _ask(self, aim: Aim, bot: str, seconds: float) -> None:
        view = seen_by(aim.seat, aiming.view_of_round(self.world), self.world.singleton(Round).claims)
        answer = self.context.bot_runner.ask(BotRequest(view, bot, self._seed(aim)))
        aim.bot = BotAim(answer, due=aim.seconds_left - seconds, pause=seconds / _MOST_STEPS)

    def _go_on(self, aim: Aim, plan: BotAim, bot: str) -> None:
        plan.wait -= STEP
        if plan.wait > 0 or not plan.answer.done():
            return
        move: Move = next(iter(plan.answer.result()), Move(Verb.END))
        if move.verb is Verb.END:
            aim.has_passed = True
        elif self._step_towards(aim, move):
            plan.wait = plan.pause
        elif self._is_due(aim, plan, bot):
            if move.cells[0] in aiming.open_cells(self.world, aim.seat):
                aim.wants_to_place = True
                aim.bot = None
            else:
                self._ask(aim, bot, SECOND_TRY_SECONDS)

    def _is_due(self, aim: Aim, plan: BotAim, bot: str) -> bool:
        """The gentle bot lets people be first, however long their round is, and then does not keep them waiting."""
        if bot != GENTLE:
            return aim.seconds_left <= plan.due
        seats = aiming.aims(self.world)
        if all(aiming.is_done(self.world, seats[seat]) for seat in self.context.seating.people):
            return True
        left = plays_left(aiming.view_of_round(self.world), self.world.singleton(Round).claims, aim.seat)
        return left > 1 and aim.seconds_left <= plan.due

    def _step_towards(self, aim: Aim, move: Move) -> bool:
        """Take one step of the cursor. False once only placing is left."""
        cursor = aim.seat_state.cursor
        hand = aiming.hand_of(self.world, aim)
        if hand[cursor.slot] is not move.kinds[0]:
            aim.held = None
            cursor.slot = next(slot for slot in aiming.open_slots(self.world, aim) if hand[slot] is move.kinds[0])
        elif aim.held is None:
            aiming.take(self.world, aim)
        elif cursor.cell != move.cells[0]:
            aiming.point_at(self.world, aim, min(NEIGHBOURS[cursor.cell], key=lambda c: distance(c, move.cells[0])))
        elif turns := ((move.facing or 0) - aim.seat_state.draft.facing) % move.kinds[0].distinct_facings:
            aiming.turn(aim, turns)
        else:
            return False
        return True
