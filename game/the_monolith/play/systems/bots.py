"""Plays for bots."""

from collections.abc import Sequence

from game.core.bots.runner import BotAnswer
from game.core.bots.worker import BotRequest
from game.core.rules import Seat
from game.session.weakened_bots import report_weakened_bots
from game.shell.app import STEP
from game.the_monolith.bots.bot import plan
from game.the_monolith.play.components.playback import BotTurn
from game.the_monolith.play.progress import has_caught_up
from game.the_monolith.play.system import System
from game.the_monolith.rules.moves import Move, Verb

_PAUSE = 0.3
_PAUSE_AFTER_A_PERSON = 0.9
"""Time in which they can take their move back with one press."""


class BotSystem(System):
    """Asks the acting seat's bot at once, so that it thinks while the last move is shown, and then makes its moves."""

    def process(self) -> None:
        seat = self.match.actor
        bot = None if seat is None else self.context.seating.players[seat].bot
        key = None if seat is None or bot is None else (seat, bot, self.match.revision)
        for entity, turn in self.world.get_component(BotTurn):
            if turn.key != key:
                turn.answer.cancel()
                self.world.delete_entity(entity)
        if key is None or (self.context.script is not None and not self.context.scripted_moves):
            return
        if not self.world.get_component(BotTurn):
            follows_a_person = self.match.history and self.context.is_person(self.match.history[-1].before.actor)
            self.world.create_entity(
                BotTurn(key, self._ask(key[0], key[1]), _PAUSE_AFTER_A_PERSON if follows_a_person else _PAUSE)
            )
        else:
            self._act(self.world.singleton(BotTurn))

    def _ask(self, seat: Seat, bot: str) -> BotAnswer:
        if scripted := self.context.scripted_moves:
            answer = BotAnswer()
            answer.set_result(list(scripted[:1]))
            return answer
        return self.context.bot_runner.ask(BotRequest(self.match.view(seat), bot, self.match.seed))

    def _act(self, turn: BotTurn) -> None:
        is_shown = has_caught_up(self.world, self.match)
        turn.wait -= STEP * self.playback.speed * is_shown
        if not turn.answer.done():
            return
        moves: Sequence[Move] = turn.answer.result()
        # A pause before these would give an objective away, so they are made before their time is shown.
        is_secret = bool(moves) and moves[0].verb in (Verb.SCORE, Verb.DONE)
        goes_on = bool(moves) and moves[0].verb in (Verb.STEP, Verb.DEPLOY)
        if not is_secret and not (is_shown and (goes_on or turn.wait <= 0)):
            return
        report_weakened_bots(self.context.app, self.context.bot_runner, self.context.seating)
        seat = turn.key[0]
        if not self.match.submit(seat, moves):
            # Asking again would bring the same answer for ever.
            self.match.submit(seat, plan(self.match.view(seat), "easy", self.match.seed))
