"""Baking the arena: weathered stone under a night sky, lit by the comet and the braziers."""

import math
import random

import numpy as np
import pygame

from game.arena.art.arena import ARENA_SIZE, BRAZIERS, CELL_RADIUS
from game.arena.art.builder.stonework import DAIS, horizon, inscriptions, stonework, torches
from game.shell.pack.drawings import Drawings, polygon, render_area
from game.shell.pack.pixels import Field, alpha_of, blurred, colours_of, noise, picture_of, relief, rgb, tinted

STRIPS = 20
"""The picture is painted in strips, so that progress is reported often and the arrays stay small."""

_WIDTH, _HEIGHT = ARENA_SIZE
_OVERLAP = 4
_COMET_X = -110
_COMET_Y = -478
_COMET_ANGLE = -0.11
_STARS = 900


class Backdrop:
    """The picture of the arena, painted strip by strip."""

    def __init__(self, drawings: Drawings) -> None:
        self.picture = pygame.Surface(ARENA_SIZE, 0, 24)
        self._stonework = stonework(drawings)
        self._lights = ((inscriptions(drawings, "#ff6a48"), "#ff3018", 5, 1.4), (torches(), "#ff7a20", 11, 6.0))
        self._stars = _stars()

    def paint(self, strip: int) -> None:
        height = _HEIGHT // STRIPS
        area = pygame.Rect(-_WIDTH // 2, strip * height - _HEIGHT // 2, _WIDTH, height).inflate(0, 2 * _OVERLAP)
        x = np.arange(area.left, area.right, dtype=np.float32)[:, None]
        y = np.arange(area.top, area.bottom, dtype=np.float32)[None, :]
        stones = render_area(self._stonework, area)
        cover = alpha_of(stones)
        colours = _weathered(colours_of(stones), cover, area) * _light(x, y, area)
        if area.top < horizon(area.right):
            sky = _sky(x, y, area) + tinted(alpha_of(render_area(self._stars, area)), "#c8c0d8")
            colours += (_behind_hills(sky, x, y) - colours) * (1 - cover)[..., None]
        for markup, glow, radius, strength in self._lights:
            if (shapes := render_area(markup, area.inflate(0, 6 * radius))).get_bounding_rect():
                inner = np.s_[:, 3 * radius : -3 * radius]
                alpha = alpha_of(shapes)
                colours += tinted(blurred(alpha, radius)[inner] * strength, glow)
                colours += (colours_of(shapes)[inner] - colours) * alpha[inner][..., None]
        vignette = 1 - 0.5 * np.minimum((x / 1400) ** 2 + ((y + 86) / 900) ** 2, 1) ** 1.5
        painted = picture_of(colours * vignette[..., None], np.ones_like(cover))
        self.picture.blit(painted, (0, strip * height), (0, _OVERLAP, _WIDTH, height))


def _weathered(colours: Field, cover: Field, area: pygame.Rect) -> Field:
    colours = relief(colours, cover, noise(area, 26, seed=3) * 0.26, 1, 2.2)
    pits = np.clip(noise(area, 5, seed=8) - 0.72, 0, 1)
    wear = 1 + noise(area, 160, seed=7) * 0.16 + noise(area, 2, seed=5) * 0.07 - pits * 1.2
    moss = np.clip(noise(area, 70, seed=11) * 1.5 - 0.55, 0, 0.5)
    weathered: Field = colours * wear[..., None] * (1 - tinted(moss, "#6b3380") / 255)
    return weathered


def _light(x: Field, y: Field, area: pygame.Rect) -> Field:
    board = np.exp(-(((x / (CELL_RADIUS * 4.6)) ** 2 + (y / (CELL_RADIUS * 4)) ** 2) ** 1.6))
    comet = np.exp(-np.hypot(x - _COMET_X, y - _COMET_Y) / 230)
    fire = np.zeros_like(board)
    for left, top, size in BRAZIERS:
        fire += (1 + ((x - left) ** 2 + ((y - top - 25) * 1.15) ** 2) / (1.25 * size) ** 2) ** -1.5
    # Little firelight reaches the dais, so that the cells stay grey and the factions own the colour.
    fire *= 1 - 0.72 * alpha_of(render_area(polygon(DAIS, "#000000"), area))
    lit = rgb("#4c5277") + tinted(board, "#808c85") + tinted(comet, "#cc0d0d") + tinted(fire * 2.1, "#ff7a20")
    return lit / 255


def _sky(x: Field, y: Field, area: pygame.Rect) -> Field:
    dusk = np.clip((y + 600) / 320, 0, 1) + np.zeros_like(x)
    sky = tinted(1 - dusk, "#0a0a22") + tinted(dusk, "#58162e")
    along = (x - _COMET_X) * math.cos(_COMET_ANGLE) + (y - _COMET_Y) * math.sin(_COMET_ANGLE)
    behind = np.maximum(along, 0)
    ahead = np.minimum(along, 0)
    across = (y - _COMET_Y) * math.cos(_COMET_ANGLE) - (x - _COMET_X) * math.sin(_COMET_ANGLE) + behind**2 * 0.00009
    distance = np.hypot(along, across)
    clouds = np.clip(noise(area, 46, seed=1, stretch=6) * 0.8 + 0.1, 0, 1)
    streaks = 1 + noise(area, 5, seed=2, stretch=50) * 0.4
    tail = np.exp(-((across / (12 + behind * 0.085)) ** 2) - behind / 330 - (ahead / 13) ** 2) * streaks
    core = np.exp(-((across / (6 + behind * 0.012)) ** 2) - behind / 90 - (ahead / 9) ** 2)
    sky += tinted(clouds * (0.16 + np.exp(-distance / 420)), "#b02a34")
    sky += tinted(tail * 1.5 + np.exp(-distance / 60) * 0.9, "#ff2418")
    return sky + tinted(core, "#ffa060") + tinted(np.exp(-((distance / 11) ** 2)), "#ffd8a0")


def _behind_hills(sky: Field, x: Field, y: Field) -> Field:
    """Two ranges fill the sides of a wide screen, where the wall sinks."""
    for top, colour, phase in ((-350, "#2a0e26", 0), (-265, "#130a1a", 2)):
        peaks = sum(np.abs(np.sin(x / width + phase + width)) * width * 0.36 for width in (190, 83, 37, 13))
        sky = sky + (rgb(colour) - sky) * np.clip(y - (top - 75 + peaks), 0, 1)[..., None]
    return sky


def _stars() -> str:
    rng = random.Random(2)
    return "".join(
        f'<circle cx="{rng.uniform(-_WIDTH, _WIDTH) / 2:.1f}" cy="{rng.triangular(-_HEIGHT / 2, -260, -700):.1f}"'
        f' r="{0.5 + rng.random() ** 5:.2f}" opacity="{rng.uniform(0.2, 0.9):.2f}"/>'
        for _ in range(_STARS)
    )
