"""Plays for bots, and for people whose time has run out."""

import esper

from game.arena.bots.simple import think
from game.arena.bots.timeout import least_harmful
from game.arena.play.components import Clock, Playback, Thinking
from game.arena.play.context import Context
from game.arena.play.world import delete_all, the
from game.shell.app import STEP

_POSITIONS_A_STEP = 16
"""About 4 ms. Counted and not timed, so that a seed repeats."""
_PAUSE = 0.7
"""Before each move, so that people can follow."""


class BotSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        match, playback = self._context.match, the(Playback)
        seat = match.actor
        if seat is None or playback.busy or playback.heard < len(match.events):
            return
        is_bot = self._context.seating.players[seat].bot
        if not is_bot and not (self._context.timer and the(Clock).left <= 0):
            delete_all(Thinking)
            return
        if not any(thinking.moves_before == len(match.moves) for _, thinking in esper.get_component(Thinking)):
            delete_all(Thinking)
            thought = (think if is_bot else least_harmful)(match.view(seat), match.legal_moves(), match.lots)
            esper.create_entity(Thinking(len(match.moves), thought, _PAUSE if is_bot else 0))
        thinking = the(Thinking)
        thinking.wait -= STEP
        try:
            for _ in range(0 if thinking.move else _POSITIONS_A_STEP):
                next(thinking.thought)
        except StopIteration as done:
            thinking.move = done.value
        if thinking.move is not None and thinking.wait <= 0:
            match.submit(seat, [thinking.move])
