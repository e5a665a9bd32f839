"""Counts health, damage and kills from events, for the scoring system and for the results."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.arena.play.components.scores import Score, ScoreState, SeatStats
from game.arena.rules import events as ev
from game.arena.rules.moves import ORDER, POISON
from game.arena.rules.state import State, Strike, Weapon
from game.arena.rules.tiles import team_of
from game.core.rules import Seat


class Tally(NamedTuple):
    """The components that events are counted into."""

    state: ScoreState
    scores: Sequence[Score]
    """By team."""
    stats: Sequence[SeatStats]
    """By seat."""


def tally_of(opening: State, events: Iterable[ev.Event]) -> Tally:
    scores = [Score(team, health, full=health) for team, health in enumerate(opening.health)]
    tally = Tally(ScoreState(opening), scores, [SeatStats() for _seat in opening.options.seats])
    for event in events:
        count(tally, event)
    return tally


def count(tally: Tally, event: ev.Event) -> None:
    """Add one event to a tally."""
    score_state = tally.state
    match event:
        case ev.ViewChanged(view):
            score_state.view = view
        case ev.Acted() if (
            score_state.view.decision is None and score_state.view.step is None and not score_state.in_battle
        ):
            score_state.strikes = []
            tally.scores[0].lost = tally.scores[1].lost = 0
        case ev.BattleBegan() | ev.BattleEnded():
            score_state.in_battle = isinstance(event, ev.BattleBegan)
            score_state.strikes = []
            for stats in tally.stats:
                stats.this_battle = 0
        case ev.Struck(strikes):
            score_state.strikes = list(strikes)
        case ev.Regenerated(_, target, source):
            score_state.strikes = [hit for hit in score_state.strikes if (hit.target, hit.source) != (target, source)]
        case ev.Wounded(hurts):
            for hurt in hurts:
                if hurt.tile.kind.is_banner:
                    _damage(tally, hurt)
        case ev.Removed(losses):
            for loss in losses:
                _kill(tally, loss)
        case ev.GameEnded(winner):
            score_state.over = True
            score_state.winner = winner


def _damage(tally: Tally, hurt: ev.Hurt) -> None:
    score_state = tally.state
    score = tally.scores[hurt.tile.team]
    left = min(hurt.wounds, score.health)
    score.health = score.health - left
    score.lost = score.lost + left
    for strike in score_state.strikes:
        if strike.target == hurt.cell and (seat := _striker(score_state.view, strike)) is not None:
            stats = tally.stats[seat]
            share = min(left, strike.wounds)
            left -= share
            stats.damage += share
            stats.biggest_blow = max(stats.biggest_blow, strike.wounds if strike.source >= 0 else 0)
            stats.this_battle += share if score_state.in_battle else 0
            stats.best_battle = max(stats.best_battle, stats.this_battle)


def _kill(tally: Tally, loss: ev.Loss) -> None:
    """The hardest hit gets the kill. Without one, it goes to the seat whose move caused it."""
    if loss.fate in (ev.Fate.SPENT, ev.Fate.MONOLITH_FELL) or loss.tile.kind.is_banner:
        return
    score_state = tally.state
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
        tally.stats[seat].kills += 1


def _striker(view: State, strike: Strike) -> Seat | None:
    if strike.weapon is Weapon.PRESSURE:
        return None
    if strike.source == POISON:
        enemies = view.options.seats[1 - view.tile_at(strike.target).team :: 2]
        return next((seat for seat in enemies if view.options.factions[seat].has_venom), None)
    return view.turn.seat if strike.source == ORDER else view.tile_at(strike.source).seat
