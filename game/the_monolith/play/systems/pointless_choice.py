"""Makes a person's choice that cannot change the result."""

from game.the_monolith.play.system import System
from game.the_monolith.rules.event_choices import PlaceEvent
from game.the_monolith.rules.state import Phase


class PointlessChoiceSystem(System):
    """Moves an event on that has scored for the last time."""

    def process(self) -> None:
        view, actor = self.playback.view, self.match.actor
        if actor is None or (view.day, view.phase) != (view.days, Phase.REST) or self.context.script is not None:
            return
        if self.context.is_person(actor) and isinstance(self.match.view().decision, PlaceEvent):
            self.match.submit(actor, self.match.legal_moves()[:1])
