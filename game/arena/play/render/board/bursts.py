"""Bursts: a sign that swells or closes in, and particles. One entity owns them all, and its age says where each is."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

from game.arena.art import palette
from game.arena.play.components.effects import Burst, BurstKind, Lifetime, ScreenShake
from game.arena.play.render.board import shapes
from game.arena.play.render.board.tiles import floor_heights
from game.arena.play.render.draw_context import DrawContext
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, IVORY
from game.shell.world import World

_DUST = "#b5aca4"
_DOT = svg.circle(6)
_SHARD = "M-9,-5 L10,0 L-5,8Z"
_STAR = "M0,-12 L3,-3 L12,0 L3,3 L0,12 L-3,3 L-12,0 L-3,-3Z"
_PLUS = "M-3,-10 h6 v7 h7 v6 h-7 v7 h-6 v-7 h-7 v-6 h7Z"
_FLAME = "M0,-15 C10,-2 10,10 0,11 C-10,10 -10,-2 0,-15Z"
_HEX = svg.polygon(shapes.corners(84))
_SIZES = 5
"""A sign takes so few sizes that its pictures stay in the cache."""


class BurstStyle(NamedTuple):
    """How one kind of burst is drawn."""

    colour: str
    sign: str = ""
    """An outline in a box of 240, for an attack that comes from the west."""
    sizes: tuple[float, float] = (0.7, 1.1)
    particle: str = _DOT
    many: int = 10
    reach: float = 90
    fall: float = 60
    """How far particles drop. They rise if it is negative."""
    aimed: bool = False
    """The sign turns with the attack, and the particles fly on with it."""


_RECIPES = {
    BurstKind.SLASH: BurstStyle(
        palette.MELEE, "M-30,-70 Q44,0 -30,70 M-52,-44 Q-4,0 -52,44", particle=_SHARD, aimed=True
    ),
    BurstKind.PIERCE: BurstStyle(
        palette.RANGED, "M-90,0 H40 M-18,-36 L8,-10 M-18,36 L8,10", particle=_STAR, many=7, aimed=True
    ),
    BurstKind.CLANG: BurstStyle("#d5e0ec", "M-52,-56 Q-84,0 -52,56", particle=_STAR, many=6, reach=-110, aimed=True),
    BurstKind.DAGGER: BurstStyle(palette.LOSS, "M-58,-58 L58,58 M58,-58 L-58,58", (1.15, 0.8), reach=60, fall=90),
    BurstKind.LIGHTNING: BurstStyle(
        palette.BOLT,
        "M-110,0 L-70,-30 L-48,24 L-12,-34 L12,30 L46,-20 L76,6",
        particle=_STAR,
        many=14,
        fall=0,
        aimed=True,
    ),
    BurstKind.BUBBLES: BurstStyle(palette.POISON, particle=svg.circle(10), reach=56, fall=-90),
    BurstKind.FLAMES: BurstStyle(palette.STRIKE, _HEX, particle=_FLAME, many=18, reach=70, fall=-120),
    BurstKind.BULLSEYE: BurstStyle(
        palette.RANGED, f"{svg.circle(52)} M-84,0 H-28 M28,0 H84 M0,-84 V-28 M0,28 V84", (1.3, 0.6), many=0
    ),
    BurstKind.NET: BurstStyle(palette.NET, "M-80,-30 H80 M-80,30 H80 M-30,-80 V80 M30,-80 V80", (1.35, 0.85), many=0),
    BurstKind.MENDING: BurstStyle(palette.LINK, svg.circle(74), (1.3, 0.7), _PLUS, reach=60, fall=-80),
    BurstKind.SHARDS: BurstStyle(IVORY, particle=_SHARD, many=18, reach=130, fall=110),
    BurstKind.DUST: BurstStyle(_DUST, many=9, reach=120, fall=-6),
    BurstKind.FOOTFALL: BurstStyle(IVORY, "M-80,-24 L-56,0 L-80,24 M-48,-24 L-24,0 L-48,24", many=0, aimed=True),
    BurstKind.HOOVES: BurstStyle(
        GOLD, "M-112,-36 H-40 M-116,0 H-24 M-112,36 H-40", many=14, reach=-170, fall=-20, aimed=True
    ),
    BurstKind.SHOVE: BurstStyle(IVORY, "M-74,-50 Q-40,0 -74,50 M-44,-64 Q-2,0 -44,64", many=6, fall=0, aimed=True),
    BurstKind.TWINKLE: BurstStyle("#8fd8ff", particle=_STAR, many=12, reach=80, fall=-60),
    BurstKind.WHIRL: BurstStyle(
        IVORY, "M-70,0 A70,70 0 0 1 50,-50 l-30,-2 m30,2 l-4,-30 M70,0 A70,70 0 0 1 -50,50 l30,2 m-30,-2 l4,30", many=0
    ),
    BurstKind.BEGUILE: BurstStyle(
        palette.BOLT, "M0,0 a12,12 0 0 1 24,0 a26,26 0 0 1 -52,0 a40,40 0 0 1 80,0 a56,56 0 0 1 -112,0", fall=-50
    ),
    BurstKind.RAMPART: BurstStyle(
        "#d9a868", "M-66,50 V-30 h26 v22 h27 v-22 h26 v22 h27 v-22 h26 V50Z", (1.25, 0.9), many=0
    ),
    BurstKind.SHOCK: BurstStyle(palette.STRIKE, _HEX, (0.8, 2.2), _SHARD, many=22, reach=260, fall=120),
    BurstKind.FIREWORK: BurstStyle(GOLD, particle=_STAR, many=20, reach=200, fall=90),
}


def draw_bursts(draw: DrawContext, world: World) -> None:
    """With reduced motion, only the signs show, and they keep their size."""
    heights = floor_heights(world)
    viewport = draw.viewport
    for entity, (burst, lifetime) in sorted(world.get_components(Burst, Lifetime), key=lambda found: found[0]):
        if lifetime.age < 0:
            continue
        recipe = _RECIPES[burst.burst_kind]
        share = lifetime.share
        colour = burst.colour or recipe.colour
        gone = 1 - (1 - share) ** 3
        centre = Vector2(draw.at(burst.cell, heights[burst.cell] + 7))
        degrees = 0
        if recipe.aimed and burst.source is not None and burst.source != burst.cell:
            degrees = 15 * round(Vector2(1, 0).angle_to(Vector2(draw.at(burst.cell)) - draw.at(burst.source)) / 15)
        if recipe.sign:
            step = 0.5 if draw.reduced_motion else round(gone * _SIZES) / _SIZES
            size = recipe.sizes[0] + (recipe.sizes[1] - recipe.sizes[0]) * step
            sign = _sign(recipe.sign, colour, degrees)
            viewport.swelling(sign, shapes.HEX_BOX, centre.x, centre.y, draw.zoom, size, 2 * (1 - share))
        for angle, speed, turn in () if draw.reduced_motion else _scatter(entity % 8, recipe.many):
            way = Vector2(recipe.reach * speed * gone, 0).rotate(degrees + angle * (0.3 if recipe.aimed else 1))
            x, y = centre + Vector2(way.x, 0.88 * way.y + recipe.fall * share**2) * draw.zoom
            viewport.shape(_particle(recipe.particle, colour, turn), (36, 36), x, y, draw.zoom, 2.2 * (1 - share))


@lru_cache(maxsize=128)
def _sign(outline: str, colour: str, degrees: int) -> str:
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


def tremor(draw: DrawContext, world: World) -> Vector2:
    """How far the ground is shaken from its place."""
    quakes = () if draw.reduced_motion else world.get_components(ScreenShake, Lifetime)
    strength = max((quake.strength * (1 - lifetime.share) for _, (quake, lifetime) in quakes), default=0)
    return Vector2(math.sin(71 * draw.seconds), math.cos(53 * draw.seconds)) * strength


def draw_flash(draw: DrawContext, world: World) -> None:
    """One soft flash that fades, and never a flicker."""
    quakes = () if draw.reduced_motion else world.get_components(ScreenShake, Lifetime)
    light = max((1 - 2.5 * lifetime.share for _, (quake, lifetime) in quakes if quake.flash), default=0)
    if light > 0:
        draw.viewport.brighten(*(round(part * light) for part in (70, 48, 30)))
