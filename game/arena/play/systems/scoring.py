"""The scoring system: it turns events into health, damage, kills and the result."""

from collections import deque

from game.arena.play.components.match import Playback
from game.arena.play.components.scores import Score, ScoreState, SeatStats
from game.arena.play.entities.queries import seat_stats, team_score
from game.arena.play.system import System
from game.arena.rules import events as ev
from game.arena.rules.moves import ORDER, POISON
from game.arena.rules.state import State, Strike
from game.arena.rules.tiles import team_of
from game.core.rules import Seat
from game.shell.world import World


class ScoringSystem(System):
    """Counts the events that have been played."""

    def process(self) -> None:
        playback = self.world.singleton(Playback)
        if playback.needs_rescoring:
            playback.needs_rescoring = False
            playback.to_score = deque(self.context.match.events[: playback.events_played])
            self._reset(self.context.match.opening)
        while playback.to_score:
            _score(self.world, self.world.singleton(ScoreState), playback.to_score.popleft())

    def _reset(self, opening: State) -> None:
        self.world.replace_singleton(ScoreState(opening))
        for _entity, score in self.world.get_component(Score):
            score.health = opening.health[score.team]
            score.lost = 0
        for entity, _stats in self.world.get_component(SeatStats):
            self.world.add_components(entity, SeatStats())


def _score(world: World, score_state: ScoreState, event: ev.Event) -> None:
    match event:
        case ev.ViewChanged(view):
            score_state.view = view
        case ev.Acted() if (
            score_state.view.decision is None and score_state.view.step is None and not score_state.in_battle
        ):
            score_state.strikes = []
            team_score(world, 0).lost = team_score(world, 1).lost = 0
        case ev.BattleBegan() | ev.BattleEnded():
            score_state.in_battle = isinstance(event, ev.BattleBegan)
            score_state.strikes = []
            for stats in seat_stats(world):
                stats.this_battle = 0
        case ev.Struck(strikes):
            score_state.strikes = list(strikes)
        case ev.Regenerated(_, target, source):
            score_state.strikes = [hit for hit in score_state.strikes if (hit.target, hit.source) != (target, source)]
        case ev.Wounded(hurts):
            for hurt in hurts:
                if hurt.tile.kind.is_banner:
                    _damage(world, score_state, hurt)
        case ev.Removed(losses):
            for loss in losses:
                _kill(world, score_state, loss)
        case ev.GameEnded(winner):
            score_state.over = True
            score_state.winner = winner


def _damage(world: World, score_state: ScoreState, hurt: ev.Hurt) -> None:
    score = team_score(world, hurt.tile.team)
    left = min(hurt.wounds, score.health)
    score.health = score.health - left
    score.lost = score.lost + left
    for strike in score_state.strikes:
        if strike.target == hurt.cell and (seat := _striker(score_state.view, strike)) is not None:
            stats = seat_stats(world)[seat]
            share = min(left, strike.wounds)
            left -= share
            stats.damage += share
            stats.this_battle += share if score_state.in_battle else 0
            stats.best_battle = max(stats.best_battle, stats.this_battle)


def _kill(world: World, score_state: ScoreState, loss: ev.Loss) -> None:
    """The hardest hit gets the kill. Without one, it goes to the seat whose move caused it."""
    if loss.fate in (ev.Fate.SPENT, ev.Fate.MONOLITH_FELL) or loss.tile.kind.is_banner:
        return
    bolted = loss.fate is ev.Fate.BOLT
    hits = [
        hit
        for hit in score_state.strikes
        if hit.target == loss.cell and (hit.wounds == 0 and not hit.armored) == bolted
    ]
    seat = None if score_state.in_battle else score_state.view.turn.seat
    if hits and loss.fate is not ev.Fate.TOUGHNESS_LOST:
        seat = _striker(score_state.view, max(hits, key=lambda hit: hit.wounds))
    if seat is not None and team_of(seat) != loss.tile.team:
        seat_stats(world)[seat].kills += 1


def _striker(view: State, strike: Strike) -> Seat | None:
    if strike.source == POISON:
        enemies = view.options.seats[1 - view.tile_at(strike.target).team :: 2]
        return next((seat for seat in enemies if view.options.factions[seat].has_venom), None)
    return view.turn.seat if strike.source == ORDER else view.tile_at(strike.source).seat
