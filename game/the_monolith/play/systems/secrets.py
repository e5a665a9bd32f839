"""Lets people look at their objectives and reveal them, without showing the others who could score."""

from game.core.buttons import Button
from game.core.i18n import _
from game.shell.app import STEP
from game.the_monolith.play.buttons import has_count
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.progress import has_caught_up
from game.the_monolith.play.prompts.prompt import Command
from game.the_monolith.play.system import System
from game.the_monolith.rules.moves import DONE, Verb
from game.the_monolith.rules.objectives import ScoreObjectives


class SecretsSystem(System):
    """Makes each `score` move for a person in the step in which it becomes legal, so no pause gives it away."""

    def process(self) -> None:
        for seat_state in self.seats:
            self._peek(seat_state)
            self._obey(seat_state)
        actor = self.match.actor
        if actor is not None and self.context.is_person(actor):
            self._reveal(self.seats[actor])

    def _peek(self, seat_state: SeatState) -> None:
        is_held = seat_state.device is not None and seat_state.device.holds(Button.SWITCH)
        seat_state.peeking_for = seat_state.peeking_for + STEP if is_held and not has_count(seat_state) else 0
        if not is_held:
            seat_state.device = None

    def _obey(self, seat_state: SeatState) -> None:
        option = seat_state.chosen
        if option is None:
            return
        if option.command is Command.HOLD_BACK:
            seat_state.holds_back = not seat_state.holds_back
            words = (
                _("{name} holds objectives back.") if seat_state.holds_back else _("{name} reveals objectives at once.")
            )
            self.context.app.notify(words.format(name=self.context.seating.name(seat_state.seat)))
            seat_state.close_pop_up()
            self.audio.play("turn")
        elif option.command is Command.KEEP_OBJECTIVE and option.card:
            seat_state.kept ^= {option.card}
            self.audio.play("turn")
        elif option.command is Command.REVEAL_OBJECTIVES:
            seat_state.answered_day = self.playback.view.day
            self.world.delete_all(Asking)
            self.audio.play("confirm")

    def _reveal(self, seat_state: SeatState) -> None:
        key = self.match.revision, seat_state.holds_back
        scripted = self.context.scripted_moves
        if seat_state.secrets_key == key or (scripted is not None and not scripted):
            return
        view = self.match.view(seat_state.seat)
        is_asked = isinstance(view.decision, ScoreObjectives)
        if is_asked and (self.world.get_component(Asking) or not has_caught_up(self.world, self.match)):
            return
        if is_asked and seat_state.answered_day != view.day:
            self.world.create_entity(Asking(seat_state.seat, view.factions[seat_state.seat].objectives))
            return
        seat_state.secrets_key = key
        legal = self.match.legal_moves()
        scores = [move for move in legal if move.verb is Verb.SCORE]
        wanted = [move for move in scores if not (move.card in seat_state.kept if is_asked else seat_state.holds_back)]
        if scripted:
            wanted = [move for move in scores if move == scripted[0]]
        if scores and (wanted or len(legal) == len(scores) + 1):
            self.match.submit(seat_state.seat, (scripted or wanted or [DONE])[:1])
