"""Draws bursts: an outline that swells or closes in, and particles. The entity's age says where each particle is."""

import random
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

from game.arena.art import palette
from game.arena.play.components.effects import Burst, BurstKind, ScreenShake
from game.arena.play.render.board import shapes
from game.arena.play.render.board.cells import floor_heights, tile_centre
from game.arena.play.render.draw_context import DrawContext
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, IVORY
from game.shell.lifetime import Lifetime
from game.shell.world import World

_DUST = "#b5aca4"
_DOT = svg.circle(6)
_SHARD = "M-9,-5 L10,0 L-5,8Z"
_STAR = "M0,-12 L3,-3 L12,0 L3,3 L0,12 L-3,3 L-12,0 L-3,-3Z"
_PLUS = "M-3,-10 h6 v7 h7 v6 h-7 v7 h-6 v-7 h-7 v-6 h7Z"
_FLAME = "M0,-15 C10,-2 10,10 0,11 C-10,10 -10,-2 0,-15Z"
_HEX = svg.polygon(shapes.corners(84))
_JOLT = 0.05
_SIZES = 5
"""An outline takes so few sizes that its pictures stay in the cache."""


class BurstStyle(NamedTuple):
    """How one kind of burst is drawn."""

    colour: str
    outline: str = ""
    """An SVG path in a box of 240, for an attack that comes from the west."""
    sizes: tuple[float, float] = (0.7, 1.1)
    particle: str = _DOT
    particles: int = 10
    reach: float = 90
    fall: float = 60
    """How far particles drop. They rise if it is negative."""
    aimed: bool = False
    """The outline turns with the attack, and the particles fly on with it."""


_STYLES = {
    BurstKind.SLASH: BurstStyle(
        palette.MELEE, "M-30,-70 Q44,0 -30,70 M-52,-44 Q-4,0 -52,44", particle=_SHARD, aimed=True
    ),
    BurstKind.PIERCE: BurstStyle(
        palette.RANGED, "M-90,0 H40 M-18,-36 L8,-10 M-18,36 L8,10", particle=_STAR, particles=7, aimed=True
    ),
    BurstKind.CLANG: BurstStyle(
        "#d5e0ec", "M-52,-56 Q-84,0 -52,56", particle=_STAR, particles=6, reach=-110, aimed=True
    ),
    BurstKind.DAGGER: BurstStyle(palette.LOSS, "M-58,-58 L58,58 M58,-58 L-58,58", (1.15, 0.8), reach=60, fall=90),
    BurstKind.LIGHTNING: BurstStyle(
        palette.BOLT,
        "M-110,0 L-70,-30 L-48,24 L-12,-34 L12,30 L46,-20 L76,6",
        particle=_STAR,
        particles=14,
        fall=0,
        aimed=True,
    ),
    BurstKind.BUBBLES: BurstStyle(palette.POISON, particle=svg.circle(10), reach=56, fall=-90),
    BurstKind.FLAMES: BurstStyle(palette.STRIKE, _HEX, particle=_FLAME, particles=18, reach=70, fall=-120),
    BurstKind.BULLSEYE: BurstStyle(
        palette.RANGED, f"{svg.circle(52)} M-84,0 H-28 M28,0 H84 M0,-84 V-28 M0,28 V84", (1.3, 0.6), particles=0
    ),
    BurstKind.NET: BurstStyle(
        palette.NET, "M-80,-30 H80 M-80,30 H80 M-30,-80 V80 M30,-80 V80", (1.35, 0.85), particles=0
    ),
    BurstKind.MENDING: BurstStyle(palette.LINK, svg.circle(74), (1.3, 0.7), _PLUS, reach=60, fall=-80),
    BurstKind.SHARDS: BurstStyle(IVORY, particle=_SHARD, particles=18, reach=130, fall=110),
    BurstKind.DUST: BurstStyle(_DUST, particles=9, reach=120, fall=-6),
    BurstKind.FOOTFALL: BurstStyle(IVORY, "M-80,-24 L-56,0 L-80,24 M-48,-24 L-24,0 L-48,24", particles=0, aimed=True),
    BurstKind.HOOVES: BurstStyle(
        GOLD, "M-112,-36 H-40 M-116,0 H-24 M-112,36 H-40", particles=14, reach=-170, fall=-20, aimed=True
    ),
    BurstKind.SHOVE: BurstStyle(IVORY, "M-74,-50 Q-40,0 -74,50 M-44,-64 Q-2,0 -44,64", particles=6, fall=0, aimed=True),
    BurstKind.TWINKLE: BurstStyle("#8fd8ff", particle=_STAR, particles=12, reach=80, fall=-60),
    BurstKind.WHIRL: BurstStyle(
        IVORY,
        "M-70,0 A70,70 0 0 1 50,-50 l-30,-2 m30,2 l-4,-30 M70,0 A70,70 0 0 1 -50,50 l30,2 m-30,-2 l4,30",
        particles=0,
    ),
    BurstKind.BEGUILE: BurstStyle(
        palette.BOLT, "M0,0 a12,12 0 0 1 24,0 a26,26 0 0 1 -52,0 a40,40 0 0 1 80,0 a56,56 0 0 1 -112,0", fall=-50
    ),
    BurstKind.RAMPART: BurstStyle(
        "#d9a868", "M-66,50 V-30 h26 v22 h27 v-22 h26 v22 h27 v-22 h26 V50Z", (1.25, 0.9), particles=0
    ),
    BurstKind.SHOCK: BurstStyle(palette.STRIKE, _HEX, (0.8, 2.2), _SHARD, particles=22, reach=260, fall=120),
    BurstKind.FIREWORK: BurstStyle(GOLD, particle=_STAR, particles=20, reach=200, fall=90),
}


def draw_bursts(draw: DrawContext, world: World) -> None:
    """Draw every burst. With reduced motion, only the outlines show, and they keep their size."""
    heights = floor_heights(world)
    viewport = draw.viewport
    for entity, (burst, lifetime) in sorted(world.get_components(Burst, Lifetime), key=lambda found: found[0]):
        if lifetime.age < 0:
            continue
        style = _STYLES[burst.burst_kind]
        share = lifetime.share
        colour = burst.colour or style.colour
        eased = 1 - (1 - share) ** 3
        centre = Vector2(tile_centre(draw, heights, burst.cell))
        degrees = 0
        if style.aimed and burst.source is not None and burst.source != burst.cell:
            degrees = 15 * round(Vector2(1, 0).angle_to(Vector2(draw.at(burst.cell)) - draw.at(burst.source)) / 15)
        draw_outline(draw, burst.burst_kind, burst.colour, degrees, centre, share)
        if draw.reduced_motion:
            continue
        for angle, speed, turn in _scatter(entity % 8, style.particles):
            way = Vector2(style.reach * speed * eased, 0).rotate(degrees + angle * (0.3 if style.aimed else 1))
            x, y = centre + Vector2(way.x, 0.88 * way.y + style.fall * share**2) * draw.zoom
            viewport.shape(_particle(style.particle, colour, turn), (36, 36), x, y, draw.zoom, 2.2 * (1 - share))


def draw_outline(
    draw: DrawContext, burst_kind: BurstKind, colour: str | None, degrees: int, centre: Vector2, share: float
) -> None:
    style = _STYLES[burst_kind]
    if style.outline:
        step = 0.5 if draw.reduced_motion else round((1 - (1 - share) ** 3) * _SIZES) / _SIZES
        size = style.sizes[0] + (style.sizes[1] - style.sizes[0]) * step
        picture = _outline_picture(style.outline, colour or style.colour, degrees)
        draw.viewport.swelling(picture, shapes.HEX_BOX, centre.x, centre.y, draw.zoom, size, 2 * (1 - share))


def usual_angles(burst_kind: BurstKind) -> tuple[int, ...]:
    return (0, 60, 120, 180, -60, -120) if _STYLES[burst_kind].aimed else (0,)


@lru_cache(maxsize=128)
def _outline_picture(outline: str, colour: str, degrees: int) -> str:
    return svg.moved(svg.line(outline, colour, 9), degrees=degrees)


@lru_cache(maxsize=128)
def _particle(outline: str, colour: str, turn: int) -> str:
    return svg.moved(
        svg.inked(outline, colour, 3), degrees=turn if outline == _SHARD else 0, scale=str(0.7 + turn / 400)
    )


@lru_cache(maxsize=64)
def _scatter(seed: int, count: int) -> list[tuple[float, float, int]]:
    rng = random.Random(seed)
    return [
        (360 * (n + rng.random()) / count - 180, rng.uniform(0.45, 1), rng.choice((0, 100, 220))) for n in range(count)
    ]


def _shakes(draw: DrawContext, world: World) -> list[tuple[ScreenShake, int, float]]:
    """List each shake with its jolt's number and the share of it that is over. A jolt lasts a few frames."""
    found = []
    for _, (shake, lifetime) in () if draw.reduced_motion else world.get_components(ScreenShake, Lifetime):
        jolt = int(lifetime.age / _JOLT)
        found.append((shake, jolt, jolt * _JOLT / lifetime.seconds))
    return found


def shake_offset(draw: DrawContext, world: World) -> Vector2:
    """How far the pieces are shaken from their places."""
    strength, jolt = max(
        ((one.strength * (1 - over), jolt) for one, jolt, over in _shakes(draw, world)), default=(0, 0)
    )
    return Vector2(strength, 0).rotate(20 + 155 * jolt)


def draw_flash(draw: DrawContext, world: World) -> None:
    """One soft flash that fades, and never a flicker."""
    light = max((1 - 2.5 * over for _shake, _jolt, over in _shakes(draw, world)), default=0)
    if light > 0:
        draw.viewport.brighten(*(round(part * light) for part in (70, 48, 30)))
