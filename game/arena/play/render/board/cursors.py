"""The seats' cursors, the cells that they may use, and the mouse's compass."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from game.arena.art.arena import SQUASH, bearing
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.mouse_targets import CellMouseTarget, FacingMouseTarget
from game.arena.play.components.seat import Role, Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.board import shapes
from game.arena.play.render.board.cells import floor_heights, hexagon
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.hexes import CELLS, DIRECTIONS, Cell
from game.shell.draw.colours import FAINT, IVORY, PLAYERS
from game.shell.draw.viewport import around
from game.shell.ui import widgets
from game.shell.world import World

CURSOR_RADII = (101, 88, 75, 62)
LAST_MOVE_RADIUS = 100


def cells_under(seat_states: Sequence[SeatState]) -> set[Cell]:
    return {seat_state.cursor.cell for seat_state in _with_cursors(seat_states)}


def _with_cursors(seat_states: Sequence[SeatState]) -> list[SeatState]:
    return [
        one
        for one in seat_states
        if (one.hud.is_attentive or one.hud.performing)
        and one.hud.zone is Zone.BOARD
        and (one.choices.role is not Role.WATCH or one.cursor.awake)
    ]


def draw_cursors(
    draw: DrawContext, world: World, seat_states: Sequence[SeatState], heights: Mapping[Cell, float]
) -> None:
    """Draw the lit cells, the last move's cell and the cursors. Cursors in one cell lie one inside the other."""
    displayed = world.singleton(DisplayedState)
    leader = max(seat_states, key=_lighting_priority)
    key = displayed.view, displayed.last_cell, leader.seat, leader.hud.lit, dict(heights), draw.x, draw.y, draw.zoom
    draw.viewport.cached(("lit", draw.viewport.clip), key, partial(_draw_cells, draw, displayed, leader, heights))
    taken: list[Cell] = []
    for seat_state in _with_cursors(seat_states):
        cell = seat_state.cursor.cell
        ring = shapes.cursor(PLAYERS[seat_state.seat], CURSOR_RADII[taken.count(cell)], dashed=False)
        hexagon(draw, ring, *draw.at(cell, heights.get(cell, 0) / 2))
        taken.append(cell)


def _lighting_priority(seat_state: SeatState) -> tuple[bool, ...]:
    """The acting seat's legal cells outshine those of a seat that plans."""
    hud = seat_state.hud
    return seat_state.choices.role is Role.ACT, hud.zone is Zone.BOARD, bool(hud.lit), hud.visible


def _draw_cells(draw: DrawContext, displayed: DisplayedState, leader: SeatState, heights: Mapping[Cell, float]) -> None:
    for cell in CELLS:
        x, y = draw.at(cell, heights.get(cell, 0) / 2)
        draw.viewport.hotspot(around(x, y, 196 * draw.zoom, 176 * draw.zoom), CellMouseTarget(cell), round=True)
        if cell in leader.hud.lit:
            hexagon(draw, shapes.lit_cell(PLAYERS[leader.seat], taken=displayed.view.board[cell] is not None), x, y)
        if cell == displayed.last_cell:
            hexagon(draw, shapes.cursor(IVORY, LAST_MOVE_RADIUS, dashed=True), x, y, 0.7)


def draw_shields(draw: DrawContext, seat_states: Sequence[SeatState], heights: Mapping[Cell, float]) -> None:
    """Number the cursors, if there are several. Each seat has a corner of its own, so four can share a cell."""
    shown = _with_cursors(seat_states)
    for seat_state in shown if len(shown) > 1 else ():
        x, y = draw.at(seat_state.cursor.cell, heights.get(seat_state.cursor.cell, 0) / 2)
        side = 1 if seat_state.seat in (1, 2) else -1
        row = 1 if seat_state.seat > 1 else -1
        widgets.shield(draw.viewport, seat_state.seat, x + 93 * side * draw.zoom, y + 45 * row * draw.zoom, 0.76)


def draw_compass(draw: DrawContext, world: World, seat_state: SeatState) -> None:
    """The mouse's six arrows. They are drawn last, since at the rim they reach over the panels."""
    if not seat_state.hud.compass:
        return
    reach = 150 * draw.zoom
    x, y = draw.at(seat_state.cursor.cell, floor_heights(world)[seat_state.cursor.cell])
    bounds = draw.viewport.bounds
    for way in DIRECTIONS:
        angle = math.radians(bearing(way))
        # A viewport of the split screen is hardly wider than its board.
        left = min(max(x + reach * math.cos(angle), bounds.left + 24), bounds.right - 24)
        top = y + reach * SQUASH * math.sin(angle)
        colour = PLAYERS[seat_state.seat] if way == seat_state.draft.facing else FAINT
        draw.viewport.shape(shapes.pointer(colour, bearing(way)), (56, 56), left, top, draw.zoom)
        draw.viewport.hotspot(around(left, top, 1.1 * reach, 1.1 * reach), FacingMouseTarget(way), round=True)
