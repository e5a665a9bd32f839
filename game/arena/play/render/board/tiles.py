"""The live board, from back to front: segments and faces, cursors and ghosts, and last of all the attacks."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from pygame import Vector3

from game.arena.art.arena import CELL_RADIUS
from game.arena.play.components.board import (
    SEGMENT_HEIGHT,
    AttachedTo,
    Body,
    Facing,
    Ghost,
    Marker,
    OnCell,
    Owner,
    Segment,
    TileInfo,
    TileValues,
)
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.board import cursors, ghosts
from game.arena.play.render.board.cells import TILE_THICKNESS, draw_terrain, floor_heights
from game.arena.play.render.board.pieces import (
    PlacedTile,
    draw_badges_and_attacks,
    draw_face,
    look_of,
    segment_picture,
    tile_radius,
)
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.hexes import CELLS, DIRECTIONS, NEIGHBOURS, Cell, Direction, neighbour
from game.shell.world import World

_BodyPose: TypeAlias = tuple[int, Vector3, float]
"""An entity, where it is in this frame, and its opacity."""


def draw_board(
    draw: DrawContext,
    world: World,
    seat_states: Sequence[SeatState],
    shown: Sequence[Ghost],
    under_attacks: Callable[[], None],
) -> None:
    """Draw the board with some ghosts, and these seats' cursors and lit cells. `under_attacks` draws over the faces."""
    viewport = draw.viewport
    heights = floor_heights(world)
    looked_at = cursors.cells_under(seat_states)
    opacities = ghosts.opacities_under(shown)
    bodies: defaultdict[Cell, list[_BodyPose]] = defaultdict(list)
    for entity, (body, home) in world.get_components(Body, OnCell):
        bodies[home.index].append((entity, body.before.lerp(body.at, draw.between), body.opacity))
    view = world.singleton(DisplayedState).view

    draw_terrain(draw, view)
    tiles: dict[Cell, list[PlacedTile]] = {}
    for cell in CELLS:
        if here := bodies[cell]:
            is_flat = heights[cell] == SEGMENT_HEIGHT
            parts = here, opacities.get(cell, 1), _links_to_ghosts(cell, shown), cell in looked_at, is_flat
            # A flat segment's clasps wait for its neighbours to come to rest.
            shows = view.board[cell], view.auras.gifts[cell], [world.try_component(one[0], TileValues) for one in here]
            key = (
                draw.x,
                draw.y,
                draw.zoom,
                shows,
                heights[cell],
                parts,
                is_flat and [bodies[other] for other in NEIGHBOURS[cell]],
            )
            tiles[cell] = viewport.cached((cell, viewport.clip), key, partial(_draw_cell, draw, world, *parts))
    cursors.draw_cursors(draw, world, seat_states, heights)
    ghost_tiles = ghosts.draw_faces(draw, world, shown, heights)
    under_attacks()
    for cell, placed in tiles.items():
        viewport.cached(("attacks", cell, viewport.clip), placed, partial(draw_badges_and_attacks, draw, placed))
    draw_badges_and_attacks(draw, ghost_tiles)
    ghosts.draw_shields(draw, shown, heights)
    cursors.draw_shields(draw, seat_states, heights)


def _links_to_ghosts(cell: Cell, shown: Sequence[Ghost]) -> frozenset[Direction]:
    served = {ghost.cell for ghost in shown if cell in ghost.givers}
    return frozenset(way for way in DIRECTIONS if neighbour(cell, way) in served) if served else frozenset()


def _draw_cell(
    draw: DrawContext,
    world: World,
    bodies: list[_BodyPose],
    tile_opacity: float,
    live_links: frozenset[Direction],
    in_detail: bool,
    is_flat: bool,
) -> list[PlacedTile]:
    """Draw the segments and the face in a cell. Returns its tile, and any that is leaving it."""
    for entity, place, opacity in sorted(bodies, key=lambda found: found[1].z):
        if segment := world.try_component(entity, Segment):
            picture = segment_picture(draw, world.component_for_entity(entity, Owner).seat, segment.height)
            draw.viewport.picture(picture, *draw.place(place), opacity)
            if is_flat:
                _draw_clasps(draw, world, entity)
    tiles = [
        _placed(draw, world, entity, place, live_links, in_detail=in_detail)._replace(opacity=opacity * tile_opacity)
        for entity, place, opacity in bodies
        if world.has_component(entity, TileInfo) and tile_opacity
    ]
    for tile in tiles:
        draw_face(draw, tile)
    return tiles


def _placed(
    draw: DrawContext, world: World, entity: int, place: Vector3, live_links: frozenset[Direction], *, in_detail: bool
) -> PlacedTile:
    values = world.component_for_entity(entity, TileValues)
    markers = world.get_components(Marker, AttachedTo)
    look = look_of(
        world.component_for_entity(entity, TileInfo).kind,
        world.component_for_entity(entity, Facing).direction,
        world.component_for_entity(entity, Owner).seat,
        replace(values, idle_links=values.idle_links - live_links) if live_links else values,
        None,
        tuple(sorted((marker.name, marker.count) for _, (marker, to) in markers if to.entity == entity)),
        in_detail=in_detail,
    )
    beneath = world.try_component(entity, AttachedTo)
    height = world.component_for_entity(beneath.entity, Segment).height if beneath else 0
    return PlacedTile(look, *draw.place(place + Vector3(0, 0, TILE_THICKNESS)), tile_radius(height) * draw.zoom)


def _draw_clasps(draw: DrawContext, world: World, segment: int) -> None:
    """To the neighbouring segments of its Monolith that are drawn before it, once they have come to rest."""
    owner = world.component_for_entity(segment, Owner)
    cell = world.component_for_entity(segment, OnCell).index
    body = world.component_for_entity(segment, Body)
    ways = {neighbour(cell, way): way for way in DIRECTIONS}
    for other_entity, (_segment, other) in world.get_components(Segment, OnCell):
        other_owner = world.component_for_entity(other_entity, Owner)
        other_body = world.component_for_entity(other_entity, Body)
        resting = body.at.distance_to(body.before) + other_body.at.distance_to(other_body.before) < 1
        if other_owner == owner and other.index < cell and other.index in ways and resting:
            clasp = draw.sprites.clasp(owner.seat, draw.viewport.px(CELL_RADIUS * draw.zoom), ways[other.index] % 3)
            draw.viewport.picture(clasp, *draw.place(body.at.lerp(other_body.at, 0.5)))
