"""The inside of the tower: its pegs, and the way of a heart through them. Points count from its centre."""

import random

from game.core.rules import Seat
from game.shell.draw.layout import MIDDLE_X
from game.the_monolith.play.layout import Point
from game.the_monolith.rules.moves import Zone

CENTRE = (MIDDLE_X, 490)
HOP_SECONDS = 0.21
BIN_X = {Zone.SLAY: -275, Zone.MANEUVER: 0, Zone.BOAST: 275}
_ROWS = 7
FALL_SECONDS = HOP_SECONDS * (_ROWS + 1)
_TOP = -320
_ROW_PITCH = 80
_HALF_PITCH = 45
_MOUTH = -470
_ABOVE_A_PEG = 30
_BIN_FLOOR = 402
_PILE_PITCH = 15
_PILE_WIDTH = 60
_STEPS_TO_THE_RIGHT = {Zone.SLAY: (0, 1), Zone.MANEUVER: (2, 3, 3, 4), Zone.BOAST: (5, 6)}

PEGS = tuple(
    (_HALF_PITCH * column, _TOP + _ROW_PITCH * row)
    for row in range(_ROWS)
    for column in range(-row - (2 if row < 5 else 0), row + (3 if row < 5 else 1), 2)
)


def pile_x(zone: Zone, seat: Seat, seats: int) -> float:
    return BIN_X[zone] + _PILE_WIDTH * (seat - (seats - 1) / 2)


def fall(zone: Zone, seat: Seat, seats: int, beneath: int, rng: random.Random) -> tuple[Point, ...]:
    """Choose a way to a zone that the rules have already drawn. The heart comes to rest on those `beneath` it."""
    rights = rng.choice(_STEPS_TO_THE_RIGHT[zone])
    steps = [1] * rights + [-1] * (_ROWS - 1 - rights)
    rng.shuffle(steps)
    points = [(rng.uniform(-50, 50), float(_MOUTH))]
    for row in range(_ROWS):
        points.append((_HALF_PITCH * sum(steps[:row]) + rng.uniform(-9, 9), _TOP + _ROW_PITCH * row - _ABOVE_A_PEG))
    return (*points, (pile_x(zone, seat, seats), _BIN_FLOOR - _PILE_PITCH * min(beneath, 8)))


def position(points: tuple[Point, ...], age: float) -> Point:
    """Find a falling heart. It bounces off each peg, and then drops ever faster."""
    hop, share = divmod(max(0, age) / HOP_SECONDS, 1)
    if hop >= len(points) - 1:
        return points[-1]
    (x, y), (next_x, next_y) = points[int(hop)], points[int(hop) + 1]
    bounce = 90 if hop else 0
    return x + (next_x - x) * share, y - bounce * share + (next_y - y + bounce) * share**2
