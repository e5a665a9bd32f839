"""Making the world's tiles, markers and segments agree with a view."""

from typing import TypeVar

import esper
from pygame import Vector3

from game.arena.art.arena import cell_offset
from game.arena.play.components import (
    SEGMENT_HEIGHT,
    TOP_SEGMENT,
    AttachedTo,
    Body,
    Cell,
    Facing,
    Lifetime,
    Marker,
    Owner,
    Piece,
    Segment,
    Table,
    Values,
)
from game.arena.rules import hexes
from game.arena.rules.state import State
from game.arena.rules.tiles import Tile

T = TypeVar("T")

_DROP = 70
_FOLDING_SECONDS = 0.45


def the(component: type[T]) -> T:
    """A component that the world has one of."""
    return esper.get_component(component)[0][1]


def delete_all(component: type[object]) -> None:
    for entity, _ in esper.get_component(component):
        esper.delete_entity(entity, immediate=True)


def tile_entities() -> dict[int, int]:
    """By tile id; without those that are leaving."""
    return {
        piece.id: entity for entity, piece in esper.get_component(Piece) if not esper.has_component(entity, Lifetime)
    }


def resting_place(entity: int) -> Vector3:
    """A tile on a segment goes wherever the segment goes."""
    if attached := esper.try_component(entity, AttachedTo):
        return resting_place(attached.entity)
    segment = esper.try_component(entity, Segment)
    return Vector3(*cell_offset(esper.component_for_entity(entity, Cell).index), segment.height if segment else 0)


def show(view: State) -> None:
    """Entities keep their identity, so whatever changed cell glides there."""
    the(Table).view = view
    segments = _show_segments(view)
    gone = tile_entities()
    for cell, tile in enumerate(view.board):
        if tile is not None:
            _show_tile(gone.pop(tile.id, None), view, cell, tile, segments.get(cell))
    for entity in gone.values():
        dismiss(entity, _FOLDING_SECONDS)


def rebuild(view: State) -> None:
    """Show a view at once, with nothing under way."""
    for component in (Marker, Piece, Segment):
        delete_all(component)
    show(view)
    for entity, body in esper.get_component(Body):
        body.at, body.before, body.opacity = resting_place(entity), resting_place(entity), 1


def dismiss(entity: int, seconds: float) -> None:
    """Let a tile fade away. Its markers go at once."""
    esper.add_component(entity, Lifetime(seconds))
    _show_markers(entity, {})


def _show_segments(view: State) -> dict[hexes.Cell, int]:
    """Returns the uppermost segment in each cell."""
    known = {(owner.seat, segment.level): entity for entity, (owner, segment) in esper.get_components(Owner, Segment)}
    uppermost = {}
    for seat, monolith in enumerate(view.monoliths):
        top = view.banner_cell(seat)
        cells = (*(monolith.segments or (top, top)), top)
        for level, cell in enumerate(cells):
            entity = known.get((seat, level))
            if cell is None:
                # The Banner is not placed yet, or has fallen.
                if entity is not None:
                    _delete_segment(entity)
                continue
            height = SEGMENT_HEIGHT * (1 if monolith.segments else level + 1)
            if entity is None:
                entity = esper.create_entity(Owner(seat), _body(cell, height + _DROP * (level + 1) / TOP_SEGMENT))
            _set(entity, Segment(level, height), Cell(cell))
            uppermost[cell] = entity
    return uppermost


def _delete_segment(segment: int) -> None:
    for entity, attached in esper.get_component(AttachedTo):
        if attached.entity == segment:
            esper.remove_component(entity, AttachedTo)
    esper.delete_entity(segment, immediate=True)


def _show_tile(entity: int | None, view: State, cell: hexes.Cell, tile: Tile, segment: int | None) -> None:
    if entity is None:
        body = _body(cell, _DROP)
        if segment is not None and view.unfaced:
            start = esper.component_for_entity(segment, Body).at
            body = Body(start.copy(), start.copy(), opacity=0)
        entity = esper.create_entity(Piece(tile.id, tile.kind), Owner(tile.seat), body)
    _set(entity, Cell(cell), Facing(tile.facing), Values.at(view, cell))
    if segment is None:
        esper.try_remove_component(entity, AttachedTo)
    else:
        _set(entity, AttachedTo(segment))
    _show_markers(entity, markers_of(view, cell))


def markers_of(view: State, cell: hexes.Cell) -> dict[str, int]:
    tile, disarmed = view.tile_at(cell), view.auras.gifts[cell].disarmament > 0
    counts = {
        "wound": tile.wounds,
        "poison": tile.poison,
        "net": tile.net,
        "entrenched": tile.entrenched,
        "disarmed": disarmed,
    }
    return {name: int(count) for name, count in counts.items() if count}


def _show_markers(tile: int, counts: dict[str, int]) -> None:
    wanted = dict(counts)
    for entity, (marker, attached) in esper.get_components(Marker, AttachedTo):
        if attached.entity == tile:
            marker.count = wanted.pop(marker.name, 0)
            if not marker.count:
                esper.delete_entity(entity, immediate=True)
    for name, count in wanted.items():
        esper.create_entity(Marker(name, count), AttachedTo(tile))


def _body(cell: hexes.Cell, height: float) -> Body:
    return Body(Vector3(*cell_offset(cell), height), Vector3(*cell_offset(cell), height), opacity=0)


def _set(entity: int, *components: object) -> None:
    for component in components:
        esper.add_component(entity, component)
