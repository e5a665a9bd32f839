"""A team's health, and the clock."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.arena.play.components.scores import Score
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.forecast import Forecast
from game.core.rules import Seat
from game.core.words import minutes_and_seconds
from game.session.turn_clock import TurnClock
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, INK, IVORY, PANEL, PLAYERS, SEAT_COLOURS, TRACK, WARNING, WHITE, mix
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE
from game.shell.world import World

CLOCK_Y = 66
_URGENT_SECONDS = 10
_RING_STEPS = 60
_LOW_HEALTH = 5
_ALARM = "#f01822"
_LOST = "#fff3d0"
_LOST_STRIPE = "#d01818"


def draw_bar(draw: DrawContext, score: Score, area: FRect, seats: Sequence[Seat], forecast: Forecast | None) -> None:
    """Draw a team's health in its seats' colours. Stripes show what a Battle would take, or what was just taken."""
    viewport = draw.viewport
    doomed = min(score.health, forecast.most[score.team]) if forecast else 0
    safe = score.health - doomed
    striped = doomed if forecast else score.lost
    pitch = area.width / score.full
    size = (round(0.84 * pitch, 1), area.height)

    def draw_points() -> None:
        viewport.fill(area.inflate(8, 8), INK)
        for point in range(score.full):
            look = (
                _filled(*size, tuple(seats))
                if point < safe
                else _striped(*size)
                if point < safe + striped
                else _empty(*size)
            )
            viewport.shape(look, size, area.left + pitch * (point + 0.5), area.centery)

    viewport.cached(("bar", score.team), (area, safe, striped, score.full, seats), draw_points)


def _empty(width: float, height: float, fill: str = TRACK) -> str:
    return svg.path(svg.chamfered(width, height, 0), fill)


@lru_cache(maxsize=16)
def _filled(width: float, height: float, seats: tuple[Seat, ...]) -> str:
    shades = [mix(SEAT_COLOURS[seat], PLAYERS[seat], share) for seat in seats for share in (1, 0.7, 0.4)]
    return svg.gradient("health", *((shade, 1) for shade in shades)) + _empty(width, height, "url(#health)")


@lru_cache(maxsize=16)
def _striped(width: float, height: float) -> str:
    x = width / 2
    tops = (height * (n / 3 - 0.5) for n in range(3))
    stripes = (f"M{-x},{y + height / 6} L{x},{y} v{height / 6} L{-x},{y + height / 3}Z" for y in tops)
    return _empty(width, height, _LOST) + svg.path(" ".join(stripes), _LOST_STRIPE)


def health_colour(score: Score, forecast: Forecast | None) -> str:
    """Red only for danger: little health, or a Battle that could take it all."""
    is_threatened = forecast is not None and forecast.may_fall(score.team)
    return WARNING if score.health <= _LOW_HEALTH or is_threatened else IVORY


def draw_clock(draw: DrawContext, world: World, seconds: int, x: float, y: float, colour: str) -> None:
    """Draw the turn timer."""
    left = max(0, world.singleton(TurnClock).left)
    draw_dial(draw, left, seconds, (x, y), colour, is_urgent=left <= _URGENT_SECONDS)


def draw_dial(
    draw: DrawContext, left: float, seconds: float, centre: tuple[float, float], colour: str, *, is_urgent: bool
) -> None:
    """Draw a clock. An urgent one is all red, and swells with each second."""
    x, y = centre
    whole = math.ceil(left)
    steps = min(_RING_STEPS, math.ceil(_RING_STEPS * left / seconds))
    if is_urgent:
        zoom = 1.12 if left % 1 > 0.7 and not draw.reduced_motion else 1
        draw.viewport.shape(_ring(steps, WHITE, _ALARM), (124, 124), x, y, zoom)
        draw.viewport.text(str(whole), x, y, 62, WHITE, face=Face.TITLE, align=CENTRE)
        return
    draw.viewport.shape(_ring(steps, colour, PANEL), (124, 124), x, y)
    text, size = (str(whole), 50) if whole < 100 else (minutes_and_seconds(whole), 34)
    draw.viewport.text(text, x, y, size, IVORY, face=Face.TITLE, align=CENTRE)


@lru_cache(maxsize=8)
def _ring(steps: int, colour: str, fill: str) -> str:
    angles = (2 * math.pi * n / _RING_STEPS for n in range(steps + 1))
    arc = svg.polygon((48 * math.sin(angle), -48 * math.cos(angle)) for angle in angles)[:-1]
    face = svg.inked(svg.circle(57), fill) + svg.path(svg.circle(57), stroke=GOLD, width=2)
    return (
        face + svg.path(svg.circle(48), stroke=mix(fill, TRACK, 0.5), width=8) + svg.path(arc, stroke=colour, width=8)
    )
