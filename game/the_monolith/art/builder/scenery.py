"""Baking the large pictures and the map's floors: drawings that get grain, relief and a glow."""

from collections.abc import Iterator

import numpy as np
import pygame

from game.shell.draw.colours import INK, WHITE
from game.shell.draw.pictures import blank
from game.shell.pack.drawings import Drawing, placed, polygon, render_area, round_to_even, transformed
from game.shell.pack.pixels import Field, alpha_of, blurred, colours_of, noise, picture_of, relief, tinted
from game.the_monolith.art.layout import SPACE_CORNERS, SPACE_SIZE

STRIP_HEIGHT = 180
"""A large picture is painted in strips, so that progress is reported often and the arrays stay small."""

_OVERLAP = 4
_OPAQUE = 250
_GLOW_COLOUR = "#ff1f38"
_GLOW_SHRINK = 4
_SPACE_SCALE = 1.5
_SPACE_INSET = 3


def paint(picture: pygame.Surface, drawing: Drawing, sky: Drawing | None) -> Iterator[None]:
    """Paint a drawing over a sky, if there is one, and yield after each strip."""
    whole = picture.get_rect(center=(0, 0))
    for top in range(0, whole.height, STRIP_HEIGHT):
        area = pygame.Rect(whole.left, whole.top + top, whole.width, STRIP_HEIGHT).inflate(0, 2 * _OVERLAP)
        strip = _weathered(render_area(drawing.painted(), area), area)
        inner = (0, _OVERLAP, whole.width, STRIP_HEIGHT)
        if sky and pygame.surfarray.pixels_alpha(strip).min() < _OPAQUE:
            picture.blit(_clouded(render_area(sky.painted(), area), area), (0, top), inner)
        picture.blit(strip, (0, top), inner)
        yield
    _add_glow(picture, drawing, 1)


def space(drawing: Drawing) -> pygame.Surface:
    """A floor, cut to the shape of a space and given a bevel."""
    width, height = SPACE_SIZE
    area = pygame.Rect(0, 0, round_to_even(width * _SPACE_SCALE), round_to_even(height * _SPACE_SCALE))
    area.center = (0, 0)

    def inset(markup: str, units: float) -> str:
        across, down = (_SPACE_SCALE * (1 - 2 * units / side) for side in SPACE_SIZE)
        return transformed(markup, f"scale({across:.4f},{down:.4f})")

    top, upper_right, lower_right, bottom, lower_left, upper_left = SPACE_CORNERS
    lit_edge = [lower_left, upper_left, top, upper_right]
    shaded_edge = [upper_right, lower_right, bottom, lower_left]
    markup = placed(drawing.painted(), 0, 0, _SPACE_SCALE)
    # Each edge is traced there and back, so that its polygon has no closing side.
    markup += inset(polygon(lit_edge + lit_edge[-2:0:-1], "none", WHITE, 4, 0.09), _SPACE_INSET + 3)
    markup += inset(polygon(shaded_edge + shaded_edge[-2:0:-1], "none", INK, 7, 0.45), _SPACE_INSET + 3)
    markup += inset(polygon(SPACE_CORNERS, "none", INK, 3), _SPACE_INSET)
    floor = _weathered(render_area(markup, area), area)
    _add_glow(floor, drawing, _SPACE_SCALE)
    shape = render_area(inset(polygon(SPACE_CORNERS, INK), _SPACE_INSET), area)
    return picture_of(colours_of(floor), alpha_of(shape))


def _weathered(flat: pygame.Surface, area: pygame.Rect) -> pygame.Surface:
    if not flat.get_bounding_rect():
        return blank(*flat.size)
    alpha = alpha_of(flat)
    grain = noise(area, 22, seed=3, stretch=2) * 0.1
    wear = 1 + noise(area, 150, seed=7, stretch=3) * 0.1 + noise(area, 2, seed=5) * 0.05
    return picture_of(relief(colours_of(flat), alpha, grain, 1, 1.6) * wear[..., None], alpha)


def _clouded(sky: pygame.Surface, area: pygame.Rect) -> pygame.Surface:
    """The fine noise hides the steps of the gradients."""
    haze: Field = 1 + noise(area, 60, seed=1, stretch=7) * 0.13 + noise(area, 2, seed=5) * 0.03
    return picture_of(colours_of(sky) * haze[..., None], np.ones_like(haze))


def _add_glow(picture: pygame.Surface, drawing: Drawing, scale: float) -> None:
    """Spread light round all that is drawn in the glow's colour and is not covered."""
    lit, unlit = (drawing.painted(glow=colour) for colour in ("#ffffff", "#000000"))
    if lit == unlit:
        return
    area = pygame.Rect(0, 0, picture.width // _GLOW_SHRINK, picture.height // _GLOW_SHRINK)
    area.center = (0, 0)
    bright, dark = (render_area(placed(markup, 0, 0, scale / _GLOW_SHRINK), area) for markup in (lit, unlit))
    source = (colours_of(bright) - colours_of(dark))[..., 0] / 255 * alpha_of(bright)
    spread = blurred(source, 1) * 0.55 + blurred(source, 7) * 0.8
    light = picture_of(tinted(spread, _GLOW_COLOUR), np.ones_like(spread))
    picture.blit(pygame.transform.smoothscale(light, picture.size), special_flags=pygame.BLEND_RGB_ADD)
