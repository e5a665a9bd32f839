"""A small picture of a position, with its players."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.arena.art.arena import CELL_RADIUS
from game.arena.art.palette import TEAM_ICONS, palette
from game.arena.play.components.board import SEGMENT_HEIGHT, TileValues
from game.arena.play.entities.board import markers_of
from game.arena.play.render.board import shapes
from game.arena.play.render.board.tiles import draw_markers, hexagon, look_of, tile_radius
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import short_name
from game.arena.rules.hexes import CELLS
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.shell.draw import svg
from game.shell.draw.colours import TRACK
from game.shell.draw.text import Face
from game.shell.draw.viewport import RIGHT
from game.shell.ui import widgets

_ZOOM = 0.6
_FLOOR = svg.path(svg.polygon(shapes.corners(96)), TRACK, "#4a4360", 3)


def _draw_board(draw: DrawContext, view: State, cells: int) -> None:
    viewport = draw.viewport
    for cell in CELLS:
        hexagon(draw, _FLOOR, *draw.at(cell))
    for cell in CELLS[:cells]:
        tile = view.board[cell]
        owner = segment_owner(view, cell)
        x, y = draw.at(cell, SEGMENT_HEIGHT if owner is not None else 0)
        if owner is not None:
            sizes = (viewport.px(length * draw.zoom) for length in (CELL_RADIUS - 2, SEGMENT_HEIGHT))
            viewport.picture(draw.sprites.segment(view.options.factions[owner].id, *sizes), x, y)
        if tile is not None:
            radius = tile_radius(on_segment=owner is not None) * draw.zoom
            draw.tile(look_of(tile.kind, tile.facing, tile.seat, TileValues.at(view, cell)), x, y - 4, radius)
            draw_markers(draw, markers_of(view, cell), x, y - 4, radius)


def draw_preview(draw: DrawContext, view: State, names: Sequence[str], card: FRect, cells: int) -> None:
    """Draw a small board. Only the tiles of so many cells are drawn, since making all at once would stutter."""
    viewport = draw.viewport
    _draw_board(replace(draw, x=card.centerx, y=card.top + 272, zoom=_ZOOM), view, cells)
    for row, seat in enumerate(sorted(view.options.seats, key=team_of)):
        y = card.top + 592 + 52 * row
        faction = view.options.factions[seat]
        widgets.shield(viewport, seat, card.left + 46, y, 0.8)
        viewport.text(names[seat], card.left + 78, y, 30, within=236)
        viewport.text(short_name(faction), card.left + 326, y, 28, palette(faction.id).text, within=200)
        draw.icon(TEAM_ICONS[team_of(seat)], card.right - 106, y, 36)
        viewport.text(str(view.health[team_of(seat)]), card.right - 28, y, 34, face=Face.TITLE, align=RIGHT)
