"""Ghosts: tiles and marks that show a move before it is made."""

from collections.abc import Iterable, Mapping, Sequence

from game.arena.art.palette import STRIKE
from game.arena.play.components.board import Ghost, GhostStyle
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.board import shapes
from game.arena.play.render.board.arrows import draw_arrow
from game.arena.play.render.board.cells import hexagon, tile_centre
from game.arena.play.render.board.pieces import PlacedTile, draw_face, look_of, tile_radius
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.hexes import Cell
from game.arena.rules.tiles import FACE_DOWN
from game.shell.draw.colours import PLAYERS, WARNING
from game.shell.ui import widgets
from game.shell.world import World

_SEE_THROUGH = 0.35
_BESIDE_A_TILE = 0.42
"""The size of a ghost over a tile that stays, whose attacks it must not hide."""
_LAID_OUT = (GhostStyle.PLANNED, GhostStyle.SUGGESTED)


def ghosts_of(world: World, seat_states: Sequence[SeatState]) -> list[Ghost]:
    """These seats' ghosts, in the order in which they are drawn."""
    seats = {seat_state.seat for seat_state in seat_states}
    return in_drawing_order(ghost for _, ghost in world.get_component(Ghost) if ghost.seat in seats)


def in_drawing_order(ghosts: Iterable[Ghost]) -> list[Ghost]:
    return sorted(ghosts, key=lambda ghost: (-ghost.style.value, ghost.is_small, ghost.seat, ghost.cell))


def opacities_under(ghosts: Sequence[Ghost]) -> dict[Cell, float]:
    """How much shows of the tiles that ghosts lift, turn or replace."""
    tiles = [ghost for ghost in ghosts if ghost.kind is not None and ghost.style is not GhostStyle.CLAIMED]
    lifted = (ghost.origin for ghost in tiles if ghost.style is not GhostStyle.PLANNED)
    covered = (ghost.cell for ghost in tiles if ghost.style is not GhostStyle.REFUSED or ghost.origin == ghost.cell)
    return {cell: _SEE_THROUGH for cell in lifted if cell is not None} | dict.fromkeys(covered, 0)


def draw_faces(
    draw: DrawContext, world: World, ghosts: Sequence[Ghost], heights: Mapping[Cell, float]
) -> list[PlacedTile]:
    """Draw the ghosts' faces and arrows. Returns the uppermost tile in each cell, which lacks its attacks."""
    view = world.singleton(DisplayedState).view
    hidden = opacities_under(ghosts)
    tiles: dict[Cell, PlacedTile] = {}
    claimed = {ghost.cell for ghost in ghosts if ghost.style is GhostStyle.CLAIMED}
    for ghost in ghosts:
        is_refused = ghost.style is GhostStyle.REFUSED
        colour = WARNING if is_refused else PLAYERS[ghost.seat]
        glow = None if ghost.style is GhostStyle.CLAIMED else colour
        x, y = tile_centre(draw, heights, ghost.cell)
        radius = tile_radius(heights.get(ghost.cell, 0)) * draw.zoom
        if ghost.style in _LAID_OUT:
            hexagon(draw, shapes.cursor(colour, 100, dashed=True), x, y)
        if ghost.kind is None:
            hexagon(draw, shapes.mark(STRIKE if ghost.burning else colour), x, y)
        elif ghost.kind is FACE_DOWN:
            faction = view.options.factions[ghost.owner].id
            back = draw.sprites.back(faction, ghost.owner, draw.viewport.px(radius), True, glow)
            draw.viewport.picture(back, x, y, 0.5 if is_refused else 1)
            if ghost.is_entrenched:
                draw.icon("entrenched", x, y + 0.55 * radius, 0.5 * radius)
        else:
            look = look_of(
                ghost.kind,
                ghost.facing,
                ghost.owner,
                ghost.values,
                glow,
                (("entrenched", 1),) if ghost.is_entrenched else (),
            )
            is_taken = view.board[ghost.cell] or ghost.cell in tiles or ghost.cell in claimed | view.options.pits
            if ghost.is_small or (is_refused and hidden.get(ghost.cell) != 0 and is_taken):
                draw.tile(look, x, y, _BESIDE_A_TILE * tile_radius(0) * draw.zoom)
            else:
                tiles[ghost.cell] = PlacedTile(look, x, y, radius, 0.5 if is_refused else 1)
                draw_face(draw, tiles[ghost.cell])
        if ghost.origin is not None and ghost.origin != ghost.cell:
            draw_arrow(draw, tile_centre(draw, heights, ghost.origin), (x, y), colour)
    return list(tiles.values())


def draw_shields(draw: DrawContext, ghosts: Sequence[Ghost], heights: Mapping[Cell, float]) -> None:
    """Say whose plan or suggestion a ghost is, in the corner below it."""
    for ghost in ghosts:
        if ghost.style in _LAID_OUT:
            x, y = tile_centre(draw, heights, ghost.cell)
            widgets.shield(draw.viewport, ghost.seat, x, y + 104 * draw.zoom, 0.7)
