"""Arrows from one tile to another. They are curved, so that none looks like an attack and two can pass each other."""

import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from pygame import FRect, Surface, Vector2

from game.arena.art import palette
from game.arena.play.render.board import shapes
from game.arena.play.render.board.cells import hexagon
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.state import Strike, Weapon
from game.shell.draw import svg
from game.shell.draw.colours import INK, WHITE
from game.shell.draw.pictures import from_svg

Point: TypeAlias = tuple[float, float]

WEAPON_COLOURS = {
    Weapon.MELEE: palette.MELEE,
    Weapon.RANGED: palette.RANGED,
    Weapon.ASSASSINATION: palette.MELEE,
    Weapon.BOLT: palette.BOLT,
    Weapon.POISON: palette.POISON,
    Weapon.FIRE: palette.STRIKE,
    Weapon.PRECISE_SHOT: palette.RANGED,
    Weapon.PRESSURE: palette.STRIKE,
}
_BEND = 30
_SHORT_OF_CENTRES = (12, 20)
_POINTS = 12
_MARGIN = 14
_LONGEST_PIECE = 170
"""A long arrow is several pictures, since one would be mostly empty, and slow to make and to paint."""


class ArrowStyle(NamedTuple):
    """The widths of an arrow's shaft and head, and the colour of a line round it."""

    shaft: float = 8
    head: float = 26
    edge: str = ""


THIN = ArrowStyle()
BOLD = ArrowStyle(17, 46, WHITE)


def point_along(start: Point, end: Point, share: float, zoom: float = 1) -> Vector2:
    """A point of the arrow between two points."""
    way = (Vector2(end) - start).normalize() * zoom
    straight = (start + way * _SHORT_OF_CENTRES[0]).lerp(end - way * _SHORT_OF_CENTRES[1], share)
    return straight + way.rotate(-90) * 4 * _BEND * share * (1 - share)


def draw_arrow(
    draw: DrawContext,
    start: Point,
    end: Point,
    colour: str,
    style: ArrowStyle = THIN,
    opacity: float = 1,
    share: float = 1,
) -> None:
    """Draw an arrow, or the first share of it."""
    viewport = draw.viewport
    dx, dy = (round((end[n] - start[n]) / draw.zoom) for n in (0, 1))
    if share < 1:
        viewport = viewport.part(_behind(point_along(start, end, share, draw.zoom), dx, dy), 0)
    for picture, x, y in _pieces(dx, dy, colour, style, viewport.scale * draw.zoom):
        left, top = viewport.point(*start)
        viewport.picture_at(picture, round(left) + x, round(top) + y, opacity)


def _behind(point: Vector2, dx: int, dy: int) -> FRect:
    """The half of the plane that an arrow has left behind at a point."""
    far = 4000
    if abs(dx) >= abs(dy):
        return FRect(point.x - (far if dx > 0 else 0), -far / 2, far, 1.5 * far)
    return FRect(-far / 2, point.y - (far if dy > 0 else 0), 1.5 * far, far)


@lru_cache(maxsize=64)
def _pieces(dx: int, dy: int, colour: str, style: ArrowStyle, scale: float) -> list[tuple[Surface, int, int]]:
    """An arrow's pictures, each with its corner in pixels from the start. They are cut across its longer side."""
    corners = [corner * scale for corner in _outline(dx, dy, style)]
    outline = svg.polygon((corner.x, corner.y) for corner in corners)
    markup = svg.path(outline, INK, INK, (11 if style.edge else 6) * scale)
    if style.edge:
        markup += svg.path(outline, style.edge, style.edge, 5 * scale)
    markup += svg.path(outline, colour)
    along = 0 if abs(dx) >= abs(dy) else 1
    margin = _MARGIN * scale
    first = math.floor(min(corner[along] for corner in corners) - margin)
    last = math.ceil(max(corner[along] for corner in corners) + margin)
    length = math.ceil((last - first) / max(1, round((last - first) / (_LONGEST_PIECE * scale))))
    near = margin + math.hypot(dx, dy) * scale / _POINTS
    pieces = []
    for begin in range(first, last, length):
        across = [corner[1 - along] for corner in corners if begin - near <= corner[along] <= begin + length + near]
        side = math.floor(min(across) - margin)
        width = math.ceil(max(across) + margin) - side
        x, y, w, h = (side, begin, width, length) if along else (begin, side, length, width)
        pieces.append((from_svg(f'<svg width="{w}" height="{h}">{svg.moved(markup, -x, -y)}</svg>', w, h), x, y))
    return pieces


def _outline(dx: int, dy: int, style: ArrowStyle) -> list[Vector2]:
    """The corners of an arrow from 0,0, whose shaft widens towards its head."""
    neck = 1 - 0.9 * style.head / (math.hypot(dx, dy) - sum(_SHORT_OF_CENTRES))
    spine = [point_along((0, 0), (dx, dy), neck * n / _POINTS) for n in range(_POINTS + 1)]
    tip = point_along((0, 0), (dx, dy), 1)
    normals = [(ahead - point).normalize().rotate(90) for point, ahead in zip(spine, [*spine[1:], tip], strict=True)]
    halves = [normal * style.shaft * (0.2 + 0.3 * n / _POINTS) for n, normal in enumerate(normals)]
    barb = normals[-1] * style.head / 2
    left = [point + half for point, half in zip(spine, halves, strict=True)]
    right = [point - half for point, half in zip(spine, halves, strict=True)]
    return [*left, spine[-1] + barb, tip, spine[-1] - barb, *reversed(right)]


def draw_stopped(draw: DrawContext, start: Point, end: Point, style: ArrowStyle = THIN, opacity: float = 1) -> None:
    """Draw the arrow of an attack that does not land: grey, and crossed out."""
    draw_arrow(draw, start, end, palette.STOPPED, style, opacity)
    x, y = point_along(start, end, 1, draw.zoom)
    draw.viewport.shape(shapes.cross(palette.STOPPED), (100, 100), x, y, 0.45 * draw.zoom, opacity)


def draw_strike(
    draw: DrawContext, strike: Strike, start: Point, end: Point, colour: str, style: ArrowStyle, opacity: float = 1
) -> None:
    """Draw one attack. One with no attacker marks its cell."""
    if strike.source < 0:
        hexagon(draw, shapes.mark(WEAPON_COLOURS[strike.weapon]), *end, opacity)
    elif strike.armored and not strike.wounds:
        draw_stopped(draw, start, end, style, opacity)
    else:
        draw_arrow(draw, start, end, colour, style, opacity)
