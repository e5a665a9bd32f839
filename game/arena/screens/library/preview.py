"""A small picture of a position, with its players."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.arena.art.palette import TEAM_ICONS
from game.arena.play.render.board import shapes
from game.arena.play.render.board.cells import draw_terrain, hexagon
from game.arena.play.render.board.pieces import draw_badges_and_attacks, draw_faces_of
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.names import short_name
from game.arena.rules.hexes import CELLS
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.shell.draw import svg
from game.shell.draw.colours import PLAYERS, TRACK
from game.shell.draw.text import Face
from game.shell.draw.viewport import RIGHT
from game.shell.ui import widgets

_ZOOM = 0.6
_FLOOR = svg.path(svg.polygon(shapes.corners(96)), TRACK, "#4a4360", 3)


def draw_floor(draw: DrawContext, view: State) -> None:
    for cell in CELLS:
        hexagon(draw, _FLOOR, *draw.at(cell))
    draw_terrain(draw, view)


def draw_board(draw: DrawContext, view: State, cells: int) -> None:
    draw_floor(draw, view)
    draw_badges_and_attacks(draw, draw_faces_of(draw, view, CELLS[:cells]))


def draw_preview(draw: DrawContext, view: State, names: Sequence[str], card: FRect, cells: int) -> None:
    """Draw a small board. Only the tiles of so many cells are drawn, since making all at once would stutter."""
    viewport = draw.viewport
    draw_board(replace(draw, x=card.centerx, y=card.top + 272, zoom=_ZOOM), view, cells)
    for row, seat in enumerate(sorted(view.options.seats, key=team_of)):
        y = card.top + 592 + 52 * row
        faction = view.options.factions[seat]
        widgets.shield(viewport, seat, card.left + 46, y, 0.8)
        viewport.text(names[seat], card.left + 78, y, 30, within=236)
        viewport.text(short_name(faction), card.left + 326, y, 28, PLAYERS[seat], within=200)
        draw.icon(TEAM_ICONS[team_of(seat)], card.right - 106, y, 36)
        viewport.text(str(view.health[team_of(seat)]), card.right - 28, y, 34, face=Face.TITLE, align=RIGHT)
