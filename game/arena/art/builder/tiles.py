"""Baking the parts that tiles are put together from."""

import math

import fontpkg  # type: ignore[import-untyped, unused-ignore]
import numpy as np
import pygame
import pygame.freetype

from game.arena.art.drawings import Drawing, Drawings, hexagon, placed, polygon, render
from game.arena.art.pack_pictures import BAKED_SCALE, EMBLEM_REACH
from game.arena.art.palette import Palette
from game.shell.draw.colours import INK
from game.shell.draw.pictures import blank, blit_centred
from game.shell.pack.pixels import alpha_of, blurred, embossed, noise, picture_of, rgb

_TILE_REACH = 104
_RIM_DISTANCE = 79
_OUTLINE = 1.8
_SILHOUETTES = {"hex": polygon(hexagon(100), INK), "round": f'<circle r="87" fill="{INK}"/>'}
_CINZEL_BLACK = 3 << 16
_DIGIT_HEIGHT = 96


def faction_part(drawings: Drawings, palette: Palette, folder: str) -> pygame.Surface:
    def painted(name: str) -> str:
        return drawings[name].painted(**palette.colours)

    pattern = placed(painted(f"rims/{palette.pattern}"), _RIM_DISTANCE, 0)
    face = painted("tile/face") + "".join(placed(pattern, 0, 0, turn=60 * n) for n in range(6))
    markup, roughness = {
        "faces": (face, 0.09),
        "backs": (face + painted("tile/back"), 0.09),
        "orders": (painted("tile/order"), 0.07),
        "segments": (painted("monolith/top"), 0.26),
    }[folder]
    return embossed(render(markup, _TILE_REACH, BAKED_SCALE), roughness)


def emblem(drawing: Drawing, palette: Palette) -> pygame.Surface:
    """The drawing, fitted to an emblem's box, with a thick outline and a shadow."""
    fitted = placed(drawing.painted(**palette.colours), 0, 0, EMBLEM_REACH / drawing.reach)
    figure = render(fitted, EMBLEM_REACH, BAKED_SCALE)
    ink = picture_of(rgb(INK), alpha_of(figure))
    outline = blank(*figure.size)
    for n in range(16):
        offset = pygame.Vector2(_OUTLINE * BAKED_SCALE, 0).rotate_rad(n * math.pi / 8)
        outline.blit(ink, (round(offset.x), round(offset.y)))
    picture = blank(*figure.size)
    picture.blit(picture_of(rgb(INK), blurred(alpha_of(outline), 2) * 0.4), (2 * BAKED_SCALE, 5 * BAKED_SCALE))
    outline.blit(figure)
    picture.blit(embossed(outline, 0.07))
    return picture


def shadow(shape: str) -> pygame.Surface:
    return picture_of(rgb("#000000"), blurred(alpha_of(render(_SILHOUETTES[shape], 118, BAKED_SCALE)), 10) * 0.8)


def glow(shape: str) -> pygame.Surface:
    spread = blurred(alpha_of(render(placed(_SILHOUETTES[shape], 0, 0, 1.09), 132, BAKED_SCALE)), 14)
    return picture_of(rgb("#ffffff"), spread * 0.85)


def grain() -> pygame.Surface:
    """Multiplied into stone that is drawn at run time."""
    shade = 228 + 50 * noise(pygame.Rect(0, 0, 256, 256), 10, seed=6)
    return picture_of(shade[..., None], np.ones_like(shade))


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
