"""Baking icons, buildings, emblems and portraits."""

import pygame

from game.shell.pack.drawings import Drawing, render
from game.shell.pack.pixels import embossed, outlined
from game.the_monolith.art.layout import TINT_SUFFIX

_SIDE = 192
_PORTRAIT_SIDE = 400
_OUTLINE_PIXELS = 4


def figure(name: str, drawing: Drawing) -> dict[str, pygame.Surface]:
    """The outlined and embossed drawing. One that uses a seat's colour comes with its tint layer."""
    side = _PORTRAIT_SIDE if name.startswith("shamans/") else _SIDE
    in_black, in_white = (drawing.painted(seat=colour) for colour in ("#000000", "#ffffff"))

    def flat(markup: str) -> pygame.Surface:
        return outlined(render(markup, drawing.reach, side / 2 / drawing.reach), _OUTLINE_PIXELS)

    if in_black == in_white:
        return {name: embossed(flat(in_black), 0.05)}
    # Not embossed, because the two layers add up to a colour only while both are lit alike.
    base = flat(in_black)
    tint = flat(in_white)
    tint.blit(base, special_flags=pygame.BLEND_RGB_SUB)
    return {name: base, name + TINT_SUFFIX: tint}
