"""How sure a rate of wins is."""

import math

_Z = 1.96


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's, at 95%."""
    middle = wins + _Z**2 / 2
    total = games + _Z**2
    reach = _Z * math.sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, (middle - reach) / total), min(1, (middle + reach) / total)
