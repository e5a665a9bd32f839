"""Finds the blow that decided a match."""

from collections.abc import Iterable
from typing import NamedTuple

from game.arena.rules import events as ev
from game.arena.rules.state import State, Strike
from game.core.rules import Team


class DecidingBlow(NamedTuple):
    """An attack on the losers' Banner, with the table just before it."""

    view: State
    strike: Strike


def deciding_blow(opening: State, events: Iterable[ev.Event], winner: Team) -> DecidingBlow | None:
    """Find the blow that took the losers' last health, or else the one after which they were behind for good.

    It is the hardest of its step. None if the winners were ahead from the start and never hit a Banner.
    """
    view = opening
    strikes: list[Strike] = []
    found = None
    is_ahead = False
    for event in events:
        match event:
            case ev.ViewChanged():
                view = event.view
            case ev.Struck():
                strikes = list(event.strikes)
            case ev.Regenerated(_, target, source):
                strikes = [strike for strike in strikes if (strike.target, strike.source) != (target, source)]
            case ev.Wounded(hurts):
                banners = [hurt for hurt in hurts if hurt.tile.kind.is_banner and hurt.wounds]
                cells = {hurt.cell for hurt in banners if hurt.tile.team != winner}
                health = [view.health[team] - sum(h.wounds for h in banners if h.tile.team == team) for team in (0, 1)]
                if cells and (not is_ahead or health[1 - winner] <= 0 < view.health[1 - winner]):
                    hardest = max((one for one in strikes if one.target in cells), key=lambda one: one.wounds)
                    found = DecidingBlow(view, hardest)
                is_ahead = found is not None and health[winner] > health[1 - winner]
    return found
