"""What the systems of a match work with, besides the world."""

from dataclasses import dataclass

from game.arena.bots.thinkers import Answer, Thinker
from game.arena.bots.worker import Question
from game.arena.play.match import Match
from game.arena.play.seating import Seating
from game.arena.rules.state import State
from game.shell.app import App


@dataclass
class Context:
    app: App
    match: Match
    seating: Seating
    thinker: Thinker
    split: bool = False
    timer: int = 0
    """Seconds for a turn or a decision; 0 is no timer."""
    forecasts: tuple[bool, ...] = (True, True)
    """By team."""
    hints: bool = True
    undo: str = "moves"
    """One of the settings' UNDO_RULES."""

    def with_own_secrets(self, view: State) -> State:
        """The table's view, with the tiles that the people have hidden if they are all on one team."""
        if not view.monoliths or self.seating.has_rivals:
            return view
        known = view.copy()
        for seat in self.seating.people:
            own = {tile.id: tile for tile in self.match.hidden_tiles(seat) if tile is not None}
            hidden = view.monoliths[seat].hidden
            known.monoliths[seat] = view.monoliths[seat]._replace(
                hidden=tuple(tile and own.get(tile.id, tile) for tile in hidden)
            )
        return known

    def ask(self, bot: str) -> Answer:
        """What a bot would do, knowing only what the seat that must act knows."""
        return self.thinker.ask(Question(self.match.view(self.match.actor), bot, self.match.seed))
