"""What a seat expects of the rest of the Day and of the game."""

from functools import lru_cache
from math import cbrt, exp, sqrt
from typing import NamedTuple

from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.moves import Zone
from game.the_monolith.rules.state import Faction, Phase, State

_FUTURE = (0.0, 1.0, 1.4, 1.6, 1.7)
"""By the Days to come. Each further one counts less, since the map will have changed."""
_HEARTS_OF_A_SEAT = 10


class Hearts(NamedTuple):
    """The hearts that a seat has in each zone, or expects there."""

    slay: float
    maneuver: float
    boast: float


def hearts_of(state: State, faction: Faction, share_kept: float = 1) -> Hearts:
    """Before the Action Phase, a third of the hearts that orders leave is expected in each zone."""
    zones = faction.zones
    if state.phase is Phase.ACTION:
        return Hearts(zones[Zone.SLAY], zones[Zone.MANEUVER], zones[Zone.BOAST])
    hearts = share_kept * faction.available + faction.in_tower + faction.hearts_in_zones
    if not faction.committed and (card := faction.card_with(CardEffect.DROP_SPENT_HEARTS)):
        hearts += min(card.amount, faction.spent)
    return Hearts(hearts / 3, hearts / 3, hearts / 3)


def days_to_come(state: State) -> int:
    """Count the Days after the one that is being played, or that a Rest Phase prepares."""
    return max(0, state.days - state.day - (state.phase is Phase.REST))


def future(state: State) -> float:
    return _FUTURE[days_to_come(state)]


def day_left(state: State) -> float:
    """Tell how much can still happen today, from 1 down to 0."""
    if state.phase is not Phase.ACTION:
        return 1
    return min(1, sum(faction.hearts_in_zones for faction in state.factions) / _HEARTS_OF_A_SEAT / len(state.seats))


@lru_cache(maxsize=4096)
def chance_of_fewer(count: int, tenths: int) -> float:
    """Give the Poisson chance of fewer than so many kills, where so many tenths of one are expected."""
    mean = tenths / 10
    term, chance = exp(-mean), 0.0
    for kills in range(count):
        chance += term
        term *= mean / (kills + 1)
    return chance


def chance_to_lead(margin: float, spread: float) -> float:
    """Give the chance that a lead of so many units is still one at the end."""
    lead = (margin - 0.5) / spread
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)


def matched(hearts: float, openings: float) -> float:
    """Give how many hearts find a use. It is a little under the lesser number, since neither is sure."""
    if hearts <= 0 or openings <= 0:
        return 0
    return hearts * openings / cbrt(hearts**3 + openings**3)
