"""The board: lit cells, segments, tiles with their markers, cursors and ghosts."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import TypeAlias

from pygame import Surface, Vector3

from game.arena.art.arena import CELL_RADIUS, SQUASH, bearing
from game.arena.art.looks import TileLook
from game.arena.art.palette import STRIKE
from game.arena.play.components.board import (
    SEGMENT_HEIGHT,
    AttachedTo,
    Body,
    Facing,
    Ghost,
    GhostStyle,
    Marker,
    OnCell,
    Owner,
    Segment,
    TileInfo,
    TileValues,
)
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.mouse_targets import CellMouseTarget, FacingMouseTarget
from game.arena.play.components.seat import Role, Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.board import shapes
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.battle import extra_phases
from game.arena.rules.hexes import CELLS, COORDINATES, DIRECTIONS, NEIGHBOURS, Cell, Direction, neighbour
from game.arena.rules.monoliths import segment_owner
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, TileKind, team_of
from game.core.rules import Seat, Team
from game.shell.draw.colours import FAINT, IVORY, PLAYERS, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import around
from game.shell.ui import widgets
from game.shell.world import World

_BodyPose: TypeAlias = tuple[int, Vector3, float]
"""An entity, where it is in this frame, and its opacity."""

CURSOR_RADII = (102, 90, 78, 66)
_LAST_MOVE_RADIUS = 102
_PULSES_A_SECOND = 12
_ON_FLOOR = 96
_ON_SEGMENT = 85
"""A tile's radius."""
_THICKNESS = 7
_SEE_THROUGH = 0.35
_MARKER_PLACES = ((-70, 40), (-40, 68), (-78, 0), (40, 68), (70, 40))
_MARKER_ORDER = ("wound", "poison", "net", "entrenched", "disarmed")


def floor_heights(world: World) -> defaultdict[Cell, float]:
    heights: defaultdict[Cell, float] = defaultdict(float)
    for _, (segment, cell) in world.get_components(Segment, OnCell):
        heights[cell.index] = max(heights[cell.index], segment.height)
    return heights


def draw_board(draw: DrawContext, world: World, seat_states: Sequence[SeatState]) -> None:
    """Draw the board from back to front, with the cursors, ghosts and lit cells of these seats."""
    heights = floor_heights(world)
    seats = {seat_state.seat for seat_state in seat_states}
    cursors = [seat_state for seat_state in seat_states if _has_cursor(seat_state)]
    ghosts = [ghost for _, ghost in world.get_component(Ghost) if ghost.seat in seats]
    ghosts.sort(key=lambda ghost: (-ghost.style.value, ghost.seat, ghost.cell))
    # A folded Monolith stands in front of the cells behind it.
    looked_at = {seat_state.cursor.cell for seat_state in cursors}
    in_the_way = {cell for cell in CELLS if heights[cell] > SEGMENT_HEIGHT and looked_at & set(_behind(cell))}
    lifted = {ghost.origin for ghost in ghosts if ghost.kind is not None and ghost.style is not GhostStyle.PLANNED}
    turned = {ghost.cell for ghost in ghosts if ghost.origin == ghost.cell}
    # The acting seat's legal cells outshine those of a seat that plans.
    leader = max(seat_states, key=_lighting_priority)
    bodies: defaultdict[Cell, list[_BodyPose]] = defaultdict(list)
    for entity, (body, home) in world.get_components(Body, OnCell):
        bodies[home.index].append((entity, body.before.lerp(body.at, draw.between), body.opacity))
    scene = world.singleton(DisplayedState).view, draw.x, draw.y, draw.zoom

    for cell in CELLS:
        if here := bodies[cell]:
            solid = _SEE_THROUGH if cell in in_the_way else 1
            tile = max(solid, 0.55)
            if cell in turned:
                tile = 0
            elif cell in lifted:
                tile = _SEE_THROUGH
            folded = heights[cell] > SEGMENT_HEIGHT
            behind = {other: bodies[other] for other in _behind(cell) if other not in lifted} if folded else {}
            served = {ghost.cell for ghost in ghosts if cell in ghost.givers}
            live = frozenset(way for way in DIRECTIONS if neighbour(cell, way) in served) if served else frozenset()
            parts = cell, here, solid, tile, behind, live
            # A flat segment's clasps wait for its neighbours to come to rest.
            key = scene, parts, heights[cell] and not folded and [bodies[other] for other in NEIGHBOURS[cell]]
            draw.viewport.cached(
                (cell, draw.viewport.clip), key, partial(_draw_cell, draw, world, *parts, flat=not folded)
            )
        _light(draw, world, leader, cell, heights[cell])
        if cell in looked_at:
            _rings(draw, [seat_state for seat_state in cursors if seat_state.cursor.cell == cell], heights[cell])
        for ghost in ghosts:
            if ghost.cell == cell:
                _ghost(draw, world, ghost, *draw.at(cell, heights[cell]))
    # Once more and fainter, so that the tiles in front do not cut a cursor in half.
    for cell in sorted(looked_at - {ghost.cell for ghost in ghosts if ghost.kind}):
        _rings(draw, [seat_state for seat_state in cursors if seat_state.cursor.cell == cell], heights[cell], 0.5)
        if cell not in lifted:
            _phases(draw, world, bodies[cell])
    for ghost in ghosts:
        _draw_ghost_labels(draw, ghost, heights)
    for seat_state in cursors:
        _shield(draw, seat_state, *draw.at(seat_state.cursor.cell, heights[seat_state.cursor.cell]))


def _lighting_priority(seat_state: SeatState) -> tuple[bool, ...]:
    hud = seat_state.hud
    return seat_state.choices.role is Role.ACT, hud.zone is Zone.BOARD, bool(hud.lit), hud.visible


def _draw_cell(
    draw: DrawContext,
    world: World,
    cell: Cell,
    bodies: list[_BodyPose],
    solid: float,
    tile: float,
    behind: dict[Cell, list[_BodyPose]],
    live: frozenset[Direction],
    *,
    flat: bool,
) -> None:
    """The segments and the tile in a cell, each as opaque as given, and what they hide of the tiles behind.

    `live` are the links that reach a ghost.
    """
    for entity, place, opacity in sorted(bodies, key=lambda found: found[1].z):
        if world.has_component(entity, Segment):
            _segment(draw, world, entity, place, opacity * solid)
            if flat:
                _clasps(draw, world, entity)
    for entity, place, opacity in bodies:
        if world.has_component(entity, TileInfo) and tile:
            _tile(draw, world, entity, place, opacity * tile, live)
    for other, hidden in behind.items():
        for entity, place, opacity in hidden:
            if world.has_component(entity, TileInfo):
                _hidden_edge(
                    draw, world, entity, place, opacity, next(w for w in DIRECTIONS if neighbour(other, w) == cell)
                )


def _light(draw: DrawContext, world: World, leader: SeatState, cell: Cell, height: float) -> None:
    displayed = world.singleton(DisplayedState)
    x, y = draw.at(cell, height)
    draw.viewport.hotspot(around(x, y, 196 * draw.zoom, 176 * draw.zoom), CellMouseTarget(cell), round=True)
    if cell in leader.hud.lit:
        # In small steps, which each cell takes in another frame, so that few are repainted at once.
        pulse = 0.8 + 0.2 * math.sin(
            4 * math.floor(draw.idle_time * _PULSES_A_SECOND + cell % 5 / 5) / _PULSES_A_SECOND
        )
        hexagon(draw, shapes.lit_cell(PLAYERS[leader.seat], taken=displayed.view.board[cell] is not None), x, y, pulse)
    if cell == displayed.last_cell:
        hexagon(draw, shapes.cursor(IVORY, _LAST_MOVE_RADIUS, dashed=True), x, y, 0.85)


def _rings(draw: DrawContext, seat_states: Sequence[SeatState], height: float, opacity: float = 1) -> None:
    """The cursors that are in one cell, one inside the other."""
    for radius, seat_state in zip(CURSOR_RADII, seat_states, strict=False):
        ring = shapes.cursor(PLAYERS[seat_state.seat], radius, dashed=False)
        hexagon(draw, ring, *draw.at(seat_state.cursor.cell, height), opacity)


def _shield(draw: DrawContext, seat_state: SeatState, x: float, y: float) -> None:
    """Each seat's shield has a corner of its own, so that four cursors can share a cell."""
    side = 1 if seat_state.seat in (1, 2) else -1
    row = 1 if seat_state.seat > 1 else -1
    zoom = draw.zoom
    widgets.shield(draw.viewport, seat_state.seat, x + 94 * side * zoom, y + 48 * row * zoom, max(0.8, 0.9 * zoom))


def hexagon(draw: DrawContext, shape: str, x: float, y: float, opacity: float = 1) -> None:
    draw.viewport.shape(shape, shapes.HEX_BOX, x, y, draw.zoom * CELL_RADIUS / 100, opacity)


def arrow_between(
    draw: DrawContext,
    start: tuple[float, float],
    end: tuple[float, float],
    colour: str,
    opacity: float = 1,
    size: float = 1,
) -> None:
    """Draw an arrow between two points. `size` shrinks the short arrow between neighbours."""
    dx, dy = (round((end[n] - start[n]) / draw.zoom) for n in (0, 1))
    x, y = ((end[n] + start[n]) / 2 for n in (0, 1))
    if math.hypot(dx, dy) < 2.2 * CELL_RADIUS:
        blow = shapes.short_arrow(colour, round(math.degrees(math.atan2(dy, dx))))
        draw.viewport.shape(blow, (80, 80), x, y, draw.zoom * size, opacity)
    else:
        draw.viewport.shape(*shapes.dashed_arrow(colour, dx, dy, 62), x, y, draw.zoom, opacity)


def _has_cursor(seat_state: SeatState) -> bool:
    shown = seat_state.choices.role is not Role.WATCH or seat_state.cursor.awake
    return (seat_state.hud.visible or seat_state.hud.performing) and seat_state.hud.zone is Zone.BOARD and shown


@cache
def _behind(cell: Cell) -> list[Cell]:
    return [other for other in NEIGHBOURS[cell] if COORDINATES[other][1] < COORDINATES[cell][1]]


def segment_picture(draw: DrawContext, world: World, owner: Seat) -> Surface:
    radius = draw.viewport.px((CELL_RADIUS - 2) * draw.zoom)
    height = draw.viewport.px(SEGMENT_HEIGHT * draw.zoom)
    return draw.sprites.segment(world.singleton(DisplayedState).view.options.factions[owner].id, radius, height)


def _segment(draw: DrawContext, world: World, entity: int, place: Vector3, opacity: float) -> None:
    picture = segment_picture(draw, world, world.component_for_entity(entity, Owner).seat)
    draw.viewport.picture(picture, *draw.place(place), opacity)


def _clasps(draw: DrawContext, world: World, segment: int) -> None:
    """To the neighbouring segments of its Monolith that are drawn before it, once they have come to rest."""
    owner = world.component_for_entity(segment, Owner)
    cell = world.component_for_entity(segment, OnCell).index
    body = world.component_for_entity(segment, Body)
    faction = world.singleton(DisplayedState).view.options.factions[owner.seat]
    ways = {neighbour(cell, way): way for way in DIRECTIONS}
    for other_entity, (_segment, other) in world.get_components(Segment, OnCell):
        other_owner = world.component_for_entity(other_entity, Owner)
        other_body = world.component_for_entity(other_entity, Body)
        resting = body.at.distance_to(body.before) + other_body.at.distance_to(other_body.before) < 1
        if other_owner == owner and other.index < cell and other.index in ways and resting:
            clasp = draw.sprites.clasp(faction.id, draw.viewport.px(CELL_RADIUS * draw.zoom), ways[other.index] % 3)
            draw.viewport.picture(clasp, *draw.place(body.at.lerp(other_body.at, 0.5)))


def look_of(kind: TileKind, facing: Direction, owner: Seat, values: TileValues, ghost: str | None = None) -> TileLook:
    return _look(kind, facing % kind.distinct_facings, team_of(owner), values, ghost)


@lru_cache(maxsize=256)
def _look(kind: TileKind, facing: Direction, team: Team, values: TileValues, ghost: str | None) -> TileLook:
    gift = values.gift
    extra = extra_phases(kind.initiatives, gift.initiative, gift.double_attack)
    look = TileLook(
        kind=kind,
        facing=facing,
        on_board=True,
        team=team,
        gift=gift,
        extra_phases=extra,
        netted=values.netted,
        ghost=ghost,
    )
    return replace(look, wounds=values.wounds, idle_links=values.idle_links)


def cache_cell_sprites(draw: DrawContext, world: World, view: State, cell: Cell) -> None:
    """Have the pictures of one cell made at this context's size, without drawing them."""
    tile = view.board[cell]
    owner = segment_owner(view, cell)
    if owner is not None:
        segment_picture(draw, world, owner)
    if tile is not None:
        radius = draw.viewport.px(tile_radius(on_segment=owner is not None) * draw.zoom)
        draw.sprites.tile(look_of(tile.kind, tile.facing, tile.seat, TileValues.at(view, cell)), radius)


def tile_radius(*, on_segment: bool) -> float:
    return _ON_SEGMENT if on_segment else _ON_FLOOR


def _picture_of(draw: DrawContext, world: World, entity: int, place: Vector3) -> tuple[TileLook, float, float, float]:
    """A tile's look, centre and radius."""
    piece = world.component_for_entity(entity, TileInfo)
    owner = world.component_for_entity(entity, Owner)
    facing = world.component_for_entity(entity, Facing)
    values = world.component_for_entity(entity, TileValues)
    radius = tile_radius(on_segment=world.has_component(entity, AttachedTo)) * draw.zoom
    return (
        look_of(piece.kind, facing.direction, owner.seat, values),
        *draw.place(place + Vector3(0, 0, _THICKNESS)),
        radius,
    )


def _hidden_edge(draw: DrawContext, world: World, entity: int, place: Vector3, opacity: float, way: Direction) -> None:
    """What a tile points at a folded Monolith matters most, and that is the edge which the Monolith covers."""
    look, x, y, radius = _picture_of(draw, world, entity, place)
    draw.viewport.picture(draw.sprites.edge(look, way, draw.viewport.px(radius)), x, y, opacity)


def _phases(draw: DrawContext, world: World, bodies: list[_BodyPose]) -> None:
    """Once more, since a cursor's corners cover them."""
    for entity, place, opacity in bodies:
        if world.has_component(entity, TileInfo):
            look, x, y, radius = _picture_of(draw, world, entity, place)
            draw.viewport.picture(draw.sprites.phases(look, draw.viewport.px(radius)), x, y, opacity)


def _tile(
    draw: DrawContext, world: World, entity: int, place: Vector3, opacity: float, live: frozenset[Direction]
) -> None:
    look, x, y, radius = _picture_of(draw, world, entity, place)
    draw.tile(replace(look, idle_links=look.idle_links - live) if live else look, x, y, radius, opacity)
    markers = world.get_components(Marker, AttachedTo)
    draw_markers(draw, {marker.name: marker.count for _, (marker, to) in markers if to.entity == entity}, x, y, radius)


def draw_markers(draw: DrawContext, counts: Mapping[str, int], x: float, y: float, radius: float) -> None:
    for name, (dx, dy) in zip(sorted(counts, key=_MARKER_ORDER.index), _MARKER_PLACES, strict=False):
        left = x + dx * radius / 100
        top = y + dy * radius / 100
        draw.icon(name, left, top, 0.56 * radius)
        if counts[name] > 1:
            draw.viewport.text(str(counts[name]), left + 0.1 * radius, top + 0.12 * radius, 32, face=Face.TITLE)


def _ghost_colour(ghost: Ghost) -> str:
    return WARNING if ghost.style is GhostStyle.REFUSED else PLAYERS[ghost.seat]


def _ghost(draw: DrawContext, world: World, ghost: Ghost, x: float, y: float) -> None:
    colour = _ghost_colour(ghost)
    radius = _ON_FLOOR * draw.zoom
    if ghost.style in (GhostStyle.PLANNED, GhostStyle.SUGGESTED):
        hexagon(draw, shapes.cursor(colour, 100, dashed=True), x, y)
    top = y - (_THICKNESS + 2 * math.sin(draw.idle_time * 4)) * draw.zoom
    opacity = {GhostStyle.REFUSED: 0.5, GhostStyle.PLANNED: 0.9}.get(ghost.style, 1)
    if ghost.kind is None:
        hexagon(draw, shapes.mark(STRIKE if ghost.burning else colour), x, y)
    elif ghost.kind is FACE_DOWN:
        faction = world.singleton(DisplayedState).view.options.factions[ghost.owner]
        draw.viewport.picture(draw.sprites.back(faction.id, draw.viewport.px(radius), True, colour), x, top, opacity)
    else:
        draw.tile(look_of(ghost.kind, ghost.facing, ghost.owner, ghost.values, colour), x, top, radius, opacity)


def _draw_ghost_labels(draw: DrawContext, ghost: Ghost, heights: defaultdict[Cell, float]) -> None:
    x, y = draw.at(ghost.cell, heights[ghost.cell])
    if ghost.origin is not None and ghost.origin != ghost.cell:
        arrow_between(draw, draw.at(ghost.origin, heights[ghost.origin]), (x, y), _ghost_colour(ghost), 0.9)
    if ghost.style in (GhostStyle.SUGGESTED, GhostStyle.PLANNED):
        widgets.shield(draw.viewport, ghost.seat, x, y + 78 * draw.zoom, 0.7)


def draw_compass(draw: DrawContext, world: World, seat_state: SeatState) -> None:
    """The mouse's six arrows. They are drawn last, since at the rim they reach over the panels."""
    if not seat_state.hud.compass:
        return
    reach = 150 * draw.zoom
    x, y = draw.at(seat_state.cursor.cell, floor_heights(world)[seat_state.cursor.cell])
    for way in DIRECTIONS:
        angle = math.radians(bearing(way))
        left = x + reach * math.cos(angle)
        top = y + reach * SQUASH * math.sin(angle)
        colour = PLAYERS[seat_state.seat] if way == seat_state.draft.facing else FAINT
        draw.viewport.shape(shapes.short_arrow(colour, bearing(way)), (80, 80), left, top, draw.zoom)
        draw.viewport.hotspot(around(left, top, 1.1 * reach, 1.1 * reach), FacingMouseTarget(way), round=True)
