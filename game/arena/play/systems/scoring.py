"""The scoring system: it turns events into health, damage, kills and the result."""

import esper

from game.arena.play.components import Ledger, Owner, Playback, Score, Tally
from game.arena.play.world import the
from game.arena.rules import events as ev
from game.arena.rules.moves import ORDER, POISON
from game.arena.rules.state import State, Strike
from game.arena.rules.tiles import Seat, Team, team_of


class ScoringSystem(esper.Processor):
    def process(self) -> None:
        played = the(Playback).played
        while played:
            _score(the(Ledger), played.popleft())


def forget_scores(opening: State) -> None:
    for team, health in enumerate(opening.health):
        score_of(team).health, score_of(team).lost = health, 0
    for tally in tallies():
        vars(tally).update(vars(Tally()))


def score_of(team: Team) -> Score:
    return next(score for _, score in esper.get_component(Score) if score.team == team)


def tallies() -> list[Tally]:
    """By seat."""
    return [tally for _, (_, tally) in sorted(esper.get_components(Owner, Tally), key=lambda found: found[1][0].seat)]


def _score(ledger: Ledger, event: ev.Event) -> None:
    match event:
        case ev.Shown(view):
            ledger.view = view
        case ev.Acted() if ledger.view.decision is None and ledger.view.step is None and not ledger.in_battle:
            ledger.strikes = []
            score_of(0).lost = score_of(1).lost = 0
        case ev.BattleBegan() | ev.BattleEnded():
            ledger.in_battle, ledger.strikes = isinstance(event, ev.BattleBegan), []
            for tally in tallies():
                tally.this_battle = 0
        case ev.Struck(strikes):
            ledger.strikes = list(strikes)
        case ev.Regenerated(_, target, source):
            ledger.strikes = [hit for hit in ledger.strikes if (hit.target, hit.source) != (target, source)]
        case ev.Wounded(hurts):
            for hurt in hurts:
                if hurt.tile.kind.is_banner:
                    _damage(ledger, hurt)
        case ev.Removed(losses):
            for loss in losses:
                _kill(ledger, loss)
        case ev.GameEnded(winner):
            ledger.over, ledger.winner = True, winner


def _damage(ledger: Ledger, hurt: ev.Hurt) -> None:
    score = score_of(hurt.tile.team)
    left = min(hurt.wounds, score.health)
    score.health, score.lost = score.health - left, score.lost + left
    for strike in ledger.strikes:
        if strike.target == hurt.cell and (seat := _striker(ledger.view, strike)) is not None:
            tally, share = tallies()[seat], min(left, strike.wounds)
            left -= share
            tally.damage += share
            tally.this_battle += share * ledger.in_battle
            tally.best_battle = max(tally.best_battle, tally.this_battle)


def _kill(ledger: Ledger, loss: ev.Loss) -> None:
    """The hardest hit gets the kill. Without one, it goes to the seat whose move caused it."""
    if loss.fate in (ev.Fate.SPENT, ev.Fate.MONOLITH_FELL) or loss.tile.kind.is_banner:
        return
    bolted = loss.fate is ev.Fate.BOLT
    hits = [
        hit for hit in ledger.strikes if hit.target == loss.cell and (hit.wounds == 0 and not hit.armored) == bolted
    ]
    seat = None if ledger.in_battle else ledger.view.turn.seat
    if hits and loss.fate is not ev.Fate.TOUGHNESS_LOST:
        seat = _striker(ledger.view, max(hits, key=lambda hit: hit.wounds))
    if seat is not None and team_of(seat) != loss.tile.team:
        tallies()[seat].kills += 1


def _striker(view: State, strike: Strike) -> Seat | None:
    if strike.source == POISON:
        enemies = view.options.seats[1 - view.tile_at(strike.target).team :: 2]
        return next((seat for seat in enemies if view.options.factions[seat].has_venom), None)
    return view.turn.seat if strike.source == ORDER else view.tile_at(strike.source).seat
