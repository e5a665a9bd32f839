"""How sure a rate of wins is."""

import math

_Z = 1.96


def confidence_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate."""
    middle = wins + _Z**2 / 2
    total = games + _Z**2
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (middle - reach) / total), min(1, (middle + reach) / total)
