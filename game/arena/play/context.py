"""What the systems of a match work with, besides the world."""

from dataclasses import dataclass

from game.arena.bots.bot import least_harmful
from game.arena.files.gauntlet import opponent, opponent_paths
from game.arena.play.match import ArenaMatch
from game.arena.rules.state import State
from game.core.bots.runner import BotAnswer, BotRunner
from game.core.bots.worker import BotRequest
from game.core.files.table_options import TableOptions
from game.core.rules import Seat, Team
from game.session.match_setup import MatchSetup
from game.session.seating import Seating
from game.shell.app import App


@dataclass
class MatchContext:
    """The match, how it was set up, and the services that its systems use."""

    app: App
    match: ArenaMatch
    setup: MatchSetup
    bot_runner: BotRunner
    forecast_hidden: bool = False
    """A lesson or a replay hides it at times, whatever the options say."""
    speed: float | None = None
    """The animation's speed, in place of the player's setting."""
    has_finale: bool = False
    """Whether a victory is played out, and not only announced."""

    @property
    def seating(self) -> Seating:
        return self.setup.seating

    @property
    def table(self) -> TableOptions:
        return self.setup.table

    @property
    def timer(self) -> int:
        return self.setup.table.timer

    @property
    def split(self) -> bool:
        return self.setup.split

    def shows_forecast(self, team: Team) -> bool:
        return not self.forecast_hidden and team not in self.table.teams_without_forecast

    def make_least_harmful_move(self, seat: Seat) -> None:
        """Make the next move towards ending a seat's turn with the board as it is."""
        self.match.submit(seat, [least_harmful(self.match.view(seat), self.match.seed)])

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

    def ask(self, bot: str) -> BotAnswer:
        """What a bot would do, knowing only what the seat that must act knows."""
        seat = self.match.actor
        if seat is not None and (character := self.seating.players[seat].opponent) in opponent_paths():
            bot = f"{bot} {opponent(character).style.value}"
        return self.bot_runner.ask(BotRequest(self.match.view(seat), bot, self.match.seed))
