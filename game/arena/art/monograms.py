"""Emblems for tiles that nobody has drawn."""

import re
import zlib

import pygame

from game.arena.files.factions import built_in_factions
from game.arena.rules.tiles import Category, TileKind
from game.shell.draw import text as lettering
from game.shell.draw.colours import INK, IVORY
from game.shell.draw.pictures import blit_centred
from game.shell.pack.drawings import hexagon, polygon, render

_SHIELD_COLOURS = (IVORY, "#ffd45e", "#9fe0ff", "#ffb0a0", "#b8f0a0", "#e8c0ff")
_SHIELDS = (
    [(-40, -40), (40, -40), (40, 18), (0, 48), (-40, 18)],
    [(-40, 40), (40, 40), (40, -18), (0, -48), (-40, -18)],
    [(-38, -36), (38, -36), (38, 36), (-38, 36)],
    [(-26, -38), (26, -38), (48, 0), (26, 38), (-26, 38), (-48, 0)],
    [(-40, -42), (0, -30), (40, -42), (40, 42), (0, 30), (-40, 42)],
)
_LETTERS = 68, 42
"""The most that they take of a shield."""


def lookalike(kind: TileKind) -> TileKind | None:
    """A built-in Rune or Order that does the same, whose emblem players know."""
    if kind.category not in (Category.RUNE, Category.ORDER):
        return None
    kinds = (other for faction in built_in_factions().values() for other in faction.kinds.values())
    return next((other for other in kinds if _purpose(other) == _purpose(kind)), None)


def _purpose(kind: TileKind) -> object:
    return kind.category, kind.gift, frozenset(kind.effects)


def initials(name: str) -> str:
    """Shorten a name: `SW` for a Sea Wolf, `Gu` for a Gunner, and `G12` for Gunner 12."""
    words = [part for part in re.split(r"[\s/_-]+", name) if part]
    letters = ["".join(filter(str.isalnum, part)) for part in words if any(map(str.isalnum, part))] or words or ["?"]
    if len(letters) == 1:
        return letters[0][:2].capitalize()
    return letters[0][0].upper() + (letters[-1][-2:] if letters[-1].isdecimal() else letters[-1][0].upper())


def monogram(kind: TileKind, reach: float, scale: float) -> pygame.Surface:
    """Initials may be alike, so the id also chooses the shield's shape and colour."""
    checksum = zlib.crc32(kind.id.encode())
    colour = _SHIELD_COLOURS[checksum % len(_SHIELD_COLOURS)]
    outline = _SHIELDS[checksum % len(_SHIELDS)] if kind.category is Category.CHAMPION else hexagon(46)
    picture = render(polygon(outline, colour, INK, 5), reach, scale)
    letters = lettering.render(initials(kind.name), round(64 * scale), lettering.Face.BODY, INK)
    inked = letters.get_bounding_rect()
    if inked.width and inked.height:
        zoom = scale * min(_LETTERS[0] / inked.width, _LETTERS[1] / inked.height)
        letters = pygame.transform.smoothscale_by(letters.subsurface(inked), zoom)
        blit_centred(picture, letters, picture.get_rect().center)
    return picture
