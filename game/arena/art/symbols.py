"""Drawing attacks, links, Armor and badges. They stay vectors, so they are sharp at any size and facing."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.arena.art.arena import bearing
from game.arena.art.looks import (
    BADGE_RADIUS,
    INITIATIVE,
    MOST_BLADES,
    Attack,
    Badge,
    TileLook,
    attacks_on,
)
from game.arena.art.pack_pictures import PackPictures
from game.arena.art.palette import LINK
from game.arena.rules.hexes import DIRECTIONS, Direction
from game.shell.draw.colours import INK, WHITE
from game.shell.draw.pictures import blit_centred
from game.shell.pack.drawings import Drawing, Drawings, placed, polygon, render, squashed, transformed

_ARMOR_DISTANCE = 80
_LINK_DISTANCE = 62
_HEAD = 72
"""From a tile's centre to the middle of a blade or an arrowhead."""
_TAIL = 46
_SIDE_CENTRE = 58
_SIDE_REACH = 52
_ATTACK_ICON_REACH = 37
_STACKING = 17
"""How far each blade lies behind the one before."""
_EMBLEM_SHIFT = 14
_FIELD_OPACITY = 165
_NUMBER = "#ffd98a"
"""Not white, which is for blades."""


def flat_edges(look: TileLook) -> list[tuple[str, Direction]]:
    """List a tile's links and Armor, each by its drawing and its side."""
    kind = look.kind
    links = () if kind.is_banner else (way for way in DIRECTIONS if kind.links[(way - look.facing) % 6])
    return [
        *(("idle-link" if way in look.idle_links else "link", way) for way in links),
        *(("armor", way) for way in DIRECTIONS if kind.armor[(way - look.facing) % 6]),
    ]


def edge_centre(name: str, way: Direction) -> Vector2:
    return Vector2(_ARMOR_DISTANCE if name == "armor" else _LINK_DISTANCE, 0).rotate(bearing(way))


def edge_picture(drawings: Drawings, name: str, way: Direction, scale: float, squash: float) -> pygame.Surface:
    drawing = drawings[f"edges/{name}"]
    return render(squashed(placed(drawing.painted(), 0, 0, turn=bearing(way)), squash), drawing.reach + 4, scale)


class Side(NamedTuple):
    """The attacks on one side of a tile."""

    attacks: tuple[Attack, ...]
    way: Direction
    has_shaft: bool
    """A Banner's blades have none. All Banners strike all round, so theirs say least."""

    @property
    def centre(self) -> Vector2:
        """Of its picture, on a tile that is not squashed."""
        return Vector2(_SIDE_CENTRE, 0).rotate(bearing(self.way))


def sides_of(look: TileLook) -> list[Side]:
    """List a tile's armed sides."""
    return [Side(attacks, way, not look.kind.is_banner) for way in DIRECTIONS if (attacks := attacks_on(look, way))]


def emblem_place(ways: Sequence[Direction]) -> Vector2:
    """An emblem stands back from the armed sides, which shows at a glance where the tile is open."""
    return (
        -_EMBLEM_SHIFT
        * sum((Vector2(1, 0).rotate(bearing(way)) for way in ways), Vector2())
        / math.cbrt(max(1, len(ways)))
    )


def field_picture(ways: tuple[Direction, ...], scale: float, squash: float) -> pygame.Surface:
    """Draw the dark ground of an emblem, and of the attacks on these sides."""
    x, y = emblem_place(ways)
    wedge = polygon([(0, 0), (76, -44), (76, 44)], INK, INK, 1)
    markup = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="36" fill="{INK}"/>'
    markup += "".join(placed(wedge, 0, 0, turn=bearing(way)) for way in ways)
    picture = render(squashed(markup, squash), 90, scale)
    picture.fill((255, 255, 255, _FIELD_OPACITY), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


def side_picture(pictures: PackPictures, side: Side, scale: float) -> pygame.Surface:
    """Draw one side's attacks round their centre. They are never squashed, which would make their points unclear."""
    drawings = pictures.drawings
    # A net spreads beneath any other attack, so that each points at the middle of its side.
    others = [attack for attack in side.attacks if attack.symbol != "net-edge"]
    markup = ""
    if len(others) < len(side.attacks):
        markup += transformed(drawings["edges/net-edge"].painted(), f"scale(0.8,{1.35 if others else 0.95})")
    numbers = []
    for n, attack in enumerate(others):
        width = 1 / len(others) ** 0.7
        aside = 46 * width * (n - (len(others) - 1) / 2)
        markup += transformed(
            _attack(drawings, attack, side), f"translate({-_SIDE_CENTRE},{aside:.1f}) scale(1,{width:.3f})"
        )
        if attack.strength > MOST_BLADES:
            markup += placed(drawings["badges/count"].painted(), -34, aside, 1.1)
            numbers.append((attack.strength, Vector2(-34, aside).rotate(bearing(side.way))))
    picture = render(placed(markup, 0, 0, turn=bearing(side.way)), _SIDE_REACH, scale)
    for strength, (x, y) in numbers:
        _write(picture, pictures.number(strength, 19 * scale, INK), x * scale, y * scale)
    return picture


def _attack(drawings: Drawings, attack: Attack, side: Side) -> str:
    """Heads one behind the other, pointing east. Nobody counts four from a sofa, so more get a number behind them."""
    head = drawings[f"edges/{attack.symbol}"]
    tail = drawings.get(f"edges/{attack.symbol}-tail")
    if tail is None:
        return placed(head.painted(), _SIDE_CENTRE, 0, 0.8)
    markup = ""
    first, size = (_HEAD, 1.0) if side.has_shaft else (_HEAD - 4, 1.15)
    # The outermost lies on top, since it shows the way.
    for n in reversed(range(min(attack.strength, MOST_BLADES))):
        colours = {attack.symbol: LINK} if n >= attack.strength - attack.given else {}
        markup += placed(head.painted(**colours), first - _STACKING * n, 0, size)
    return _on_shaft(markup, tail) if side.has_shaft else markup


def _on_shaft(heads: str, tail: Drawing) -> str:
    """The shaft is drawn again without its outline, so that it joins the heads into one line."""
    shaft = placed(tail.painted(), _TAIL, 0)
    return shaft + heads + shaft.replace(INK, "none")


def icon_drawing(drawings: Drawings, name: str, given: bool = False) -> Drawing:
    if feature := drawings.get(f"features/{name}"):
        frame = drawings["badges/frame"]
        markup = (frame.painted(frame=LINK) if given else frame.painted()) + feature.painted()
        return Drawing(markup, frame.reach)
    if name == INITIATIVE:
        return drawings["badges/boosted" if given else "badges/initiative"]
    if tail := drawings.get(f"edges/{name}-tail"):
        head = placed(drawings[f"edges/{name}"].painted(), _HEAD, 0)
        return Drawing(placed(_on_shaft(head, tail), -_SIDE_CENTRE, 0), _ATTACK_ICON_REACH)
    for folder in ("markers/", "icons/", "edges/", ""):
        if drawing := drawings.get(folder + name):
            return drawing
    raise ValueError(f"there is no icon {name!r}")


def badge_picture(pictures: PackPictures, badge: Badge, scale: float) -> pygame.Surface:
    """Draw a badge. An Initiative's number fills it, and any other count stands on its sign."""
    drawing = icon_drawing(pictures.drawings, badge.name, badge.given)
    picture = render(placed(drawing.painted(), 0, 0, BADGE_RADIUS / drawing.reach), BADGE_RADIUS + 1, scale)
    if badge.number is None:
        return picture
    if badge.name == INITIATIVE:
        _write(picture, pictures.number(badge.number, 25 * scale, INK if badge.given else _NUMBER), 0, 0)
        return picture
    edge = pictures.number(badge.number, 22 * scale, INK)
    for n in range(8):
        _write(picture, edge, *Vector2(3.2 * scale, 0).rotate(45 * n))
    _write(picture, pictures.number(badge.number, 22 * scale, WHITE), 0, 0)
    return picture


def _write(target: pygame.Surface, number: pygame.Surface, x: float, y: float) -> None:
    """Place a number, in pixels from the target's centre."""
    blit_centred(target, number, (target.width / 2 + x, target.height / 2 + y))
