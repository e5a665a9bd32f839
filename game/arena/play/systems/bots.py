"""Plays for bots, whose cursors act their moves out."""

from game.arena.play.components.match import BotTurn, Playback
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState
from game.arena.play.entities.queries import seat_states
from game.arena.play.selection.gestures import make_next_gesture
from game.arena.play.system import System
from game.arena.rules.moves import Verb
from game.session.weakened_bots import report_weakened_bots
from game.shell.app import STEP

_FIRST_PAUSE = 0.3
_SECONDS_BEFORE_CONFIRMING = 0.35
"""Before a move is committed, so that people see what it will be."""


class BotSystem(System):
    """Asks the bot of the acting seat for its moves, walks its cursor to each, and makes it."""

    def process(self) -> None:
        match = self.context.match
        playback = self.world.singleton(Playback)
        seat = match.actor
        bot = None if seat is None else self.context.seating.players[seat].bot
        for entity, bot_turn in self.world.get_component(BotTurn):
            if (bot_turn.seat, bot_turn.bot, bot_turn.moves_before) != (seat, bot, len(match.moves)):
                bot_turn.answer.cancel()
                self.world.delete_entity(entity)
        if seat is None or bot is None:
            return
        if not self.world.get_component(BotTurn):
            # It need not wait for the animation, which so hides most of its thinking.
            self.world.create_entity(
                BotTurn(
                    seat=seat, bot=bot, moves_before=len(match.moves), answer=self.context.ask(bot), wait=_FIRST_PAUSE
                )
            )
        elif playback.has_caught_up(match):
            self._act(seat_states(self.world)[seat], self.world.singleton(BotTurn), STEP * playback.speed)

    def _act(self, seat_state: SeatState, bot_turn: BotTurn, seconds: float) -> None:
        bot_turn.wait = max(0, bot_turn.wait) - seconds
        if not bot_turn.answer.done():
            return
        report_weakened_bots(self.context.app, self.context.bot_runner, self.context.seating)
        moves = bot_turn.answer.result()
        if not moves:
            self.context.make_least_harmful_move(seat_state.seat)
            return
        move = moves[bot_turn.made]
        if move.verb is Verb.HIDE:
            self._commit(seat_state, bot_turn)
        elif seat_state.choices.role is Role.PERFORM and seat_state.choices.cache_key is not None:
            while bot_turn.wait <= 0 and not bot_turn.aimed:
                pause = make_next_gesture(seat_state, move)
                bot_turn.aimed = pause is None
                bot_turn.wait = (
                    (_SECONDS_BEFORE_CONFIRMING if move.verb is not Verb.END else 0) if pause is None else pause
                )
            if bot_turn.wait <= 0:
                self._commit(seat_state, bot_turn)

    def _commit(self, seat_state: SeatState, bot_turn: BotTurn) -> None:
        match = self.context.match
        moves = bot_turn.answer.result()
        seat_state.await_choices()
        seat_state.cursor.awake = False
        if not match.submit(seat_state.seat, [moves[bot_turn.made]]):
            # Asking again would bring the same answer for ever.
            self.context.make_least_harmful_move(seat_state.seat)
        elif bot_turn.made + 1 < len(moves) and match.allows(seat_state.seat, moves[bot_turn.made + 1]):
            bot_turn.made = bot_turn.made + 1
            bot_turn.moves_before = len(match.moves)
            bot_turn.aimed = False
