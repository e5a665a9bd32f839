"""A team's health, and the clock."""

import math
from functools import lru_cache

from pygame import FRect

from game.arena.play.components.scores import Score
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.forecast import Forecast
from game.session.turn_clock import TurnClock
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, INK, IVORY, PANEL, TRACK, WARNING, WHITE, mix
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


def draw_bar(draw: DrawContext, score: Score, area: FRect, colour: str, forecast: Forecast | None) -> None:
    """Stripes show what a Battle would take, or with no forecast what was just taken."""
    size = (round(area.width), round(area.height))
    doomed = min(score.health, forecast.most[score.team]) if forecast else 0
    bar = _bar(*size, score.health - doomed, doomed if forecast else score.lost, score.full, colour)
    draw.viewport.shape(bar, (size[0] + 8, size[1] + 8), *area.center)


@lru_cache(maxsize=16)
def _bar(width: int, height: int, health: int, lost: int, full: int, colour: str) -> str:
    pitch = width / full
    top = -height / 2
    bar = svg.gradient("health", (mix(colour, WHITE, 0.55), 1), (colour, 1), (mix(colour, INK, 0.35), 1))
    bar += svg.path(svg.chamfered(width + 8, height + 8, 0), INK)
    for point in range(full):
        left = pitch * (point + 0.08) - width / 2
        right = pitch * (point + 0.92) - width / 2
        is_lost = health <= point < health + lost
        fill = "url(#health)" if point < health else TRACK
        bar += svg.path(f"M{left},{top} H{right} V{-top} H{left}Z", _LOST if is_lost else fill)
        if not is_lost:
            continue
        for y in (top + height * n / 3 for n in range(3)):
            bar += svg.path(
                f"M{left},{y + height / 6} L{right},{y} v{height / 6} L{left},{y + height / 3}Z", _LOST_STRIPE
            )
    return bar


def health_colour(score: Score, forecast: Forecast | None) -> str:
    """Red only for danger: little health, or a Battle that could take it all."""
    is_threatened = forecast is not None and forecast.may_fall(score.team)
    return WARNING if score.health <= _LOW_HEALTH or is_threatened else IVORY


def draw_clock(draw: DrawContext, world: World, seconds: int, x: float, y: float, colour: str) -> None:
    """Draw the turn timer. In its last seconds it is all red, and swells with each."""
    left = max(0, world.singleton(TurnClock).left)
    whole = math.ceil(left)
    is_urgent = left <= _URGENT_SECONDS
    steps = min(_RING_STEPS, math.ceil(_RING_STEPS * left / seconds))
    if is_urgent:
        zoom = 1.12 if left % 1 > 0.7 and not draw.reduced_motion else 1
        draw.viewport.shape(_ring(steps, WHITE, _ALARM), (124, 124), x, y, zoom)
        draw.viewport.text(str(whole), x, y, 62, WHITE, face=Face.TITLE, align=CENTRE)
        return
    draw.viewport.shape(_ring(steps, colour, PANEL), (124, 124), x, y)
    text, size = (str(whole), 50) if whole < 100 else (f"{whole // 60}:{whole % 60:02}", 34)
    draw.viewport.text(text, x, y, size, IVORY, face=Face.TITLE, align=CENTRE)


@lru_cache(maxsize=8)
def _ring(steps: int, colour: str, fill: str) -> str:
    angles = (2 * math.pi * n / _RING_STEPS for n in range(steps + 1))
    arc = svg.polygon((48 * math.sin(angle), -48 * math.cos(angle)) for angle in angles)[:-1]
    face = svg.inked(svg.circle(57), fill) + svg.path(svg.circle(57), stroke=GOLD, width=2)
    return (
        face + svg.path(svg.circle(48), stroke=mix(fill, TRACK, 0.5), width=8) + svg.path(arc, stroke=colour, width=8)
    )
