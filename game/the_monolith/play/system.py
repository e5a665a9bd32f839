"""What every system of a match starts from."""

import esper

from game.shell.world import World
from game.the_monolith.play.components.playback import Playback
from game.the_monolith.play.components.seat import SeatState, seat_states
from game.the_monolith.play.context import MatchContext


class System(esper.Processor):
    """Steps one aspect of a match's world. It keeps no state of its own."""

    def __init__(self, world: World, context: MatchContext) -> None:
        self.world = world
        self.context = context
        self.match = context.match
        self.audio = context.app.audio

    @property
    def playback(self) -> Playback:
        return self.world.singleton(Playback)

    @property
    def seats(self) -> list[SeatState]:
        return seat_states(self.world)
