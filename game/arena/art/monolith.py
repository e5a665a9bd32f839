"""Drawing the Monolith's segments and clasps."""

import pygame

from game.arena.art.arena import SQUASH, bearing
from game.arena.art.pack_pictures import PackPictures
from game.arena.art.palette import body_name, body_palette
from game.arena.rules.hexes import Direction
from game.core.rules import Seat
from game.shell.draw.colours import INK, PLAYERS
from game.shell.draw.pictures import blank, blit_centred
from game.shell.pack.drawings import (
    Drawings,
    hexagon,
    placed,
    polygon,
    render,
    render_area,
    round_to_even,
    squashed,
    transformed,
)

_SIDE_HEIGHT = 30
"""Of monolith/side.svg, which is stretched to the height asked for."""
_MARGIN = 104


def segment(pictures: PackPictures, seat: Seat, radius: float, height: float) -> pygame.Surface:
    scale = radius / 100
    picture = blank(round_to_even(2 * _MARGIN * scale), round_to_even(2 * (_MARGIN * SQUASH * scale + height)))
    sides = _sides(pictures.drawings, PLAYERS[seat], height / scale)
    picture.blit(render_area(placed(sides, 0, 0, scale), picture.get_rect(center=(0, 0))))
    blit_centred(picture, pictures.scaled(f"segments/{body_name('', seat)}", scale, SQUASH), picture.get_rect().center)
    return picture


def _sides(drawings: Drawings, colour: str, height: float) -> str:
    """The two sides that show, with an inlay of the owner's colour."""
    _, _, right, front, left, _ = hexagon(100, SQUASH)
    lower = [(x, y + height) for x, y in (left, front, right)]
    stone = polygon([right, left, *lower], INK, INK, 4)
    for x, y in (left, right):
        skew = f"matrix(1,{(y - front[1]) / x:.4f},0,1,{x / 2:.2f},{(y + front[1] + height) / 2:.2f})"
        stone += transformed(squashed(drawings["monolith/side"].painted(glyph=colour), height / _SIDE_HEIGHT), skew)
    return stone + polygon([front, right, lower[2], lower[1]], INK, opacity=0.3)


def clasp(pictures: PackPictures, seat: Seat, radius: float, direction: Direction) -> pygame.Surface:
    """Two cramps across the shared edge, clear of the attacks in its middle."""
    cramp = pictures.drawings["monolith/clasp"].painted(**body_palette("", seat).colours)
    pair = placed(cramp, 0, -33, 0.85) + placed(cramp, 0, 33, 0.85)
    return render(squashed(placed(pair, 0, 0, turn=bearing(direction)), SQUASH), 52, radius / 100)
