"""Drawing edge symbols and badges. They stay vectors, so they are sharp at any size and facing."""

from collections.abc import Iterable

import pygame

from game.arena.art.arena import bearing
from game.arena.art.drawings import Drawing, Drawings, placed, squashed, transformed
from game.arena.art.looks import INITIATIVE, Badge, Symbols
from game.arena.art.palette import INK, LINK
from game.arena.art.pieces import Pieces
from game.shell.pictures import blit_centred

_DISTANCES = {"armor": 82, "net-edge": 73, "link": 62, "bolt": 75, "ranged": 75, "melee": 76}
_WIDTHS = {"melee": 30, "ranged": 25}
_DISARMED = "#6b6474"
_FEATURE_SCALE = 1.05
_COUNT_AT = (13, 8)


def edges_markup(drawings: Drawings, edges: Iterable[Symbols], disarmed: bool) -> str:
    return "".join(placed(_row(drawings, edge, disarmed), 0, 0, turn=bearing(edge.direction)) for edge in edges)


def _row(drawings: Drawings, edge: Symbols, disarmed: bool) -> str:
    """The symbols side by side on the east edge, narrower when they are many."""
    drawing, count, width = drawings[f"edges/{edge.name}"], edge.printed + edge.given, _WIDTHS.get(edge.name, 1)
    step = min(width, (28 + 10 * min(count, 5)) / count)
    row = ""
    for n in range(count):
        colours = {edge.name: LINK} if n >= edge.printed else {}
        symbol = drawing.painted(melee=_DISARMED, ranged=_DISARMED) if disarmed else drawing.painted(**colours)
        row += placed(squashed(symbol, step / width), _DISTANCES[edge.name], (n - (count - 1) / 2) * step)
    return row


def icon_drawing(drawings: Drawings, name: str, given: bool = False) -> Drawing:
    if feature := drawings.get(f"features/{name}"):
        frame = drawings["badges/frame"]
        markup = (frame.painted(frame=LINK) if given else frame.painted()) + feature.painted()
        return Drawing(placed(markup, 0, 0, _FEATURE_SCALE), frame.reach * _FEATURE_SCALE)
    if name == INITIATIVE:
        return drawings["badges/boosted" if given else "badges/initiative"]
    for folder in ("markers", "icons", "edges"):
        if drawing := drawings.get(f"{folder}/{name}"):
            return drawing
    raise ValueError(f"there is no icon {name!r}")


def badge_markup(drawings: Drawings, badge: Badge) -> str:
    markup = icon_drawing(drawings, badge.name, badge.given).painted()
    if badge.number is not None and badge.name != INITIATIVE:
        markup += transformed(drawings["badges/count"].painted(), f"translate{_COUNT_AT}")
    return placed(markup, badge.x, badge.y, badge.scale)


def blit_number(target: pygame.Surface, pieces: Pieces, badge: Badge, scale: float) -> None:
    """Write on a badge that is already drawn. The target's centre is 0,0."""
    if badge.number is None:
        return
    if badge.name == INITIATIVE:
        (dx, dy), height, colour = (0, 0), 29, INK if badge.given else "#ffffff"
    else:
        (dx, dy), height, colour = _COUNT_AT, 19, INK
    x, y = badge.x + dx * badge.scale, badge.y + dy * badge.scale
    number = pieces.number(badge.number, height * badge.scale * scale, colour)
    blit_centred(target, number, (target.width / 2 + x * scale, target.height / 2 + y * scale))
