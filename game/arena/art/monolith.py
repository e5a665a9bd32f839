"""Drawing the Monolith's segments and clasps."""

import zlib

import pygame

from game.arena.art.arena import SQUASH, bearing
from game.arena.art.drawings import (
    Drawings,
    hexagon,
    in_folder,
    placed,
    polygon,
    polyline,
    render,
    render_area,
    round_to_even,
    squashed,
    transformed,
)
from game.arena.art.pack_pictures import PackPictures
from game.arena.art.palette import palette
from game.arena.rules.hexes import Direction
from game.shell.draw.colours import INK, WHITE, mix
from game.shell.draw.pictures import blank, blit_centred

_SIDE_HEIGHT = 30
"""Of monolith/side.svg, which is stretched to the height asked for."""
_MARGIN = 124


def segment(pictures: PackPictures, faction_id: str, radius: float, height: float) -> pygame.Surface:
    scale = radius / 100
    picture = blank(round_to_even(2 * _MARGIN * scale), round_to_even(2 * (_MARGIN * SQUASH * scale + height)))
    x, y = picture.get_rect().center
    area = picture.get_rect(center=(0, 0))
    stone, glyphs = _sides(pictures.drawings, faction_id, height / scale)
    sides = render_area(placed(stone, 0, 0, scale), area)
    sides.blit(pygame.transform.smoothscale(pictures.baked("grain"), area.size), special_flags=pygame.BLEND_RGB_MULT)
    blit_centred(picture, pictures.scaled("shadows/hex", scale, SQUASH), (x + 2 * scale, y + height))
    picture.blit(sides)
    picture.blit(render_area(placed(glyphs, 0, 0, scale), area))
    blit_centred(picture, pictures.scaled(pictures.of_faction("segments", faction_id), scale, SQUASH), (x, y))
    return picture


def _sides(drawings: Drawings, faction_id: str, height: float) -> tuple[str, str]:
    """The stone of the two sides that show, and the glyphs that glow on it."""
    _, _, right, front, left, _ = hexagon(100, SQUASH)
    lower = [(x, y + height) for x, y in (left, front, right)]
    colour = palette(faction_id).text
    glyphs = in_folder(drawings, "glyphs")
    first = zlib.crc32(faction_id.encode())
    stone = polygon([right, left, *lower], INK, INK, 4)
    glow = ""
    for side, (x, y) in enumerate((left, right)):
        skew = f"matrix(1,{(y - front[1]) / x:.4f},0,1,{x / 2:.2f},{(y + front[1] + height) / 2:.2f})"
        stone += transformed(squashed(drawings["monolith/side"].painted(), height / _SIDE_HEIGHT), skew)
        panel = [(-24, -height / 4), (24, -height / 4), (24, height / 3.5), (-24, height / 3.5)]
        lit = "".join(polygon(panel, colour, colour, width, 0.05) for width in (0, 7))
        for n, along in enumerate((-12, 12)):
            glyph = glyphs[(first + 2 * side + n) % len(glyphs)].painted(glyph=mix(colour, WHITE, 0.2))
            lit += placed(glyph, along, 0.5, min(height, 36) / 38)
        glow += transformed(lit, skew)
    stone += polygon([front, right, lower[2], lower[1]], INK, opacity=0.3) + polyline([front, lower[1]], "#c5bcb4", 1.5)
    return stone, glow


def clasp(pictures: PackPictures, faction_id: str, radius: float, direction: Direction) -> pygame.Surface:
    """Two cramps across the shared edge, clear of the symbols in its middle."""
    cramp = pictures.drawings["monolith/clasp"].painted(**palette(faction_id).colours)
    pair = placed(cramp, 0, -33, 0.85) + placed(cramp, 0, 33, 0.85)
    return render(squashed(placed(pair, 0, 0, turn=bearing(direction)), SQUASH), 52, radius / 100)
