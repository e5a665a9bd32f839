"""Baking the braziers' fire: noise that scrolls by exactly one period in a loop."""

import math
import random

import numpy as np
import pygame

from game.arena.art.pack_pictures import FLAME_FRAMES
from game.shell.pack.drawings import render_area
from game.shell.pack.pixels import Field, blurred, looping_noise, picture_of, rgb

_AREA = pygame.Rect(-90, -190, 180, 380)
_HEIGHT = 112
_PERIOD = 240
_SPARKS = 14


def flame(frame: int) -> pygame.Surface:
    heat = _heat(frame / FLAME_FRAMES)
    alpha = np.clip(heat * 6, 0, 1)
    picture = picture_of(rgb("#ff6414"), blurred(alpha, 15) * 0.8)
    picture.blit(picture_of(np.stack([235 + heat * 90, 50 + heat * 235, 10 + heat**3 * 180], axis=2), alpha))
    picture.blit(render_area(_sparks(frame / FLAME_FRAMES), _AREA))
    return picture


def _heat(time: float) -> Field:
    x = np.arange(_AREA.left, _AREA.right)[:, None]
    y = np.arange(_AREA.top, _AREA.bottom)[None, :]
    rise = np.clip(-y / _HEIGHT, 0, 2)
    sway, tongues = (
        blurred(looping_noise(_PERIOD, size, seed, 0.55)[x % _PERIOD, (y + round(time * _PERIOD)) % _PERIOD], 1)
        for size, seed in ((46, 1), (26, 2))
    )
    across = (x + sway * 30 * rise) / (37 - 15 * rise)
    bowl = np.clip((8 - y - (x / 14) ** 2) / 7, 0, 1)
    heat: Field = np.clip(1 - across**2 - rise * 0.92 + tongues * (0.12 + 0.7 * np.minimum(rise, 0.8)), 0, 1) * bowl
    return heat


def _sparks(time: float) -> str:
    rng = random.Random(5)
    markup = ""
    for _ in range(_SPARKS):
        age = (time + rng.random()) % 1
        x = rng.uniform(-22, 22) + rng.uniform(-26, 34) * age + 5 * math.sin(age * 7 + rng.random() * 6)
        y = -rng.uniform(40, 95) - 85 * age
        size = rng.uniform(1, 2)
        opacity = math.sin(age * math.pi)
        for radius, colour, share in ((size * 2.4, "#ff6010", 0.3), (size, "#ffc868", 1)):
            markup += f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{colour}"'
            markup += f' opacity="{opacity * share:.2f}"/>'
    return markup
