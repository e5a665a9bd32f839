"""Bursts: a sign that swells or closes in, and particles. One entity owns them all, and its age says where each is."""

import math
import random
from functools import lru_cache
from typing import NamedTuple

import esper
from pygame import Vector2

from game.arena.art import palette
from game.arena.play.components import Burst, Lifetime, Quake, Spark
from game.arena.play.render import shapes
from game.arena.play.render.board import floor_heights
from game.arena.play.render.easel import Easel
from game.shell import svg
from game.shell.colours import GOLD, IVORY

_DUST = "#b5aca4"
_DOT, _SHARD = svg.circle(6), "M-9,-5 L10,0 L-5,8Z"
_STAR, _PLUS = "M0,-12 L3,-3 L12,0 L3,3 L0,12 L-3,3 L-12,0 L-3,-3Z", "M-3,-10 h6 v7 h7 v6 h-7 v7 h-6 v-7 h-7 v-6 h7Z"
_FLAME = "M0,-15 C10,-2 10,10 0,11 C-10,10 -10,-2 0,-15Z"
_HEX = svg.polygon(shapes.corners(84))
_SIZES = 5
"""A sign takes so few sizes that its pictures stay in the cache."""


class Recipe(NamedTuple):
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
    Spark.SLASH: Recipe(palette.MELEE, "M-30,-70 Q44,0 -30,70 M-52,-44 Q-4,0 -52,44", particle=_SHARD, aimed=True),
    Spark.PIERCE: Recipe(
        palette.RANGED, "M-90,0 H40 M-18,-36 L8,-10 M-18,36 L8,10", particle=_STAR, many=7, aimed=True
    ),
    Spark.CLANG: Recipe("#d5e0ec", "M-52,-56 Q-84,0 -52,56", particle=_STAR, many=6, reach=-110, aimed=True),
    Spark.DAGGER: Recipe(palette.LOSS, "M-58,-58 L58,58 M58,-58 L-58,58", (1.15, 0.8), reach=60, fall=90),
    Spark.LIGHTNING: Recipe(
        palette.BOLT,
        "M-110,0 L-70,-30 L-48,24 L-12,-34 L12,30 L46,-20 L76,6",
        particle=_STAR,
        many=14,
        fall=0,
        aimed=True,
    ),
    Spark.BUBBLES: Recipe(palette.POISON, particle=svg.circle(10), reach=56, fall=-90),
    Spark.FLAMES: Recipe(palette.STRIKE, _HEX, particle=_FLAME, many=18, reach=70, fall=-120),
    Spark.BULLSEYE: Recipe(
        palette.RANGED, f"{svg.circle(52)} M-84,0 H-28 M28,0 H84 M0,-84 V-28 M0,28 V84", (1.3, 0.6), many=0
    ),
    Spark.NET: Recipe(palette.NET, "M-80,-30 H80 M-80,30 H80 M-30,-80 V80 M30,-80 V80", (1.35, 0.85), many=0),
    Spark.MENDING: Recipe(palette.LINK, svg.circle(74), (1.3, 0.7), _PLUS, reach=60, fall=-80),
    Spark.SHARDS: Recipe(IVORY, particle=_SHARD, many=18, reach=130, fall=110),
    Spark.DUST: Recipe(_DUST, many=9, reach=120, fall=-6),
    Spark.FOOTFALL: Recipe(IVORY, "M-80,-24 L-56,0 L-80,24 M-48,-24 L-24,0 L-48,24", many=0, aimed=True),
    Spark.HOOVES: Recipe(GOLD, "M-112,-36 H-40 M-116,0 H-24 M-112,36 H-40", many=14, reach=-170, fall=-20, aimed=True),
    Spark.SHOVE: Recipe(IVORY, "M-74,-50 Q-40,0 -74,50 M-44,-64 Q-2,0 -44,64", many=6, fall=0, aimed=True),
    Spark.TWINKLE: Recipe("#8fd8ff", particle=_STAR, many=12, reach=80, fall=-60),
    Spark.WHIRL: Recipe(
        IVORY, "M-70,0 A70,70 0 0 1 50,-50 l-30,-2 m30,2 l-4,-30 M70,0 A70,70 0 0 1 -50,50 l30,2 m-30,-2 l4,30", many=0
    ),
    Spark.BEGUILE: Recipe(
        palette.BOLT, "M0,0 a12,12 0 0 1 24,0 a26,26 0 0 1 -52,0 a40,40 0 0 1 80,0 a56,56 0 0 1 -112,0", fall=-50
    ),
    Spark.RAMPART: Recipe("#d9a868", "M-66,50 V-30 h26 v22 h27 v-22 h26 v22 h27 v-22 h26 V50Z", (1.25, 0.9), many=0),
    Spark.SHOCK: Recipe(palette.STRIKE, _HEX, (0.8, 2.2), _SHARD, many=22, reach=260, fall=120),
    Spark.FIREWORK: Recipe(GOLD, particle=_STAR, many=20, reach=200, fall=90),
}


def draw_bursts(easel: Easel) -> None:
    """With reduced motion, only the signs show, and they keep their size."""
    heights, viewport = floor_heights(), easel.viewport
    for entity, (burst, lifetime) in sorted(esper.get_components(Burst, Lifetime), key=lambda found: found[0]):
        if lifetime.age < 0:
            continue
        recipe, share = _RECIPES[burst.spark], lifetime.share
        colour, gone = burst.colour or recipe.colour, 1 - (1 - share) ** 3
        centre, degrees = Vector2(easel.at(burst.cell, heights[burst.cell] + 7)), 0
        if recipe.aimed and burst.source is not None and burst.source != burst.cell:
            degrees = 15 * round(Vector2(1, 0).angle_to(Vector2(easel.at(burst.cell)) - easel.at(burst.source)) / 15)
        if recipe.sign:
            step = 0.5 if easel.calm else round(gone * _SIZES) / _SIZES
            size = recipe.sizes[0] + (recipe.sizes[1] - recipe.sizes[0]) * step
            sign = _sign(recipe.sign, colour, degrees)
            viewport.swelling(sign, shapes.HEX_BOX, centre.x, centre.y, easel.zoom, size, 2 * (1 - share))
        for angle, speed, turn in () if easel.calm else _scatter(entity % 8, recipe.many):
            way = Vector2(recipe.reach * speed * gone, 0).rotate(degrees + angle * (0.3 if recipe.aimed else 1))
            x, y = centre + Vector2(way.x, 0.88 * way.y + recipe.fall * share**2) * easel.zoom
            viewport.shape(_particle(recipe.particle, colour, turn), (36, 36), x, y, easel.zoom, 2.2 * (1 - share))


@lru_cache(maxsize=128)
def _sign(outline: str, colour: str, degrees: int) -> str:
    return svg.moved(svg.line(outline, colour, 9), degrees=degrees)


@lru_cache(maxsize=128)
def _particle(outline: str, colour: str, turn: int) -> str:
    return svg.moved(svg.inked(outline, colour, 3), degrees=turn * (outline == _SHARD), scale=str(0.7 + turn / 400))


@lru_cache(maxsize=64)
def _scatter(seed: int, count: int) -> list[tuple[float, float, int]]:
    lots = random.Random(seed)
    return [
        (360 * (n + lots.random()) / count - 180, lots.uniform(0.45, 1), lots.choice((0, 100, 220)))
        for n in range(count)
    ]


def tremor(easel: Easel) -> Vector2:
    """How far the ground is shaken from its place."""
    quakes = () if easel.calm else esper.get_components(Quake, Lifetime)
    strength = max((quake.strength * (1 - lifetime.share) for _, (quake, lifetime) in quakes), default=0)
    return Vector2(math.sin(71 * easel.seconds), math.cos(53 * easel.seconds)) * strength


def draw_flash(easel: Easel) -> None:
    """One soft flash that fades, and never a flicker."""
    quakes = () if easel.calm else esper.get_components(Quake, Lifetime)
    light = max((1 - 2.5 * lifetime.share for _, (quake, lifetime) in quakes if quake.flash), default=0)
    if light > 0:
        easel.viewport.brighten(*(round(part * light) for part in (70, 48, 30)))
