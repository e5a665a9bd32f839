"""Keeps each team's forecast in Brawl. It counts the team's own tiles and ghosts, and the rivals' as face down."""

from dataclasses import dataclass, replace

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Round, RoundStage
from game.arena.play.components.match import ForecastCache
from game.arena.play.system import System
from game.arena.rules.forecast import Forecast, forecast
from game.arena.rules.tiles import FACE_DOWN, team_of


@dataclass(frozen=True)
class _Basis:
    """The claims and ghosts that a forecast was made for."""

    claims: object
    tried: object


class BrawlForecastSystem(System):
    """Makes a team's forecast anew when a claim or a ghost has changed, for one team in a step."""

    def process(self) -> None:
        current = self.world.singleton(Round)
        seats = aiming.aims(self.world)
        is_warm_up = current.is_warm_up
        teams = {0} if is_warm_up else {team_of(seat) for seat in self.context.seating.people}
        stale = []
        for entity, cache in self.world.get_component(ForecastCache):
            if current.stage is RoundStage.BATTLE or cache.team not in teams:
                cache.forecast = cache.baseline = None
                continue
            tried = list(aiming.tried_claims(self.world, seats if is_warm_up else seats[cache.team :: 2]))
            if cache.forecast is None or self.world.try_component(entity, _Basis) != _Basis(current.claims, tried):
                cache.steps_waited += 1
                stale.append((entity, cache, tried))
        if stale:
            entity, cache, tried = max(stale, key=lambda found: found[1].steps_waited)
            cache.steps_waited = 0
            basis = self.world.try_component(entity, _Basis)
            if cache.baseline is None or basis is None or basis.claims != current.claims:
                cache.baseline = forecast(aiming.table_of(self.world, cache.team))
            cache.forecast = _in_doubt(forecast(aiming.table_of(self.world, cache.team, tried)))
            self.world.add_components(entity, _Basis(current.claims, tried))


def _in_doubt(made: Forecast) -> Forecast:
    """Nobody knows how tough a face-down tile is."""
    deaths = tuple(death._replace(sure=death.tile.kind is not FACE_DOWN) for death in made.deaths)
    return replace(made, deaths=deaths)
