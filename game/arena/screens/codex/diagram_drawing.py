"""A diagram: the part of the board that matters, with what the rules did to it."""

from dataclasses import replace

from pygame import FRect, Vector2

from game.arena.art.arena import CELL_RADIUS, SQUASH, cell_offset
from game.arena.art.looks import TileLook
from game.arena.art.palette import STRIKE
from game.arena.play.render.board import shapes
from game.arena.play.render.board.tiles import arrow_between, hexagon
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.battle import extra_phases
from game.arena.rules.hexes import CELLS, NEIGHBOURS, Cell
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import Tile, TileKind
from game.arena.screens.codex.diagrams import Diagram
from game.arena.screens.codex.prose import draw_icon
from game.core.i18n import _
from game.shell.draw import svg
from game.shell.draw.colours import INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE

_FLOOR = svg.path(svg.polygon(shapes.corners(97)), "#3a3749", "#5d586e", 3)
_RADIUS = 84
"""Less than in a match, to leave room for the arrows."""
_SEGMENT_HEIGHT = 16
_HAND_HEIGHT = 104
_MOVED = PLAYERS[0]
_MARKER_PLACES = ((-62, 34), (-34, 60), (-68, -2))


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
            _segments(draw, state, cell)
            if (tile := state.board[cell]) is not None:
                _tile(draw, state, cell, tile)
        return
    for cell in floor:
        _in_action(draw, diagram, cell)
    for cell in floor:
        _fate(draw, diagram, cell)
    _arrows(draw, diagram)


def _in_action(draw: DrawContext, diagram: Diagram, cell: Cell) -> None:
    """A cell once the tiles have moved, and before any has struck."""
    tile = diagram.before.board[cell]
    origin, arrived = diagram.arrivals.get(cell, (None, None))
    # The skull belongs to the tile that is replaced, so that one stays in the picture.
    replaced = tile is not None and arrived is not None and origin is None
    if replaced or cell in diagram.aimed:
        hexagon(draw, shapes.lit_cell(STRIKE, taken=True), *draw.at(cell))
    if arrived is not None and not replaced:
        _segments(draw, diagram.moved, cell)
        _tile(draw, diagram.moved, cell, arrived, ghost=_MOVED)
    elif tile is not None and any(cell == left for left, _arrived in diagram.arrivals.values()):
        _tile(draw, diagram.before, cell, tile, 0.4)
    else:
        _segments(draw, diagram.moved, cell)
        if tile is not None:
            _tile(draw, diagram.before if replaced else diagram.moved, cell, tile)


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
        draw.kind(kind, kind.faction, x, area.centery, 0.44 * pitch, dim=kind in discarded)
        if kind in discarded:
            draw.viewport.shape(shapes.cross(WARNING), (100, 100), x, area.centery, 0.7)


def _segments_under(state: State, cell: Cell) -> int:
    seat = segment_owner(state, cell)
    if seat is None:
        return 0
    return 1 if state.monoliths[seat].segments else 3


def _segments(draw: DrawContext, state: State, cell: Cell) -> None:
    if (seat := segment_owner(state, cell)) is not None:
        size = [draw.viewport.px(length * draw.zoom) for length in (CELL_RADIUS - 6, _SEGMENT_HEIGHT)]
        picture = draw.sprites.segment(state.options.factions[seat].id, *size)
        for level in range(_segments_under(state, cell)):
            draw.viewport.picture(picture, *draw.at(cell, _SEGMENT_HEIGHT * (level + 1)))


def _tile(
    draw: DrawContext, state: State, cell: Cell, tile: Tile, opacity: float = 1, ghost: str | None = None
) -> None:
    kind = tile.kind
    gift = state.auras.gifts[cell]
    zoom = draw.zoom
    extra = extra_phases(kind.initiatives, gift.initiative, gift.double_attack)
    team = tile.team if len(state.options.seats) > 2 else None
    facing = tile.facing % kind.distinct_facings
    netted = cell in state.auras.netted
    look = TileLook(kind, facing, True, team, gift=gift, extra_phases=extra, netted=netted, ghost=ghost)
    x, y = draw.at(cell, 5 + _SEGMENT_HEIGHT * _segments_under(state, cell))
    draw.tile(look, x, y, _RADIUS * zoom, opacity)
    counts = {"wound": tile.wounds, "poison": tile.poison, "net": tile.net, "entrenched": tile.entrenched}
    markers = [name for name, count in counts.items() for _one in range(count)] + (
        ["disarmed"] if gift.disarmament else []
    )
    for name, (dx, dy) in zip(markers, _MARKER_PLACES, strict=False):
        draw.icon(name, x + dx * zoom, y + dy * zoom, 50 * zoom)


def _arrows(draw: DrawContext, diagram: Diagram) -> None:
    for cell, (origin, _arrived) in diagram.arrivals.items():
        if origin is not None and origin != cell:
            arrow_between(draw, draw.at(origin), draw.at(cell), _MOVED)
    for (source, target), arrow in diagram.arrows.items():
        start = Vector2(draw.at(source))
        end = Vector2(draw.at(target))
        # Each keeps to its left, so that two tiles can strike each other and their edges stay in view.
        aside = (end - start).normalize().rotate(-90) * draw.zoom
        close = target in NEIGHBOURS[source]
        gap = 22 if (target, source) in diagram.arrows else 0
        shift = aside * (36 if close else gap)
        colour = MUTED if arrow.blocked else STRIKE
        arrow_between(draw, _pair(start + shift), _pair(end + shift), colour)
        for n, phase in enumerate(arrow.phases):
            along = (end - start).normalize() * draw.zoom * 44 * (n - (len(arrow.phases) - 1) / 2)
            x, y = (start + end) / 2 + shift + aside * 36 + along
            draw.viewport.shape(svg.path(svg.circle(25), colour, INK, 3), (56, 56), x, y, max(0.72, 0.85 * draw.zoom))
            if phase is None:
                draw_icon(draw, "battle-start", x, y, 38 * draw.zoom)
            else:
                size = max(26, 30 * draw.zoom)
                draw.viewport.text(str(phase), x, y, size, INK, face=Face.TITLE, align=CENTRE)


def _pair(point: Vector2) -> tuple[float, float]:
    return point.x, point.y


def _fate(draw: DrawContext, diagram: Diagram, cell: Cell) -> None:
    x, y = draw.at(cell)
    zoom = draw.zoom
    icons = (["skull"] if cell in diagram.fallen else []) + diagram.icons.get(cell, [])
    wounds = 0 if cell in diagram.fallen else diagram.wounds[cell]
    places = [
        x + 56 * zoom * (n - (len(icons) + (1 if wounds else 0) - 1) / 2)
        for n in range(len(icons) + (1 if wounds else 0))
    ]
    for name, left in zip(icons, places, strict=False):
        draw.icon(name, left, y + 30 * zoom, 56 * zoom)
    if wounds:
        badge = svg.path(svg.circle(28), "#c4141c", INK, 5)
        draw.viewport.shape(badge, (64, 64), places[-1], y + 30 * zoom, max(zoom, 0.8))
        size = max(26, 32 * zoom)
        draw.viewport.text(f"-{wounds}", places[-1], y + 30 * zoom, size, IVORY, face=Face.TITLE, align=CENTRE)
