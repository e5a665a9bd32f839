"""Where things stand in a cell, and shapes that fill one."""

from collections import defaultdict
from collections.abc import Mapping

from game.arena.art.arena import CELL_RADIUS
from game.arena.play.components.board import OnCell, Segment
from game.arena.play.render.board import shapes
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.hexes import CENTRE, Cell
from game.arena.rules.state import Goal, State
from game.shell.world import World

TILE_THICKNESS = 4


def floor_heights(world: World) -> defaultdict[Cell, float]:
    """The height of the uppermost segment in each cell."""
    heights: defaultdict[Cell, float] = defaultdict(float)
    for _, (segment, cell) in world.get_components(Segment, OnCell):
        heights[cell.index] = max(heights[cell.index], segment.height)
    return heights


def tile_centre(draw: DrawContext, heights: Mapping[Cell, float], cell: Cell) -> tuple[float, float]:
    return draw.at(cell, heights.get(cell, 0) + TILE_THICKNESS)


def hexagon(draw: DrawContext, shape: str, x: float, y: float, opacity: float = 1) -> None:
    draw.viewport.shape(shape, shapes.HEX_BOX, x, y, draw.zoom * CELL_RADIUS / 100, opacity)


def draw_terrain(draw: DrawContext, view: State) -> None:
    """Draw the pits, and the centre if it is the goal."""
    if view.options.twist and view.options.twist.goal is Goal.HILL:
        hexagon(draw, shapes.hill(), *draw.at(CENTRE))
    for cell in sorted(view.options.pits):
        hexagon(draw, shapes.pit(), *draw.at(cell))
