"""Plays for bots, whose cursors act their moves out, and for people whose time has run out."""

import esper

from game.arena.bots.bot import least_harmful
from game.arena.play.components import Clock, Playback, Thinking
from game.arena.play.context import Context
from game.arena.play.cursors import Role
from game.arena.play.gestures import gesture
from game.arena.play.stance import Stance, discards_for, stances
from game.arena.play.world import the
from game.arena.rules.moves import Move, Verb
from game.arena.rules.tiles import Seat
from game.shell.app import STEP
from game.shell.i18n import _

_FIRST_PAUSE = 0.3
_LAST_LOOK = 0.35
"""Before a move is committed, so that people see what it will be."""


class BotSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        match, playback = self._context.match, the(Playback)
        seat = match.actor
        bot = None if seat is None else self._context.seating.players[seat].bot
        for entity, thinking in esper.get_component(Thinking):
            if (thinking.seat, thinking.bot, thinking.moves_before) != (seat, bot, len(match.moves)):
                thinking.answer.cancel()
                esper.delete_entity(entity, immediate=True)
        if seat is None:
            return
        shown = not playback.busy and playback.heard == len(match.events)
        if bot is None:
            if shown and self._context.timer and the(Clock).left <= 0:
                self._time_out(stances()[seat])
        elif not esper.get_component(Thinking):
            # It need not wait for the animation, which so hides most of its thinking.
            esper.create_entity(Thinking(seat, bot, len(match.moves), self._context.ask(bot), _FIRST_PAUSE))
        elif shown:
            self._act(stances()[seat], the(Thinking), STEP * playback.speed)

    def _act(self, stance: Stance, thinking: Thinking, seconds: float) -> None:
        thinking.wait = max(0, thinking.wait) - seconds
        if not thinking.answer.done():
            return
        self._note_weakness()
        moves = thinking.answer.result()
        if not moves:
            self._make_do(stance.seat)
            return
        move = moves[thinking.made]
        if move.verb is Verb.HIDE:
            self._commit(stance, thinking)
        elif stance.choices.role is Role.PERFORM and stance.choices.made_for is not None:
            while thinking.wait <= 0 and not thinking.aimed:
                pause = gesture(stance, move)
                thinking.aimed = pause is None
                thinking.wait = _LAST_LOOK * (move.verb is not Verb.END) if pause is None else pause
            if thinking.wait <= 0:
                self._commit(stance, thinking)

    def _note_weakness(self) -> None:
        context = self._context
        if context.thinker.is_weakened and not context.seating.bots_are_weakened and context.seating.people:
            context.app.notify(_("The bot cannot think fully just now, and plays weaker."))
        context.seating.bots_are_weakened = context.thinker.is_weakened

    def _commit(self, stance: Stance, thinking: Thinking) -> None:
        match, moves = self._context.match, thinking.answer.result()
        stance.await_choices()
        stance.cursor.awake = False
        if not match.submit(stance.seat, [moves[thinking.made]]):
            # Asking again would bring the same answer for ever.
            self._make_do(stance.seat)
        elif thinking.made + 1 < len(moves) and match.allows(stance.seat, moves[thinking.made + 1]):
            thinking.made, thinking.moves_before, thinking.aimed = thinking.made + 1, len(match.moves), False

    def _time_out(self, stance: Stance) -> None:
        """A move that only waits for its discard stands."""
        pending, spare, slot = stance.draft.pending, discards_for(stance), stance.cursor.slot
        if pending and stance.choices.role is Role.ACT:
            kind = next(kind for kind in (*stance.hand[slot : slot + 1], *spare) if kind in spare)
            self._context.match.submit(stance.seat, [Move(Verb.DISCARD, (kind,)), *pending])
            stance.clear()
        else:
            self._make_do(stance.seat)

    def _make_do(self, seat: Seat) -> None:
        match = self._context.match
        match.submit(seat, [least_harmful(match.view(seat), match.seed)])
