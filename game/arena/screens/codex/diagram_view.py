"""A diagram: the part of the board that matters, with what the rules did to it."""

from dataclasses import replace

from pygame import FRect, Vector2

from game.arena.art.arena import CELL_RADIUS, SQUASH, cell_offset
from game.arena.art.palette import STRIKE
from game.arena.art.sprites import TileLook
from game.arena.play.render import shapes
from game.arena.play.render.board import arrow_between, hexagon
from game.arena.play.render.easel import Easel
from game.arena.rules.battle import extra_phases
from game.arena.rules.hexes import CELLS, NEIGHBOURS, Cell
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import Kind, Tile
from game.arena.screens.codex.diagrams import Diagram
from game.arena.screens.codex.prose import draw_icon
from game.shell import svg
from game.shell.colours import INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE

_FLOOR = svg.path(svg.polygon(shapes.corners(97)), "#3a3749", "#5d586e", 3)
_RADIUS = 84
"""Less than in a match, to leave room for the arrows."""
_SEGMENT_HEIGHT = 16
_HAND_HEIGHT = 104
_MOVED = PLAYERS[0]
_MARKER_PLACES = ((-62, 34), (-34, 60), (-68, -2))


def draw_diagram(easel: Easel, diagram: Diagram, area: FRect, *, outcome: bool) -> None:
    state = diagram.after if outcome else diagram.before
    if diagram.before.hands[0] or _inside(diagram.before) or _inside(diagram.after):
        area = FRect(area.left, area.top, area.width, area.height - _HAND_HEIGHT)
        strip = FRect(area.left, area.bottom, area.width, _HAND_HEIGHT)
        label, kinds = (_("Hand"), state.hands[0]) if state.hands[0] else (_("Inside"), _inside(state))
        _strip(easel, label, kinds, [] if outcome else diagram.discarded, strip)
    easel, floor = _framed(easel, diagram.cells, area)
    for cell in floor:
        hexagon(easel, _FLOOR, *easel.at(cell), 1 if cell in diagram.cells else 0.6)
    if outcome:
        for cell in floor:
            _segments(easel, state, cell)
            if (tile := state.board[cell]) is not None:
                _tile(easel, state, cell, tile)
        return
    for cell in floor:
        _in_action(easel, diagram, cell)
    for cell in floor:
        _fate(easel, diagram, cell)
    _arrows(easel, diagram)


def _in_action(easel: Easel, diagram: Diagram, cell: Cell) -> None:
    """A cell once the tiles have moved, and before any has struck."""
    tile = diagram.before.board[cell]
    origin, arrived = diagram.arrivals.get(cell, (None, None))
    # The skull belongs to the tile that is replaced, so that one stays in the picture.
    replaced = tile is not None and arrived is not None and origin is None
    if replaced or cell in diagram.aimed:
        hexagon(easel, shapes.lit_cell(STRIKE, taken=True), *easel.at(cell))
    if arrived is not None and not replaced:
        _segments(easel, diagram.moved, cell)
        _tile(easel, diagram.moved, cell, arrived, ghost=_MOVED)
    elif tile is not None and any(cell == left for left, _arrived in diagram.arrivals.values()):
        _tile(easel, diagram.before, cell, tile, 0.4)
    else:
        _segments(easel, diagram.moved, cell)
        if tile is not None:
            _tile(easel, diagram.before if replaced else diagram.moved, cell, tile)


def _framed(easel: Easel, cells: set[Cell], area: FRect) -> tuple[Easel, list[Cell]]:
    """An easel that fills the area with these cells, and all the cells that then fit."""
    boxes = {cell: FRect(0, 0, 1.76 * CELL_RADIUS, 2.1 * CELL_RADIUS * SQUASH) for cell in CELLS}
    for cell, box in boxes.items():
        box.center = cell_offset(cell)
    first, *others = (boxes[cell] for cell in cells)
    needed = first.unionall(others)
    zoom = min(1.1, area.width / needed.width, area.height / needed.height)
    seen = FRect(0, 0, area.width / zoom + 2, area.height / zoom + 2)
    seen.center = needed.center
    framed = replace(easel, x=area.centerx - needed.centerx * zoom, y=area.centery - needed.centery * zoom, zoom=zoom)
    return framed, [cell for cell in CELLS if seen.contains(boxes[cell])]


def _inside(state: State) -> tuple[Kind, ...]:
    return tuple(tile.kind for monolith in state.monoliths[:1] for tile in monolith.hidden if tile)


def _strip(easel: Easel, label: str, kinds: tuple[Kind, ...], discarded: list[Kind], area: FRect) -> None:
    """Tiles that are not on the board."""
    if not kinds:
        return
    taken = easel.viewport.width_of(label, 28) + 12
    pitch = min(100, (area.width - taken) / len(kinds))
    left = area.centerx - (taken + pitch * len(kinds)) / 2
    easel.viewport.text(label, left, area.centery, 28, MUTED)
    for n, kind in enumerate(kinds):
        x = left + taken + pitch * (n + 0.5)
        easel.kind(kind, kind.faction, x, area.centery, 0.44 * pitch, dim=kind in discarded)
        if kind in discarded:
            easel.viewport.shape(shapes.cross(WARNING), (100, 100), x, area.centery, 0.7)


def _levels(state: State, cell: Cell) -> int:
    seat = segment_owner(state, cell)
    return 0 if seat is None else 1 if state.monoliths[seat].segments else 3


def _segments(easel: Easel, state: State, cell: Cell) -> None:
    if (seat := segment_owner(state, cell)) is not None:
        size = [easel.viewport.px(length * easel.zoom) for length in (CELL_RADIUS - 6, _SEGMENT_HEIGHT)]
        picture = easel.sprites.segment(state.options.factions[seat].id, *size)
        for level in range(_levels(state, cell)):
            easel.viewport.picture(picture, *easel.at(cell, _SEGMENT_HEIGHT * (level + 1)))


def _tile(easel: Easel, state: State, cell: Cell, tile: Tile, opacity: float = 1, ghost: str | None = None) -> None:
    kind, gift, zoom = tile.kind, state.auras.gifts[cell], easel.zoom
    extra = extra_phases(kind.initiatives, gift.initiative, gift.double_attack)
    team = tile.team if len(state.options.seats) > 2 else None
    facing, netted = tile.facing % kind.looks, cell in state.auras.netted
    look = TileLook(kind, facing, True, team, gift=gift, extra_phases=extra, netted=netted, ghost=ghost)
    x, y = easel.at(cell, 5 + _SEGMENT_HEIGHT * _levels(state, cell))
    easel.tile(look, x, y, _RADIUS * zoom, opacity)
    counts = {"wound": tile.wounds, "poison": tile.poison, "net": tile.net, "entrenched": tile.entrenched}
    markers = [name for name, count in counts.items() for _one in range(count)] + ["disarmed"] * bool(gift.disarmament)
    for name, (dx, dy) in zip(markers, _MARKER_PLACES, strict=False):
        easel.icon(name, x + dx * zoom, y + dy * zoom, 50 * zoom)


def _arrows(easel: Easel, diagram: Diagram) -> None:
    for cell, (origin, _arrived) in diagram.arrivals.items():
        if origin is not None and origin != cell:
            arrow_between(easel, easel.at(origin), easel.at(cell), _MOVED)
    for (source, target), arrow in diagram.arrows.items():
        start, end = Vector2(easel.at(source)), Vector2(easel.at(target))
        # Each keeps to its left, so that two tiles can strike each other and their edges stay in view.
        aside = (end - start).normalize().rotate(-90) * easel.zoom
        close = target in NEIGHBOURS[source]
        shift = aside * (36 if close else 22 * ((target, source) in diagram.arrows))
        colour = MUTED if arrow.blocked else STRIKE
        arrow_between(easel, _pair(start + shift), _pair(end + shift), colour)
        for n, phase in enumerate(arrow.phases):
            along = (end - start).normalize() * easel.zoom * 44 * (n - (len(arrow.phases) - 1) / 2)
            x, y = (start + end) / 2 + shift + aside * 36 + along
            easel.viewport.shape(svg.path(svg.circle(25), colour, INK, 3), (56, 56), x, y, max(0.72, 0.85 * easel.zoom))
            if phase is None:
                draw_icon(easel, "battle-start", x, y, 38 * easel.zoom)
            else:
                size = max(26, 30 * easel.zoom)
                easel.viewport.text(str(phase), x, y, size, INK, face=Face.TITLE, align=CENTRE)


def _pair(point: Vector2) -> tuple[float, float]:
    return point.x, point.y


def _fate(easel: Easel, diagram: Diagram, cell: Cell) -> None:
    (x, y), zoom = easel.at(cell), easel.zoom
    signs = ["skull"] * (cell in diagram.fallen) + diagram.signs.get(cell, [])
    wounds = 0 if cell in diagram.fallen else diagram.wounds[cell]
    places = [x + 56 * zoom * (n - (len(signs) + bool(wounds) - 1) / 2) for n in range(len(signs) + bool(wounds))]
    for name, left in zip(signs, places, strict=False):
        easel.icon(name, left, y + 30 * zoom, 56 * zoom)
    if wounds:
        badge = svg.path(svg.circle(28), "#c4141c", INK, 5)
        easel.viewport.shape(badge, (64, 64), places[-1], y + 30 * zoom, max(zoom, 0.8))
        size = max(26, 32 * zoom)
        easel.viewport.text(f"-{wounds}", places[-1], y + 30 * zoom, size, IVORY, face=Face.TITLE, align=CENTRE)
