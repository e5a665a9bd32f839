"""Dotted paths across the map. They are made of small pictures, since a long arrow is slow to draw."""

import itertools
import math
from collections.abc import Sequence
from functools import lru_cache

from game.shell.draw import svg
from game.the_monolith.play.layout import Point
from game.the_monolith.play.render.draw_context import DrawContext

_PITCH = 26
_CLEAR = 52
"""A path leaves the middle of each space free, for its numbers."""
_DEGREES_A_HEAD = 6


def draw_dots(draw: DrawContext, start: Point, end: Point, colour: str, radius: int) -> None:
    length = math.dist(start, end)
    for along in range(_CLEAR, round(length) - _CLEAR - _PITCH // 2, _PITCH):
        draw.dot(*_between(start, end, along / length), colour, radius)


def draw_path(draw: DrawContext, points: Sequence[Point], colour: str) -> None:
    for start, end in itertools.pairwise(points):
        if start == end:
            continue
        draw_dots(draw, start, end, colour, 8)
        degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        head = _head(colour, _DEGREES_A_HEAD * round(degrees / _DEGREES_A_HEAD))
        draw.viewport.shape(head, (64, 64), *_between(end, start, (_CLEAR + 6) / math.dist(start, end)))


@lru_cache(maxsize=128)
def _head(colour: str, degrees: int) -> str:
    return svg.moved(svg.inked("M-12,-21 L22,0 L-12,21 L-5,0Z", colour, 7), degrees=degrees)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
