"""What every system of a match starts from."""

import esper

from game.arena.play.context import MatchContext
from game.shell.world import World


class System(esper.Processor):
    """Steps one aspect of a match's world. It keeps no state of its own."""

    def __init__(self, world: World, context: MatchContext) -> None:
        self.world = world
        self.context = context
        self.audio = context.app.audio
