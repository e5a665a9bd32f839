"""Baking the parts that tiles are put together from."""

from functools import lru_cache

import fontpkg  # type: ignore[import-untyped, unused-ignore]
import pygame
import pygame.freetype

from game.arena.art.pack_pictures import BAKED_SCALE, EMBLEM_REACH
from game.arena.art.palette import Palette
from game.shell.draw.colours import INK, mix
from game.shell.draw.pictures import blank, blit_centred
from game.shell.pack.drawings import Drawing, Drawings, hexagon, placed, polygon, render
from game.shell.pack.pixels import alpha_of, blurred, embossed, outlined, picture_of, rgb

_TILE_REACH = 104
_BODY_REACH = 116
"""To the end of its shadow."""
_RIM_DISTANCE = 79
_OUTLINE = 2.6
_SILHOUETTES = {"hex": polygon(hexagon(100), INK), "round": f'<circle r="87" fill="{INK}"/>'}
_CINZEL_BLACK = 3 << 16
_DIGIT_HEIGHT = 96


def hex_body(drawings: Drawings, palette: Palette, pattern: str, *, face_down: bool) -> pygame.Surface:
    """A tile with nothing printed on it but the ornament on its rim."""
    picture = _shadow("hex")
    middle = picture.get_rect().center
    base = drawings["tile/base"].painted(base=mix(palette.dark, INK, 0.35))
    blit_centred(picture, render(base, _BODY_REACH, BAKED_SCALE), middle)
    names = ("tile/face", "tile/back") if face_down else ("tile/face",)
    blit_centred(picture, _embossed("".join(drawings[name].painted(**palette.colours) for name in names), 0.09), middle)
    side = placed(drawings[f"rims/{pattern}"].painted(**palette.colours), _RIM_DISTANCE, 0)
    blit_centred(picture, render("".join(placed(side, 0, 0, turn=60 * n) for n in range(6)), 100, BAKED_SCALE), middle)
    return picture


def order_body(drawings: Drawings, palette: Palette) -> pygame.Surface:
    picture = _shadow("round")
    blit_centred(picture, _embossed(drawings["tile/order"].painted(**palette.colours), 0.07), picture.get_rect().center)
    return picture


def segment_top(drawings: Drawings, palette: Palette) -> pygame.Surface:
    return _embossed(drawings["monolith/top"].painted(**palette.colours), 0.26)


@lru_cache(maxsize=2)
def _embossed(markup: str, roughness: float) -> pygame.Surface:
    return embossed(render(markup, _TILE_REACH, BAKED_SCALE), roughness)


def emblem(drawing: Drawing, palette: Palette) -> pygame.Surface:
    """The drawing, fitted to an emblem's box, with a thick outline and a shadow."""
    fitted = placed(drawing.painted(**palette.colours), 0, 0, EMBLEM_REACH / drawing.reach)
    figure = outlined(render(fitted, EMBLEM_REACH, BAKED_SCALE), _OUTLINE * BAKED_SCALE)
    picture = blank(*figure.size)
    picture.blit(picture_of(rgb(INK), blurred(alpha_of(figure), 2) * 0.4), (3, 7))
    picture.blit(embossed(figure, 0.07))
    return picture


def _shadow(shape: str) -> pygame.Surface:
    return _blurred_silhouette(shape).copy()


@lru_cache(maxsize=2)
def _blurred_silhouette(shape: str) -> pygame.Surface:
    silhouette = render(placed(_SILHOUETTES[shape], 2, 7), _BODY_REACH, BAKED_SCALE)
    return picture_of(rgb("#000000"), blurred(alpha_of(silhouette), 6) * 0.8)


def glow(shape: str) -> pygame.Surface:
    spread = blurred(alpha_of(render(placed(_SILHOUETTES[shape], 0, 0, 1.09), 132, BAKED_SCALE)), 10)
    return picture_of(rgb("#ffffff"), spread * 0.85)


def digit(drawings: Drawings, value: int) -> pygame.Surface:
    """White, and as tall as every other digit. Cinzel's 1 reads as an I, so that one is a drawing."""
    if value == 1:
        one = drawings["badges/one"]
        shape = render(one.painted(), one.reach, _DIGIT_HEIGHT / 2 / one.reach)
    else:
        pygame.freetype.init()
        font = pygame.freetype.Font(fontpkg.path("Cinzel"), _DIGIT_HEIGHT * 1.33, font_index=_CINZEL_BLACK)
        shape, _ = font.render(str(value), "#ffffff")
    shape = shape.subsurface(shape.get_bounding_rect())
    picture = blank(shape.width + 4, _DIGIT_HEIGHT + 2)
    blit_centred(picture, shape, picture.get_rect().center)
    return picture_of(rgb("#ffffff"), alpha_of(picture))
