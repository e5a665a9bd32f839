"""How long people take for a game."""

_MINUTES_FOR_A_SEATS_DAY = 4


def minutes(seats: int, days: int) -> int:
    return _MINUTES_FOR_A_SEATS_DAY * seats * days
