"""A Battle on the board: who attacks, each blow on its way, and the tiles that have fallen."""

from collections.abc import Mapping
from dataclasses import replace

from pygame import FRect

from game.arena.art.palette import DOOM
from game.arena.play.components.board import TileValues
from game.arena.play.components.effects import Blow, Fallen
from game.arena.play.components.match import DisplayedState
from game.arena.play.entities.effects import TRAVEL
from game.arena.play.render.board import shapes
from game.arena.play.render.board.arrows import BOLD, THIN, WEAPON_COLOURS, draw_arrow, draw_strike, point_along
from game.arena.play.render.board.cells import floor_heights, hexagon, tile_centre
from game.arena.play.render.board.pieces import look_of, tile_radius
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.hexes import CELLS, Cell
from game.shell.draw import svg
from game.shell.draw.colours import SEAT_COLOURS, WHITE
from game.shell.world import World

_REMAINS = 0.56
"""The size of a fallen tile."""
_SPARK = svg.glow(svg.circle(16), WHITE, 40) + svg.inked(svg.circle(15), WHITE)


def _in_order(world: World, kind: type[Blow] | type[Fallen]) -> list[int]:
    return sorted(entity for entity, _ in world.get_component(kind))


def draw_fallen(draw: DrawContext, world: World) -> None:
    """Draw what is left of each tile that has fallen in this Battle, with an arrow from each of its killers."""
    heights = floor_heights(world)
    board = world.singleton(DisplayedState).view.board
    is_told = {blow.strike.target for _, blow in world.get_component(Blow)}
    for entity in _in_order(world, Fallen):
        fallen = world.component_for_entity(entity, Fallen)
        if fallen.share < 0.5 or fallen.tile.kind.is_banner or board[fallen.cell] not in (None, fallen.tile):
            continue
        x, y = tile_centre(draw, heights, fallen.cell)
        look = look_of(fallen.tile.kind, fallen.tile.facing, fallen.tile.seat, TileValues())
        draw.tile(look, x, y, _REMAINS * tile_radius(0) * draw.zoom, min(0.75, 2 * fallen.share - 1))
        for cell, seat in () if fallen.cell in is_told else fallen.killers:
            draw_arrow(draw, tile_centre(draw, heights, cell), (x, y), SEAT_COLOURS[seat], THIN._replace(edge=WHITE))
        draw.viewport.shape(
            svg.inked(svg.circle(22), DOOM), (52, 52), x + 40 * draw.zoom, y + 36 * draw.zoom, draw.zoom
        )
        draw.icon("skull", x + 40 * draw.zoom, y + 36 * draw.zoom, 32 * draw.zoom)


def draw_blows(draw: DrawContext, world: World) -> None:
    """Dim all tiles but those that strike or are struck, light the attackers, and draw each blow as far as it is."""
    heights = floor_heights(world)
    displayed = world.singleton(DisplayedState)
    blows = [world.component_for_entity(entity, Blow) for entity in _in_order(world, Blow)]
    attackers = {blow.strike.source for blow in blows if blow.strike.source >= 0}
    # While a player decides, the whole board must be read.
    if attackers and displayed.view.decision is None:
        involved = attackers | {blow.strike.target for blow in blows}
        for cell in set(CELLS) - involved:
            hexagon(draw, shapes.shadow(), *draw.at(cell, heights[cell] / 2))
    for cell in sorted(attackers):
        hexagon(draw, shapes.halo(), *draw.at(cell, heights[cell] / 2))
    for entity in _in_order(world, Fallen):
        _draw_breaking(draw, world.component_for_entity(entity, Fallen), heights)
    for blow in blows:
        _draw_blow(draw, blow, heights)


def _draw_blow(draw: DrawContext, blow: Blow, heights: Mapping[Cell, float]) -> None:
    strike = blow.strike
    share = min(1, blow.age / TRAVEL)
    if share <= 0:
        return
    end = tile_centre(draw, heights, strike.target)
    if blow.seat is None:
        draw_strike(draw, strike, end, end, WEAPON_COLOURS[strike.weapon], BOLD, share)
        return
    start = tile_centre(draw, heights, strike.source)
    if share < 1:
        draw_arrow(draw, start, end, SEAT_COLOURS[blow.seat], BOLD, share=share)
        tip = point_along(start, end, share, draw.zoom)
        draw.viewport.shape(_SPARK, (76, 76), tip.x, tip.y, draw.zoom)
    else:
        draw_strike(draw, strike, start, end, SEAT_COLOURS[blow.seat], BOLD)


def _draw_breaking(draw: DrawContext, fallen: Fallen, heights: Mapping[Cell, float]) -> None:
    """A tile breaks in two, and its halves fall apart."""
    share = fallen.share
    if share >= 1:
        return
    tile = fallen.tile
    look = look_of(tile.kind, tile.facing, tile.seat, TileValues())
    x, y = tile_centre(draw, heights, fallen.cell)
    reach = 0 if draw.reduced_motion else (70 if tile.kind.is_banner else 34) * draw.zoom
    for side in (-1, 1):
        crack = x + side * reach * (1 - (1 - share) ** 2)
        half = draw.viewport.part(FRect(crack - (140 if side < 0 else 0), y - 140, 140, 400), 0)
        replace(draw, viewport=half).tile(look, crack, y + reach * share**2, tile_radius(0) * draw.zoom, 1 - share**3)
