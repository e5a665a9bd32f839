"""A diagram: the part of the board that matters, with what the rules did to it."""

from dataclasses import replace

from pygame import FRect, Vector2

from game.arena.art.arena import CELL_RADIUS, SQUASH, cell_offset
from game.arena.art.palette import DOOM, STOPPED, STRIKE
from game.arena.play.components.board import TileValues
from game.arena.play.entities.board import markers_of
from game.arena.play.render.board import shapes
from game.arena.play.render.board.arrows import draw_arrow, draw_stopped, point_along
from game.arena.play.render.board.cells import hexagon, tile_centre
from game.arena.play.render.board.forecast import draw_loss, draw_skull
from game.arena.play.render.board.pieces import (
    PlacedTile,
    draw_badges_and_attacks,
    draw_face,
    draw_segments,
    heights_in,
    look_of,
    tile_radius,
)
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.hexes import CELLS, Cell
from game.arena.rules.state import State
from game.arena.rules.tiles import Tile, TileKind
from game.arena.screens.codex.diagrams import Diagram
from game.arena.screens.codex.prose import draw_icon
from game.core.i18n import _
from game.shell.draw import svg
from game.shell.draw.colours import INK, MUTED, PLAYERS, WARNING, WHITE
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE

_FLOOR = svg.path(svg.polygon(shapes.corners(97)), "#3a3749", "#5d586e", 3)
_HAND_HEIGHT = 104
_MOVED = PLAYERS[0]


def draw_diagram(draw: DrawContext, diagram: Diagram, area: FRect, *, outcome: bool) -> None:
    state = diagram.after if outcome else diagram.before
    if diagram.before.hands[0] or _inside(diagram.before) or _inside(diagram.after):
        area = FRect(area.left, area.top, area.width, area.height - _HAND_HEIGHT)
        strip = FRect(area.left, area.bottom, area.width, _HAND_HEIGHT)
        label, kinds = (_("Hand"), state.hands[0]) if state.hands[0] else (_("Inside"), _inside(state))
        _strip(draw, label, kinds, [] if outcome else diagram.discarded, strip)
    draw, floor = _framed(draw, diagram.cells, area)
    for cell in floor:
        hexagon(draw, _FLOOR, *draw.at(cell), 1 if cell in diagram.cells else 0.6)
    if outcome:
        for cell in floor:
            draw_segments(draw, state, cell)
        tiles = [_face(draw, state, cell, tile) for cell in floor if (tile := state.board[cell])]
    else:
        tiles = [placed for cell in floor if (placed := _in_action(draw, diagram, cell))]
        _arrows(draw, diagram)
        for cell in floor:
            _fate(draw, diagram, cell)
    draw_badges_and_attacks(draw, tiles)
    if not outcome:
        _phases(draw, diagram)


def _in_action(draw: DrawContext, diagram: Diagram, cell: Cell) -> PlacedTile | None:
    """Draw a cell once the tiles have moved, and before any has struck."""
    tile = diagram.before.board[cell]
    origin, arrived = diagram.arrivals.get(cell, (None, None))
    # The skull belongs to the tile that is replaced, so that one stays in the picture.
    replaced = tile is not None and arrived is not None and origin is None
    if replaced or cell in diagram.aimed:
        hexagon(draw, shapes.lit_cell(STRIKE, taken=True), *draw.at(cell))
    if arrived is not None and not replaced:
        draw_segments(draw, diagram.moved, cell)
        return _face(draw, diagram.moved, cell, arrived, ghost=_MOVED)
    if tile is not None and any(cell == left for left, _arrived in diagram.arrivals.values()):
        return _face(draw, diagram.before, cell, tile, 0.4)
    draw_segments(draw, diagram.moved, cell)
    return None if tile is None else _face(draw, diagram.before if replaced else diagram.moved, cell, tile)


def _framed(draw: DrawContext, cells: set[Cell], area: FRect) -> tuple[DrawContext, list[Cell]]:
    """A draw context that fills the area with these cells, and all the cells that then fit."""
    boxes = {cell: FRect(0, 0, 1.76 * CELL_RADIUS, 2.1 * CELL_RADIUS * SQUASH) for cell in CELLS}
    for cell, box in boxes.items():
        box.center = cell_offset(cell)
    first, *others = (boxes[cell] for cell in cells)
    needed = first.unionall(others)
    zoom = min(1.1, area.width / needed.width, area.height / needed.height)
    seen = FRect(0, 0, area.width / zoom + 2, area.height / zoom + 2)
    seen.center = needed.center
    framed = replace(draw, x=area.centerx - needed.centerx * zoom, y=area.centery - needed.centery * zoom, zoom=zoom)
    return framed, [cell for cell in CELLS if seen.contains(boxes[cell])]


def _inside(state: State) -> tuple[TileKind, ...]:
    return tuple(tile.kind for monolith in state.monoliths[:1] for tile in monolith.hidden if tile)


def _strip(draw: DrawContext, label: str, kinds: tuple[TileKind, ...], discarded: list[TileKind], area: FRect) -> None:
    """Tiles that are not on the board."""
    if not kinds:
        return
    taken = draw.viewport.width_of(label, 28) + 12
    pitch = min(100, (area.width - taken) / len(kinds))
    left = area.centerx - (taken + pitch * len(kinds)) / 2
    draw.viewport.text(label, left, area.centery, 28, MUTED)
    for n, kind in enumerate(kinds):
        x = left + taken + pitch * (n + 0.5)
        draw.kind(kind, 0, x, area.centery, 0.44 * pitch, dim=kind in discarded)
        if kind in discarded:
            draw.viewport.shape(shapes.cross(WARNING), (100, 100), x, area.centery, 0.7)


def _face(
    draw: DrawContext, state: State, cell: Cell, tile: Tile, opacity: float = 1, ghost: str | None = None
) -> PlacedTile:
    markers = tuple(markers_of(state, cell).items()) if state.board[cell] else ()
    look = look_of(tile.kind, tile.facing, tile.seat, TileValues.at(state, cell), ghost, markers, in_detail=True)
    heights = heights_in(state, [cell])
    placed = PlacedTile(look, *tile_centre(draw, heights, cell), tile_radius(heights.get(cell, 0)) * draw.zoom, opacity)
    draw_face(draw, placed)
    return placed


def _arrows(draw: DrawContext, diagram: Diagram) -> None:
    for cell, (origin, _arrived) in diagram.arrivals.items():
        if origin is not None and origin != cell:
            draw_arrow(draw, draw.at(origin), draw.at(cell), _MOVED)
    for (source, target), arrow in diagram.arrows.items():
        if arrow.blocked:
            draw_stopped(draw, draw.at(source), draw.at(target))
        else:
            draw_arrow(draw, draw.at(source), draw.at(target), DOOM)


def _phases(draw: DrawContext, diagram: Diagram) -> None:
    """Write beside each arrow when it strikes."""
    zoom = max(0.72, 0.8 * draw.zoom)
    for (source, target), arrow in diagram.arrows.items():
        start, end = draw.at(source), draw.at(target)
        way = (Vector2(end) - start).normalize()
        middle = point_along(start, end, 0.5, draw.zoom) + way.rotate(-90) * 24 * zoom
        disc = svg.path(svg.circle(25), STOPPED if arrow.blocked else DOOM, INK, 3)
        for n, phase in enumerate(arrow.phases):
            x, y = middle + way * 52 * zoom * (n - (len(arrow.phases) - 1) / 2)
            draw.viewport.shape(disc, (56, 56), x, y, zoom)
            if phase is None:
                draw_icon(draw, "battle-start", x, y, 38 * draw.zoom)
            else:
                ink = INK if arrow.blocked else WHITE
                draw.viewport.text(str(phase), x, y, 36 * zoom + 1, ink, face=Face.TITLE, align=CENTRE)


def _fate(draw: DrawContext, diagram: Diagram, cell: Cell) -> None:
    heights = heights_in(diagram.moved, [cell])
    x, y = tile_centre(draw, heights, cell)
    icons = diagram.icons.get(cell, [])
    wounds = 0 if cell in diagram.fallen else diagram.wounds[cell]
    count = len(icons) + (1 if wounds else 0)
    places = [x + 56 * draw.zoom * (n - (count - 1) / 2) for n in range(count)]
    if cell in diagram.fallen:
        draw_skull(draw, heights, cell)
    for name, left in zip(icons, places, strict=False):
        draw.icon(name, left, y, 56 * draw.zoom)
    if wounds:
        draw_loss(draw, f"-{wounds}", places[-1], y)
