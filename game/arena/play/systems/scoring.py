"""The scoring system: it turns events into health, damage, kills and the result."""

from collections import deque

from game.arena.play.components.match import Playback
from game.arena.play.components.scores import Score, ScoreState, SeatStats
from game.arena.play.entities.queries import seat_stats, team_score
from game.arena.play.system import System
from game.arena.play.tally import Tally, count
from game.arena.rules.state import State


class ScoringSystem(System):
    """Counts the events that have been played."""

    def process(self) -> None:
        playback = self.world.singleton(Playback)
        if playback.needs_rescoring:
            playback.needs_rescoring = False
            playback.to_score = deque(self.context.match.events[: playback.events_played])
            self._reset(self.context.match.opening)
        while playback.to_score:
            scores = [team_score(self.world, team) for team in (0, 1)]
            count(Tally(self.world.singleton(ScoreState), scores, seat_stats(self.world)), playback.to_score.popleft())

    def _reset(self, opening: State) -> None:
        self.world.replace_singleton(ScoreState(opening))
        for _entity, score in self.world.get_component(Score):
            score.health = opening.health[score.team]
            score.lost = 0
        for entity, _stats in self.world.get_component(SeatStats):
            self.world.add_components(entity, SeatStats())
