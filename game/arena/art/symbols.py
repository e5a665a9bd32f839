"""Drawing edge symbols and badges. They stay vectors, so they are sharp at any size and facing."""

from collections.abc import Sequence

import pygame

from game.arena.art.arena import bearing
from game.arena.art.drawings import Drawing, Drawings, placed, squashed
from game.arena.art.looks import INITIATIVE, STRENGTH, Badge, Symbol, TileLook, edge_symbols
from game.arena.art.pack_pictures import PackPictures
from game.arena.art.palette import LINK
from game.arena.rules.hexes import DIRECTIONS, Direction
from game.arena.rules.tiles import Edges
from game.shell.draw.colours import INK, WHITE
from game.shell.draw.pictures import blit_centred

_ARMOR_DISTANCE = 82
_LINK_DISTANCE = 62
_ROW_DISTANCE = 75
_WIDTHS = {"melee": 30, "ranged": 25, "bolt": 40, "net-edge": 60}
_DISARMED = dict.fromkeys(("melee", "ranged", "bolt"), "#6b6474")


def links_markup(drawings: Drawings, look: TileLook) -> str:
    if look.kind.is_banner:
        return ""
    live = [way for way in DIRECTIONS if way not in look.idle_links]
    links = (("edges/link", live), ("edges/idle-link", sorted(look.idle_links)))
    return "".join(_on_edges(drawings[name], look.kind.links, look, _LINK_DISTANCE, ways) for name, ways in links)


def edges_markup(drawings: Drawings, look: TileLook, directions: Sequence[Direction] = DIRECTIONS) -> str:
    markup = _on_edges(drawings["edges/armor"], look.kind.armor, look, _ARMOR_DISTANCE, directions)
    for direction in directions:
        if symbols := edge_symbols(look, direction):
            markup += placed(_row(drawings, symbols, look.gift.disarmament > 0), 0, 0, turn=bearing(direction))
    return markup


def _on_edges(
    drawing: Drawing, edges: Edges, look: TileLook, distance: float, directions: Sequence[Direction] = DIRECTIONS
) -> str:
    east = placed(drawing.painted(), distance, 0)
    return "".join(placed(east, 0, 0, turn=bearing(way)) for way in directions if edges[(way - look.facing) % 6])


def _row(drawings: Drawings, symbols: list[Symbol], disarmed: bool) -> str:
    """The symbols side by side on the east edge, narrowed to stay clear of the badges in the corners."""
    width = sum(_WIDTHS[symbol.name] for symbol in symbols)
    squeeze = min(1, (60 if len(symbols) != 2 else 50) / width)
    row = ""
    y = -width / 2
    for name, given in symbols:
        colours = {name: LINK} if given else {}
        if disarmed:
            colours = _DISARMED
        row += placed(drawings[f"edges/{name}"].painted(**colours), _ROW_DISTANCE, y + _WIDTHS[name] / 2)
        y += _WIDTHS[name]
    return squashed(row, squeeze)


def icon_drawing(drawings: Drawings, name: str, given: bool = False) -> Drawing:
    if feature := drawings.get(f"features/{name}"):
        frame = drawings["badges/frame"]
        markup = (frame.painted(frame=LINK) if given else frame.painted()) + feature.painted()
        return Drawing(markup, frame.reach)
    if name == INITIATIVE:
        return drawings["badges/boosted" if given else "badges/initiative"]
    for folder in ("markers", "icons", "edges"):
        if drawing := drawings.get(f"{folder}/{name}"):
            return drawing
    raise ValueError(f"there is no icon {name!r}")


def badge_markup(drawings: Drawings, badge: Badge) -> str:
    markup = "" if badge.name == STRENGTH else icon_drawing(drawings, badge.name, badge.given).painted()
    if badge.number is not None and badge.name != INITIATIVE:
        markup += placed(drawings["badges/count"].painted(), *badge.number_offset, badge.number_scale)
    return placed(markup, badge.x, badge.y, badge.scale)


def blit_number(target: pygame.Surface, pictures: PackPictures, badge: Badge, scale: float) -> None:
    """Write on a badge that is already drawn. The target's centre is 0,0."""
    if badge.number is None:
        return
    is_initiative = badge.name == INITIATIVE
    height = 29 if is_initiative else 16.5
    colour = WHITE if is_initiative and not badge.given else INK
    dx, dy = badge.number_offset
    x = badge.x + dx * badge.scale
    y = badge.y + dy * badge.scale
    number = pictures.number(badge.number, height * badge.number_scale * badge.scale * scale, colour)
    blit_centred(target, number, (target.width / 2 + x * scale, target.height / 2 + y * scale))
