"""Gives each person the prompt that is theirs now."""

from game.core.i18n import catalogue_in_use
from game.the_monolith.play.components.playback import Asking
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.progress import may_act
from game.the_monolith.play.prompts.choices import reveal_objectives
from game.the_monolith.play.prompts.first_prompt import first_prompt
from game.the_monolith.play.prompts.guiding import way_to
from game.the_monolith.play.prompts.prompt import Prompt
from game.the_monolith.play.system import System


class PromptSystem(System):
    """Makes a seat's first prompt anew when the match has changed."""

    def process(self) -> None:
        asking = next((asking for _entity, asking in self.world.get_component(Asking)), None)
        actor = self.match.actor
        acts = self.context.is_person(actor) and may_act(self.world, self.match)
        acts &= self.context.script is None or bool(self.context.scripted_moves)
        for seat_state in self.seats:
            key: object = None
            if asking is not None and asking.seat == seat_state.seat:
                key = asking, frozenset(seat_state.kept), catalogue_in_use()
            elif acts and seat_state.seat == actor:
                key = self.match.revision, catalogue_in_use(), len(self.context.script or ())
            if key != seat_state.prompts_key:
                self._renew(seat_state, key, asking)
            self._guide(seat_state)

    def _renew(self, seat_state: SeatState, key: object, asking: Asking | None) -> None:
        index = seat_state.index if asking and seat_state.prompts else 0
        seat_state.prompts_key = key
        seat_state.prompts.clear()
        seat_state.close_pop_up()
        if key is not None and (prompt := self._first_prompt(seat_state, asking)):
            seat_state.open(prompt)
            seat_state.index = min(index, len(prompt.options) - 1)

    def _first_prompt(self, seat_state: SeatState, asking: Asking | None) -> Prompt | None:
        if asking is not None:
            return reveal_objectives(asking.cards, seat_state.kept)
        last = self.match.moves[-1] if self.match.moves else None
        return first_prompt(self.match.view(seat_state.seat), self.context.names, last)

    def _guide(self, seat_state: SeatState) -> None:
        wanted, prompt = self.context.scripted_moves, seat_state.prompt
        if prompt is seat_state.guided:
            return
        seat_state.guided = prompt
        way = way_to(prompt, wanted) if wanted and prompt else None
        seat_state.guide = way and (way.option, way.number)
