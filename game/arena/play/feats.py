"""What each seat has achieved in a match, found in its events."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import TypeAlias

from game.arena.play.tally import tally_of
from game.arena.rules import events as ev
from game.arena.rules.auras import auras_of
from game.arena.rules.battle import attack
from game.arena.rules.forecast import forecast
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import BLANK, OrderEffect, Tile, team_of
from game.core.rules import Seat

Feats: TypeAlias = Mapping[str, Sequence[int]]
"""By the name of a figure, each seat's. A save holds these names."""

DAMAGE = "damage"
KILLS = "kills"
BEST_BATTLE = "best-battle"
BIGGEST_BLOW = "biggest-blow"
NET = "net"
"""The most health that one of its nets has saved in a Battle."""
COMEBACK = "comeback"
"""The most health by which its team has trailed in a game that it won."""
FIRSTS = "firsts"
"""How many of its tiles were Entrenched for being placed first."""
_SUMMED = (DAMAGE, KILLS, FIRSTS)


def feats_of(opening: State, events: Sequence[ev.Event], earlier: Feats) -> Feats:
    """Find the feats of a finished game, and add those of the match's earlier bouts."""
    tally = tally_of(opening, events)
    seats = opening.options.seats
    views = [opening, *(event.view for event in events if isinstance(event, ev.ViewChanged))]
    winner = tally.state.winner
    behind = 0 if winner is None else max(0, *(view.health[1 - winner] - view.health[winner] for view in views))
    saves = list(_saves_by_nets(opening, events))
    firsts = [event.seat for event in events if isinstance(event, ev.Acted) and event.move.verb is Verb.ENTRENCH]
    feats = {
        DAMAGE: [stats.damage for stats in tally.stats],
        KILLS: [stats.kills for stats in tally.stats],
        BEST_BATTLE: [stats.best_battle for stats in tally.stats],
        BIGGEST_BLOW: [stats.biggest_blow for stats in tally.stats],
        NET: [max([0, *(health for netter, health in saves if netter == seat)]) for seat in seats],
        COMEBACK: [behind if team_of(seat) == winner else 0 for seat in seats],
        FIRSTS: [firsts.count(seat) for seat in seats],
    }
    return {
        name: [
            sum(both) if name in _SUMMED else max(both)
            for both in zip_longest(now, earlier.get(name, ())[: len(now)], fillvalue=0)
        ]
        for name, now in feats.items()
    }


def _saves_by_nets(opening: State, events: Sequence[ev.Event]) -> Iterator[tuple[Seat, int]]:
    """For each Battle and each net on a tile that threatens a Banner: whose net it is, and the health that it saves."""
    view = opening
    for event in events:
        if isinstance(event, ev.ViewChanged):
            view = event.view
        elif isinstance(event, ev.BattleBegan):
            # The last view may be from within a Charge or a Battle, which a forecast would resume.
            view = view.copy()
            view.step = view.battle = view.decision = None
            for cell in sorted(view.auras.netted):
                step = attack(view, [cell])
                if step and any(view.tile_at(strike.target).kind.is_banner for strike in step.strikes):
                    yield from _saves_from(view, cell)


def _saves_from(view: State, caught: Cell) -> Iterator[tuple[Seat, int]]:
    """Fight the Battle again without each net that holds a tile."""
    victim = view.tile_at(caught)
    team = 1 - victim.team
    without: list[tuple[Seat, Cell, Tile]] = [
        (tile.seat, cell, replace(tile, kind=replace(tile.kind, nets=BLANK)))
        for cell, tile in enumerate(view.board)
        if tile and tile.team == team and caught in tile.kind.reach[tile.facing][cell].nets
    ]
    for seat in view.options.seats[team::2] if victim.net else ():
        if any(OrderEffect.NET in kind.effects for kind in view.discards[seat]):
            without.append((seat, caught, replace(victim, net=False)))
    for seat, cell, tile in without:
        freed = view.copy()
        freed.board[cell] = tile
        freed.auras = auras_of(freed.board)
        yield seat, forecast(freed, ticks=1).least[team] - forecast(view, ticks=1).most[team]
