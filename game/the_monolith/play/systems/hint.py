"""Asks a bot for a hint, and offers it."""

from collections.abc import Sequence

from game.core.bots.worker import BotRequest
from game.core.i18n import _
from game.the_monolith.play.components.playback import HintRequest
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.prompts.prompt import Command, Option, Prompt, Style, fixed
from game.the_monolith.play.system import System
from game.the_monolith.play.targets import ButtonTarget, CardTarget, SpaceTarget, Target
from game.the_monolith.play.text.hints import hint_in_words
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.orders import MarchOrder
from game.the_monolith.rules.state import State

_BOT = "hard"


class HintSystem(System):
    """Offers a bot's next moves as a prompt with one option."""

    def process(self) -> None:
        for seat_state in self.seats:
            if seat_state.chosen and seat_state.chosen.command is Command.HINT:
                self._ask(seat_state)
        for entity, request in self.world.get_component(HintRequest):
            if request.revision != self.match.revision:
                request.answer.cancel()
                self.world.delete_entity(entity)
            elif request.answer.done():
                self.world.delete_entity(entity)
                self._offer(self.seats[request.seat], request.answer.result())

    def _ask(self, seat_state: SeatState) -> None:
        seat_state.close_pop_up()
        view = self.match.view(seat_state.seat)
        if not self.context.shows_secrets_of(seat_state.seat):
            # Everybody sees the hint, so it must not follow from an objective.
            view.factions[seat_state.seat].objectives = ()
            view.factions[seat_state.seat].has_seen = frozenset()
        self.world.delete_all(HintRequest)
        answer = self.context.bot_runner.ask(BotRequest(view, _BOT, self.match.seed))
        self.world.create_entity(HintRequest(seat_state.seat, self.match.revision, answer))

    def _offer(self, seat_state: SeatState, planned: Sequence[Move]) -> None:
        moves = [move for move in planned if move.verb is not Verb.SCORE]
        if not moves or not seat_state.prompts:
            return
        view = self.match.view()
        path = _path(view, seat_state, moves)
        target = SpaceTarget(path[-1]) if path else _target(moves, seat_state.cursor.target)
        words, reason = hint_in_words(view, moves, self.context.names)
        del seat_state.prompts[1:]
        option = Option(target, _("Follow the hint"), "icons/hint", reason, fixed(*moves), path=path)
        seat_state.open(Prompt(words, (option,), Style.ROAMING, target))
        self.audio.play("confirm")


def _path(view: State, seat_state: SeatState, moves: Sequence[Move]) -> tuple[str, ...]:
    walked = [move for move in moves if move.verb in (Verb.MARCH, Verb.MANEUVER, Verb.STEP)]
    spaces = tuple(space for move in walked for space in move.spaces)
    if not walked or walked[0].verb is not Verb.STEP:
        return spaces
    order = view.decision
    return (order.group_at if isinstance(order, MarchOrder) else view.factions[seat_state.seat].shaman_at, *spaces)


def _target(moves: Sequence[Move], otherwise: Target) -> Target:
    for move in moves:
        if move.spaces:
            return SpaceTarget(move.space)
        if move.verb in (Verb.BID, Verb.RAISE, Verb.FORFEIT):
            return CardTarget(move.card)
        if move.verb in (Verb.COMMIT, Verb.RELENT):
            return ButtonTarget[move.verb.name]
    return otherwise
