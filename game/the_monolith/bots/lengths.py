"""How long people take for a game, as tools/monolith_length.py estimates it."""

_MINUTES = {3: (8, 17, 27, 38), 4: (10, 22, 35, 49)}
"""The medians by the number of seats, for one to four Days."""


def minutes(seats: int, days: int) -> int:
    """A lobby with fewer than three seats is given the time of three."""
    return _MINUTES[max(seats, min(_MINUTES))][days - 1]
