"""Single tiles and segments on the board.

A tile is drawn in two parts: its face, and later its badges and attacks. Cursors and arrows come between the two.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from game.arena.art.arena import CELL_RADIUS, SQUASH
from game.arena.art.looks import Markers, TileLook, badges
from game.arena.play.components.board import SEGMENT_HEIGHT, TOP_SEGMENT, TileValues
from game.arena.play.entities.board import markers_of
from game.arena.play.render.board.cells import tile_centre
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.battle import extra_phases
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import TileKind
from game.core.rules import Seat

_ON_FLOOR = 101
_ON_SEGMENT = 94
_ON_FOLDED_MONOLITH = 88
_STEP = 5.5
"""A folded Monolith narrows by so much with each segment, so that it hides nothing of the tiles behind it."""


class PlacedTile(NamedTuple):
    """A tile's look, and where it is drawn."""

    look: TileLook
    x: float
    y: float
    radius: float
    opacity: float = 1


@lru_cache(maxsize=512)
def look_of(
    kind: TileKind,
    facing: Direction,
    owner: Seat,
    values: TileValues,
    ghost: str | None = None,
    markers: Markers = (),
    *,
    in_detail: bool = False,
) -> TileLook:
    gift = values.gift
    return TileLook(
        kind=kind,
        facing=facing % kind.distinct_facings,
        on_board=True,
        seat=owner,
        gift=gift,
        extra_phases=extra_phases(kind.initiatives, gift.initiative, gift.double_attack),
        netted=values.netted,
        ghost=ghost,
        wounds=values.wounds,
        idle_links=values.idle_links,
        markers=markers,
        in_detail=in_detail,
    )


def tile_radius(floor_height: float) -> float:
    if not floor_height:
        return _ON_FLOOR
    return _ON_SEGMENT if floor_height <= SEGMENT_HEIGHT else _ON_FOLDED_MONOLITH


def segment_picture(draw: DrawContext, owner: Seat, height: float) -> Surface:
    """The picture of a segment whose top face is at this height."""
    radius = CELL_RADIUS - 2 - _STEP * (height / SEGMENT_HEIGHT - 1)
    return draw.sprites.segment(owner, *(draw.viewport.px(length * draw.zoom) for length in (radius, SEGMENT_HEIGHT)))


def draw_face(draw: DrawContext, tile: PlacedTile) -> None:
    viewport = draw.viewport
    for picture, x, y in draw.sprites.face(tile.look, viewport.px(tile.radius)):
        viewport.picture(picture, tile.x + x / viewport.scale, tile.y + y / viewport.scale, tile.opacity)


def draw_badges_and_attacks(draw: DrawContext, tiles: Iterable[PlacedTile]) -> None:
    viewport = draw.viewport
    for look, x, y, radius, opacity in tiles:
        pixels = viewport.px(radius)
        for (dx, dy), badge in badges(look).items():
            badge_x = x + dx * radius / 100
            badge_y = y + dy * SQUASH * radius / 100
            viewport.picture(draw.sprites.badge(badge, pixels), badge_x, badge_y, opacity)
        for picture, dx, dy in draw.sprites.attacks(look, pixels):
            viewport.picture(picture, x + dx / viewport.scale, y + dy / viewport.scale, opacity)


def heights_in(view: State, cells: Iterable[Cell]) -> dict[Cell, float]:
    """The height of the uppermost segment, for those of the cells that have one."""
    owners = ((cell, segment_owner(view, cell)) for cell in cells)
    return {
        cell: SEGMENT_HEIGHT * (1 if view.monoliths[owner].segments else TOP_SEGMENT + 1)
        for cell, owner in owners
        if owner is not None
    }


def placed_at(draw: DrawContext, view: State, cell: Cell, heights: Mapping[Cell, float]) -> PlacedTile:
    """The tile that a view has in a cell."""
    tile = view.tile_at(cell)
    markers = tuple(markers_of(view, cell).items())
    look = look_of(tile.kind, tile.facing, tile.seat, TileValues.at(view, cell), None, markers)
    return PlacedTile(look, *tile_centre(draw, heights, cell), tile_radius(heights.get(cell, 0)) * draw.zoom)


def draw_segments(draw: DrawContext, view: State, cell: Cell) -> None:
    if (owner := segment_owner(view, cell)) is not None:
        for height in range(SEGMENT_HEIGHT, round(heights_in(view, [cell])[cell]) + 1, SEGMENT_HEIGHT):
            draw.viewport.picture(segment_picture(draw, owner, height), *draw.at(cell, height))


def draw_faces_of(draw: DrawContext, view: State, cells: Iterable[Cell]) -> list[PlacedTile]:
    """Draw the segments and faces of a view that has no entities. Returns the tiles, which lack their attacks."""
    tiles = []
    for cell in cells:
        draw_segments(draw, view, cell)
        if view.board[cell] is not None:
            tiles.append(placed_at(draw, view, cell, heights_in(view, [cell])))
            draw_face(draw, tiles[-1])
    return tiles
