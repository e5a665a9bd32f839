"""The board: lit cells, segments, tiles with their markers, cursors and ghosts."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import TypeAlias

import esper
from pygame import Surface, Vector3

from game.arena.art.arena import CELL_RADIUS, SQUASH, bearing
from game.arena.art.palette import STRIKE
from game.arena.art.sprites import TileLook
from game.arena.play import components as c
from game.arena.play.cursors import CellTarget, FacingTarget, Ghost, Role, Style, Zone
from game.arena.play.render import shapes
from game.arena.play.render.easel import Easel
from game.arena.play.stance import Stance
from game.arena.play.world import the
from game.arena.rules.battle import extra_phases
from game.arena.rules.hexes import CELLS, COORDINATES, DIRECTIONS, NEIGHBOURS, Cell, Direction, neighbour
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, Kind, Seat, Team, team_of
from game.shell import widgets
from game.shell.colours import FAINT, IVORY, PLAYERS, WARNING
from game.shell.text import Face
from game.shell.viewport import around

_Seen: TypeAlias = tuple[int, Vector3, float]
"""An entity, where it is in this frame, and its opacity."""

CURSOR_RADII = (102, 90, 78, 66)
_LAST_MOVE_RADIUS = 102
_PULSES_A_SECOND = 12
_ON_FLOOR, _ON_SEGMENT = 96, 85
"""A tile's radius."""
_THICKNESS = 7
_SEE_THROUGH = 0.35
_MARKER_PLACES = ((-70, 40), (-40, 68), (-78, 0), (40, 68), (70, 40))
_MARKER_ORDER = ("wound", "poison", "net", "entrenched", "disarmed")


def floor_heights() -> defaultdict[Cell, float]:
    heights: defaultdict[Cell, float] = defaultdict(float)
    for _, (segment, cell) in esper.get_components(c.Segment, c.Cell):
        heights[cell.index] = max(heights[cell.index], segment.height)
    return heights


def draw_board(easel: Easel, stances: Sequence[Stance]) -> None:
    """From back to front, with the cursors, ghosts and lights of these seats."""
    heights, seats = floor_heights(), {stance.seat for stance in stances}
    cursors = [stance for stance in stances if _has_cursor(stance)]
    ghosts = [ghost for _, ghost in esper.get_component(Ghost) if ghost.seat in seats]
    ghosts.sort(key=lambda ghost: (-ghost.style.value, ghost.seat, ghost.cell))
    # A folded Monolith stands in front of the cells behind it.
    looked_at = {stance.cursor.cell for stance in cursors}
    in_the_way = {cell for cell in CELLS if heights[cell] > c.SEGMENT_HEIGHT and looked_at & set(_behind(cell))}
    lifted = {ghost.origin for ghost in ghosts if ghost.kind is not None and ghost.style is not Style.PLANNED}
    turned = {ghost.cell for ghost in ghosts if ghost.origin == ghost.cell}
    # The acting seat's legal cells outshine those of a seat that plans.
    leader = max(stances, key=_claim_to_light)
    bodies: defaultdict[Cell, list[_Seen]] = defaultdict(list)
    for entity, (body, home) in esper.get_components(c.Body, c.Cell):
        bodies[home.index].append((entity, body.before.lerp(body.at, easel.between), body.opacity))
    scene = the(c.Table).view, easel.x, easel.y, easel.zoom

    for cell in CELLS:
        if here := bodies[cell]:
            solid = _SEE_THROUGH if cell in in_the_way else 1
            tile = 0 if cell in turned else _SEE_THROUGH if cell in lifted else max(solid, 0.55)
            folded = heights[cell] > c.SEGMENT_HEIGHT
            behind = {other: bodies[other] for other in _behind(cell) if other not in lifted} if folded else {}
            served = {ghost.cell for ghost in ghosts if cell in ghost.givers}
            live = frozenset(way for way in DIRECTIONS if neighbour(cell, way) in served) if served else frozenset()
            parts = cell, here, solid, tile, behind, live
            # A flat segment's clasps wait for its neighbours to come to rest.
            key = scene, parts, heights[cell] and not folded and [bodies[other] for other in NEIGHBOURS[cell]]
            easel.viewport.recall((cell, easel.viewport.clip), key, partial(_pile, easel, *parts, flat=not folded))
        _light(easel, leader, cell, heights[cell])
        if cell in looked_at:
            _rings(easel, [stance for stance in cursors if stance.cursor.cell == cell], heights[cell])
        for ghost in ghosts:
            if ghost.cell == cell:
                _ghost(easel, ghost, *easel.at(cell, heights[cell]))
    # Once more and fainter, so that the tiles in front do not cut a cursor in half.
    for cell in sorted(looked_at - {ghost.cell for ghost in ghosts if ghost.kind}):
        _rings(easel, [stance for stance in cursors if stance.cursor.cell == cell], heights[cell], 0.5)
        if cell not in lifted:
            _phases(easel, bodies[cell])
    for ghost in ghosts:
        _ghost_signs(easel, ghost, heights)
    for stance in cursors:
        _shield(easel, stance, *easel.at(stance.cursor.cell, heights[stance.cursor.cell]))


def _claim_to_light(stance: Stance) -> tuple[bool, ...]:
    guide = stance.guide
    return stance.choices.role is Role.ACT, guide.zone is Zone.BOARD, bool(guide.lit), guide.visible


def _pile(
    easel: Easel,
    cell: Cell,
    bodies: list[_Seen],
    solid: float,
    tile: float,
    behind: dict[Cell, list[_Seen]],
    live: frozenset[Direction],
    *,
    flat: bool,
) -> None:
    """The segments and the tile in a cell, each as opaque as given, and what they hide of the tiles behind.

    `live` are the links that reach a ghost.
    """
    for entity, place, opacity in sorted(bodies, key=lambda found: found[1].z):
        if esper.has_component(entity, c.Segment):
            _segment(easel, entity, place, opacity * solid)
            if flat:
                _clasps(easel, entity)
    for entity, place, opacity in bodies:
        if esper.has_component(entity, c.Piece) and tile:
            _tile(easel, entity, place, opacity * tile, live)
    for other, hidden in behind.items():
        for entity, place, opacity in hidden:
            if esper.has_component(entity, c.Piece):
                _hidden_edge(easel, entity, place, opacity, next(w for w in DIRECTIONS if neighbour(other, w) == cell))


def _light(easel: Easel, leader: Stance, cell: Cell, height: float) -> None:
    table, (x, y) = the(c.Table), easel.at(cell, height)
    easel.viewport.hotspot(around(x, y, 196 * easel.zoom, 176 * easel.zoom), CellTarget(cell), round=True)
    if cell in leader.guide.lit:
        # In small steps, which each cell takes in another frame, so that few are repainted at once.
        pulse = 0.8 + 0.2 * math.sin(4 * math.floor(easel.sway * _PULSES_A_SECOND + cell % 5 / 5) / _PULSES_A_SECOND)
        hexagon(easel, shapes.lit_cell(PLAYERS[leader.seat], taken=table.view.board[cell] is not None), x, y, pulse)
    if cell == table.last_cell:
        hexagon(easel, shapes.cursor(IVORY, _LAST_MOVE_RADIUS, dashed=True), x, y, 0.85)


def _rings(easel: Easel, stances: Sequence[Stance], height: float, opacity: float = 1) -> None:
    """The cursors that are in one cell, one inside the other."""
    for radius, stance in zip(CURSOR_RADII, stances, strict=False):
        ring = shapes.cursor(PLAYERS[stance.seat], radius, dashed=False)
        hexagon(easel, ring, *easel.at(stance.cursor.cell, height), opacity)


def _shield(easel: Easel, stance: Stance, x: float, y: float) -> None:
    """Each seat's shield has a corner of its own, so that four cursors can share a cell."""
    side, row = (1 if stance.seat in (1, 2) else -1), (1 if stance.seat > 1 else -1)
    zoom = easel.zoom
    widgets.shield(easel.viewport, stance.seat, x + 94 * side * zoom, y + 48 * row * zoom, max(0.8, 0.9 * zoom))


def hexagon(easel: Easel, shape: str, x: float, y: float, opacity: float = 1) -> None:
    easel.viewport.shape(shape, shapes.HEX_BOX, x, y, easel.zoom * CELL_RADIUS / 100, opacity)


def arrow_between(
    easel: Easel, start: tuple[float, float], end: tuple[float, float], colour: str, opacity: float = 1, size: float = 1
) -> None:
    """`size` shrinks the short arrow between neighbours."""
    dx, dy = (round((end[n] - start[n]) / easel.zoom) for n in (0, 1))
    x, y = ((end[n] + start[n]) / 2 for n in (0, 1))
    if math.hypot(dx, dy) < 2.2 * CELL_RADIUS:
        blow = shapes.blow(colour, round(math.degrees(math.atan2(dy, dx))))
        easel.viewport.shape(blow, (80, 80), x, y, easel.zoom * size, opacity)
    else:
        easel.viewport.shape(*shapes.flight(colour, dx, dy, 62), x, y, easel.zoom, opacity)


def _has_cursor(stance: Stance) -> bool:
    shown = stance.choices.role is not Role.WATCH or stance.cursor.awake
    return (stance.guide.visible or stance.guide.performing) and stance.guide.zone is Zone.BOARD and shown


@cache
def _behind(cell: Cell) -> list[Cell]:
    return [other for other in NEIGHBOURS[cell] if COORDINATES[other][1] < COORDINATES[cell][1]]


def segment_picture(easel: Easel, owner: Seat) -> Surface:
    radius, height = easel.viewport.px((CELL_RADIUS - 2) * easel.zoom), easel.viewport.px(c.SEGMENT_HEIGHT * easel.zoom)
    return easel.sprites.segment(the(c.Table).view.options.factions[owner].id, radius, height)


def _segment(easel: Easel, entity: int, place: Vector3, opacity: float) -> None:
    picture = segment_picture(easel, esper.component_for_entity(entity, c.Owner).seat)
    easel.viewport.picture(picture, *easel.place(place), opacity)


def _clasps(easel: Easel, segment: int) -> None:
    """To the neighbouring segments of its Monolith that are drawn before it, once they have come to rest."""
    owner, cell = esper.component_for_entity(segment, c.Owner), esper.component_for_entity(segment, c.Cell).index
    body, faction = esper.component_for_entity(segment, c.Body), the(c.Table).view.options.factions[owner.seat]
    ways = {neighbour(cell, way): way for way in DIRECTIONS}
    for _, (_, other_owner, other, other_body) in esper.get_components(c.Segment, c.Owner, c.Cell, c.Body):
        resting = body.at.distance_to(body.before) + other_body.at.distance_to(other_body.before) < 1
        if other_owner == owner and other.index < cell and other.index in ways and resting:
            clasp = easel.sprites.clasp(faction.id, easel.viewport.px(CELL_RADIUS * easel.zoom), ways[other.index] % 3)
            easel.viewport.picture(clasp, *easel.place(body.at.lerp(other_body.at, 0.5)))


def look_of(kind: Kind, facing: Direction, owner: Seat, values: c.Values, ghost: str | None = None) -> TileLook:
    return _look(kind, facing % kind.looks, team_of(owner), values, ghost)


@lru_cache(maxsize=256)
def _look(kind: Kind, facing: Direction, team: Team, values: c.Values, ghost: str | None) -> TileLook:
    gift = values.gift
    extra = extra_phases(kind.initiatives, gift.initiative, gift.double_attack)
    look = TileLook(kind, facing, True, team, gift, extra, values.netted, ghost)
    return replace(look, wounds=values.wounds, idle_links=values.idle_links)


def prepare(easel: Easel, view: State, cell: Cell) -> None:
    """Have the pictures of one cell made at this easel's size, without drawing them."""
    tile, owner = view.board[cell], segment_owner(view, cell)
    if owner is not None:
        segment_picture(easel, owner)
    if tile is not None:
        radius = easel.viewport.px(tile_radius(on_segment=owner is not None) * easel.zoom)
        easel.sprites.tile(look_of(tile.kind, tile.facing, tile.seat, c.Values.at(view, cell)), radius)


def tile_radius(*, on_segment: bool) -> float:
    return _ON_SEGMENT if on_segment else _ON_FLOOR


def _picture_of(easel: Easel, entity: int, place: Vector3) -> tuple[TileLook, float, float, float]:
    """A tile's look, centre and radius."""
    piece, owner = esper.component_for_entity(entity, c.Piece), esper.component_for_entity(entity, c.Owner)
    facing, values = esper.component_for_entity(entity, c.Facing), esper.component_for_entity(entity, c.Values)
    radius = tile_radius(on_segment=esper.has_component(entity, c.AttachedTo)) * easel.zoom
    return (
        look_of(piece.kind, facing.direction, owner.seat, values),
        *easel.place(place + Vector3(0, 0, _THICKNESS)),
        radius,
    )


def _hidden_edge(easel: Easel, entity: int, place: Vector3, opacity: float, way: Direction) -> None:
    """What a tile points at a folded Monolith matters most, and that is the edge which the Monolith covers."""
    look, x, y, radius = _picture_of(easel, entity, place)
    easel.viewport.picture(easel.sprites.edge(look, way, easel.viewport.px(radius)), x, y, opacity)


def _phases(easel: Easel, bodies: list[_Seen]) -> None:
    """Once more, since a cursor's corners cover them."""
    for entity, place, opacity in bodies:
        if esper.has_component(entity, c.Piece):
            look, x, y, radius = _picture_of(easel, entity, place)
            easel.viewport.picture(easel.sprites.phases(look, easel.viewport.px(radius)), x, y, opacity)


def _tile(easel: Easel, entity: int, place: Vector3, opacity: float, live: frozenset[Direction]) -> None:
    look, x, y, radius = _picture_of(easel, entity, place)
    easel.tile(replace(look, idle_links=look.idle_links - live) if live else look, x, y, radius, opacity)
    markers = esper.get_components(c.Marker, c.AttachedTo)
    draw_markers(easel, {marker.name: marker.count for _, (marker, to) in markers if to.entity == entity}, x, y, radius)


def draw_markers(easel: Easel, counts: Mapping[str, int], x: float, y: float, radius: float) -> None:
    for name, (dx, dy) in zip(sorted(counts, key=_MARKER_ORDER.index), _MARKER_PLACES, strict=False):
        left, top = x + dx * radius / 100, y + dy * radius / 100
        easel.icon(name, left, top, 0.56 * radius)
        if counts[name] > 1:
            easel.viewport.text(str(counts[name]), left + 0.1 * radius, top + 0.12 * radius, 32, face=Face.TITLE)


def _ghost_colour(ghost: Ghost) -> str:
    return WARNING if ghost.style is Style.REFUSED else PLAYERS[ghost.seat]


def _ghost(easel: Easel, ghost: Ghost, x: float, y: float) -> None:
    colour, radius = _ghost_colour(ghost), _ON_FLOOR * easel.zoom
    if ghost.style in (Style.PLANNED, Style.SUGGESTED):
        hexagon(easel, shapes.cursor(colour, 100, dashed=True), x, y)
    top = y - (_THICKNESS + 2 * math.sin(easel.sway * 4)) * easel.zoom
    opacity = {Style.REFUSED: 0.5, Style.PLANNED: 0.9}.get(ghost.style, 1)
    if ghost.kind is None:
        hexagon(easel, shapes.mark(STRIKE if ghost.burning else colour), x, y)
    elif ghost.kind is FACE_DOWN:
        faction = the(c.Table).view.options.factions[ghost.owner]
        easel.viewport.picture(easel.sprites.back(faction.id, easel.viewport.px(radius), True, colour), x, top, opacity)
    else:
        easel.tile(look_of(ghost.kind, ghost.facing, ghost.owner, ghost.values, colour), x, top, radius, opacity)


def _ghost_signs(easel: Easel, ghost: Ghost, heights: defaultdict[Cell, float]) -> None:
    x, y = easel.at(ghost.cell, heights[ghost.cell])
    if ghost.origin is not None and ghost.origin != ghost.cell:
        arrow_between(easel, easel.at(ghost.origin, heights[ghost.origin]), (x, y), _ghost_colour(ghost), 0.9)
    if ghost.style in (Style.SUGGESTED, Style.PLANNED):
        widgets.shield(easel.viewport, ghost.seat, x, y + 78 * easel.zoom, 0.7)


def draw_compass(easel: Easel, stance: Stance) -> None:
    """The mouse's six arrows. They are drawn last, since at the rim they reach over the panels."""
    if not stance.guide.compass:
        return
    reach, (x, y) = 150 * easel.zoom, easel.at(stance.cursor.cell, floor_heights()[stance.cursor.cell])
    for way in DIRECTIONS:
        angle = math.radians(bearing(way))
        left, top = x + reach * math.cos(angle), y + reach * SQUASH * math.sin(angle)
        colour = PLAYERS[stance.seat] if way == stance.draft.facing else FAINT
        easel.viewport.shape(shapes.blow(colour, bearing(way)), (80, 80), left, top, easel.zoom)
        easel.viewport.hotspot(around(left, top, 1.1 * reach, 1.1 * reach), FacingTarget(way), round=True)
