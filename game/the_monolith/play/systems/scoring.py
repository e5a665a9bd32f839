"""Counts the favor up, and keeps the forecast."""

from game.shell.app import STEP
from game.the_monolith.play.components.playback import Forecast, Score
from game.the_monolith.play.system import System
from game.the_monolith.play.trial import tried
from game.the_monolith.rules.scoring import forecast
from game.the_monolith.rules.state import Phase

_SECONDS_A_POINT = 0.09


class ScoringSystem(System):
    """Counts each seat's favor towards the view's, one point at a time."""

    def process(self) -> None:
        playback = self.playback
        for _entity, score in self.world.get_component(Score):
            lacking = playback.view.factions[score.seat].favor - score.favor
            score.until_next = max(0, score.until_next - STEP * playback.speed)
            if lacking and not score.until_next:
                score.favor += 1 if lacking > 0 else -1
                score.until_next = _SECONDS_A_POINT


class ForecastSystem(System):
    """Works out what the Rest Phase would score now, and after the move that a person points at."""

    def process(self) -> None:
        view = self.playback.view
        acting = next((one for one in self.seats if one.prompt), None)
        option = acting and acting.focus
        key = self.playback.played, self.match.revision, option, acting and acting.count
        shown = self.world.singleton(Forecast)
        if key == shown.key:
            return
        shown.key = key
        is_open = view.phase in (Phase.ORDER, Phase.ACTION)
        shown.now = tuple(forecast(view)) if is_open else ()
        shown.after = None
        if is_open and acting and option and option.moves:
            shown.after = tuple(forecast(tried(self.match.view(), option.moves(acting.count))))
