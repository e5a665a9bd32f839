"""Making the world's tiles, markers and segments agree with a view."""

from pygame import Vector3

from game.arena.art.arena import cell_offset
from game.arena.play.components.board import (
    SEGMENT_HEIGHT,
    TOP_SEGMENT,
    AttachedTo,
    Body,
    Facing,
    Marker,
    OnCell,
    Owner,
    Segment,
    TileInfo,
    TileValues,
)
from game.arena.play.components.match import DisplayedState
from game.arena.rules import hexes
from game.arena.rules.state import State
from game.arena.rules.tiles import Tile
from game.shell.lifetime import Lifetime
from game.shell.world import World

_DROP = 70
_FOLDING_SECONDS = 0.45


def tile_entities(world: World) -> dict[int, int]:
    """The tiles' entities by tile id, without those that are leaving."""
    return {
        piece.id: entity for entity, piece in world.get_component(TileInfo) if not world.has_component(entity, Lifetime)
    }


def resting_place(world: World, entity: int) -> Vector3:
    """A tile on a segment goes wherever the segment goes."""
    if attached := world.try_component(entity, AttachedTo):
        return resting_place(world, attached.entity)
    segment = world.try_component(entity, Segment)
    return Vector3(*cell_offset(world.component_for_entity(entity, OnCell).index), segment.height if segment else 0)


def sync_board(world: World, view: State) -> None:
    """Entities keep their identity, so whatever changed cell glides there."""
    world.singleton(DisplayedState).view = view
    _show_board(world, view)


def _show_board(world: World, view: State) -> None:
    segments = _show_segments(world, view)
    gone = tile_entities(world)
    for cell, tile in enumerate(view.board):
        if tile is not None:
            _show_tile(world, gone.pop(tile.id, None), view, cell, tile, segments.get(cell))
    for entity in gone.values():
        _fade_out(world, entity, _FOLDING_SECONDS)


def rebuild_board(world: World, view: State) -> None:
    """Show a view at once, with nothing under way."""
    world.singleton(DisplayedState).view = view
    put_up_board(world, view)


def put_up_board(world: World, view: State) -> None:
    """Put a view's pieces on the board at once. The hands, the health and all else stay as they are."""
    world.delete_all(Marker, TileInfo, Segment)
    _show_board(world, view)
    for entity, body in world.get_component(Body):
        body.at = resting_place(world, entity)
        body.before = resting_place(world, entity)
        body.opacity = 1


def remove_tile(world: World, entity: int) -> None:
    _show_markers(world, entity, {})
    world.delete_entity(entity)


def _fade_out(world: World, entity: int, seconds: float) -> None:
    """Let a tile fade away. Its markers go at once."""
    world.add_components(entity, Lifetime(seconds))
    _show_markers(world, entity, {})


def _show_segments(world: World, view: State) -> dict[hexes.Cell, int]:
    """Returns the uppermost segment in each cell."""
    known = {(owner.seat, segment.level): entity for entity, (owner, segment) in world.get_components(Owner, Segment)}
    uppermost = {}
    for seat, monolith in enumerate(view.monoliths):
        top = view.banner_cell(seat)
        cells = (*(monolith.segments or (top, top)), top)
        for level, cell in enumerate(cells):
            entity = known.get((seat, level))
            if cell is None:
                # The Banner is not placed yet, or has fallen.
                if entity is not None:
                    _delete_segment(world, entity)
                continue
            height = SEGMENT_HEIGHT * (1 if monolith.segments else level + 1)
            if entity is None:
                entity = world.create_entity(Owner(seat), _body(cell, height + _DROP * (level + 1) / TOP_SEGMENT))
            world.add_components(entity, Segment(level, height), OnCell(cell))
            uppermost[cell] = entity
    return uppermost


def _delete_segment(world: World, segment: int) -> None:
    for entity, attached in world.get_component(AttachedTo):
        if attached.entity == segment:
            world.remove_component(entity, AttachedTo)
    world.delete_entity(segment)


def _show_tile(
    world: World, entity: int | None, view: State, cell: hexes.Cell, tile: Tile, segment: int | None
) -> None:
    if entity is None:
        body = _body(cell, _DROP)
        if segment is not None and view.unfaced:
            start = world.component_for_entity(segment, Body).at
            body = Body(start.copy(), start.copy(), opacity=0)
        entity = world.create_entity(TileInfo(tile.id, tile.kind), Owner(tile.seat), body)
    world.add_components(entity, OnCell(cell), Facing(tile.facing), TileValues.at(view, cell))
    if segment is None:
        world.remove_component(entity, AttachedTo)
    else:
        world.add_components(entity, AttachedTo(segment))
    _show_markers(world, entity, markers_of(view, cell))


def markers_of(view: State, cell: hexes.Cell) -> dict[str, int]:
    tile = view.tile_at(cell)
    disarmed = view.auras.gifts[cell].disarmament > 0
    counts = {
        "wound": tile.wounds,
        "poison": tile.poison,
        "net": tile.net,
        "entrenched": tile.entrenched,
        "disarmed": disarmed,
    }
    return {name: int(count) for name, count in counts.items() if count}


def _show_markers(world: World, tile: int, counts: dict[str, int]) -> None:
    wanted = dict(counts)
    for entity, (marker, attached) in world.get_components(Marker, AttachedTo):
        if attached.entity == tile:
            marker.count = wanted.pop(marker.name, 0)
            if not marker.count:
                world.delete_entity(entity)
    for name, count in wanted.items():
        world.create_entity(Marker(name, count), AttachedTo(tile))


def _body(cell: hexes.Cell, height: float) -> Body:
    return Body(Vector3(*cell_offset(cell), height), Vector3(*cell_offset(cell), height), opacity=0)
