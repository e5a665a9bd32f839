"""The map: each space with its building, its units, its boasts and who controls it."""

import itertools
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.core.rules import Seat
from game.shell.draw.colours import INK, IVORY, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE
from game.the_monolith.play.components.pieces import Area, Arrived, Kind, Piece
from game.the_monolith.play.layout import Layout
from game.the_monolith.play.render import shapes
from game.the_monolith.play.render.arrows import draw_dots
from game.the_monolith.play.render.draw_context import SEATS, DrawContext
from game.the_monolith.play.targets import SpaceTarget
from game.the_monolith.rules.board import Space, SpaceId, SpaceKind
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import controllers, tunnels

_PLATE_WIDTHS = (0, 104, 96, 78, 64)
"""By the number of seats on a space."""
_PLATE_Y = 6
_GRAVE_Y = 58
_TOP_Y = -54
_SLOT_PITCH = 35
_MOST_SLOTS_DRAWN = 5


class Stack(NamedTuple):
    """One seat's units on a space."""

    seat: Seat
    living: int
    """The shaman counts as one."""
    has_shaman: bool
    dead: int
    """Warriors."""
    has_dead_shaman: bool


class Contents(NamedTuple):
    """All that is drawn on a space."""

    stacks: tuple[Stack, ...]
    controllers: tuple[Seat, ...]
    boasts: tuple[Seat, ...]
    blood: int
    is_tunnel: bool
    events: tuple[tuple[Card, Seat], ...]


def contents_of(view: State, arrived: Arrived) -> dict[str, Contents]:
    """Sort the pieces that have arrived by their spaces."""
    on_spaces: dict[str | Seat, list[tuple[Piece, Area, int]]] = {space: [] for space in view.board.spaces}
    for (piece, (area, at)), count in arrived.counts.items():
        if count and area in (Area.STANDING, Area.DEAD, Area.SLOT):
            on_spaces[at].append((piece, area, count))
    every_tunnel = tunnels(view)
    return {
        space: _contents(frozenset(on_spaces[space]), tuple(controllers(view, space)), space in every_tunnel)
        for space in view.board.spaces
    }


@lru_cache(maxsize=256)
def _contents(pieces: frozenset[tuple[Piece, Area, int]], holders: tuple[Seat, ...], is_tunnel: bool) -> Contents:
    counts = Counter({(piece.kind, piece.owner, area): count for piece, area, count in pieces})
    seats = sorted({piece.owner for piece, _area, _count in pieces if piece.owner is not None})
    stacks = []
    for seat in seats:
        warriors, dead = (counts[Kind.WARRIOR, seat, area] for area in (Area.STANDING, Area.DEAD))
        shaman, dead_shaman = (counts[Kind.SHAMAN, seat, area] for area in (Area.STANDING, Area.DEAD))
        if warriors or dead or shaman or dead_shaman:
            stacks.append(Stack(seat, warriors + shaman, bool(shaman), dead, bool(dead_shaman)))
    events = ((piece.card, piece.owner or 0) for piece, _area, _count in pieces if piece.card)
    return Contents(
        stacks=tuple(stacks),
        controllers=holders,
        boasts=tuple(seat for seat in seats for _heart in range(counts[Kind.HEART, seat, Area.SLOT])),
        blood=counts[Kind.BLOOD, None, Area.SLOT],
        is_tunnel=is_tunnel,
        events=tuple(sorted(events, key=lambda event: event[0].id)),
    )


def draw_terrain(draw: DrawContext, layout: Layout) -> None:
    """Draw the floor of every space."""
    viewport = draw.viewport
    scale = viewport.scale * layout.zoom
    for number, space in enumerate(layout.board.spaces.values()):
        viewport.picture(draw.sprites.terrain(space.kind, number, scale), *layout.spaces[space.id])
        viewport.hotspot(layout.space_area(space.id), SpaceTarget(space.id))
    for space in layout.board.locked:
        viewport.picture(draw.sprites.terrain("locked", 0, scale), *layout.spaces[space.id])
        draw.icon("icons/lock", *layout.spaces[space.id], 64 * layout.zoom, opacity=0.55)


def draw_control(draw: DrawContext, layout: Layout, contents: dict[str, Contents]) -> None:
    for space, (x, y) in layout.spaces.items():
        seats = contents[space].controllers if space in contents else ()
        for seat, shape in zip(seats, (shapes.control, shapes.shared_control), strict=False):
            draw.viewport.shape(shape(seat), shapes.HEXAGON_SIZE, x, y, layout.zoom)


def draw_borders(draw: DrawContext, layout: Layout) -> None:
    """Part the spaces that touch but are not adjacent, and join those that are adjacent but do not touch."""
    for one, other in itertools.combinations(layout.board.spaces.values(), 2):
        here, there = layout.places[one.id], layout.places[other.id]
        start, end = layout.spaces[one.id], layout.spaces[other.id]
        if here.touches(there) and other.id not in one.neighbours:
            down = there.row - here.row
            line = shapes.red_line((there.column - here.column) * down, abs(down))
            draw.viewport.shape(line, (156, 136), (start[0] + end[0]) / 2, (start[1] + end[1]) / 2, layout.zoom)
        elif other.id in one.neighbours and not here.touches(there):
            draw_dots(draw, start, end, IVORY, 4)


def draw_contents(draw: DrawContext, layout: Layout, contents: dict[str, Contents]) -> None:
    for space in layout.board.spaces.values():
        held = contents[space.id]
        draw.viewport.cached(("space", space.id), (layout, held), partial(_draw_space, draw, layout, space, held))


def _draw_space(whole: DrawContext, layout: Layout, space: Space, contents: Contents) -> None:
    draw = whole.about(*layout.spaces[space.id], layout.zoom)
    signs = [] if space.kind is SpaceKind.PLAIN else [f"buildings/{space.kind}"]
    signs += ["buildings/tunnel"] * contents.is_tunnel
    if contents.stacks:
        _draw_top(draw, space, contents, signs)
    else:
        for number, sign in enumerate(signs):
            draw.icon(sign, 104 * (number - (len(signs) - 1) / 2), 14 if space.slots else 0, 100, space.seat)
        _draw_top(draw, space, contents, [])
    width = _PLATE_WIDTHS[len(contents.stacks)]
    for number, stack in enumerate(contents.stacks):
        x = width * (number - (len(contents.stacks) - 1) / 2) * (1.06 if width > 70 else 1)
        _draw_stack(draw, stack, x, width, leads=stack.seat in contents.controllers)
    for number, (card, seat) in enumerate(contents.events):
        x, y = 110 - 30 * number, -44
        draw.viewport.shape(shapes.medal(SEATS[seat], 24), (56, 56), x, y)
        draw.icon(f"cards/{card.id}", x, y, 42)


def _draw_top(draw: DrawContext, space: Space, contents: Contents, signs: list[str]) -> None:
    """Draw the signs of the space, and beside them its slots."""
    slots: list[Seat | str] = [*contents.boasts, *["blood"] * contents.blood]
    slots = (slots + ["empty"] * (space.slots - len(slots)))[:_MOST_SLOTS_DRAWN]
    x = -(54 * len(signs) + _SLOT_PITCH * len(slots)) / 2
    for sign in signs:
        draw.icon(sign, x + 27, _TOP_Y - 3, 58, space.seat)
        x += 54
    for number, slot in enumerate(slots):
        middle = x + _SLOT_PITCH * (number + 0.5)
        if isinstance(slot, int):
            draw.icon("icons/heart", middle, _TOP_Y, 46, slot)
            continue
        draw.viewport.shape(shapes.SLOT, (36, 36), middle, _TOP_Y)
        if slot == "blood":
            draw.icon("icons/blood", middle, _TOP_Y, 30)


def _draw_stack(draw: DrawContext, stack: Stack, x: float, width: int, *, leads: bool) -> None:
    viewport = draw.viewport
    corner = x - width / 2 + 8, _PLATE_Y - 30
    if stack.living:
        viewport.shape(
            shapes.plate(stack.seat, width, leads=leads), (width + 16, shapes.PLATE_HEIGHT + 22), x, _PLATE_Y
        )
        is_wide = width > 90 and stack.living < 10
        size = 58 if stack.living < 10 or width > 70 else 44
        shift = 19 if is_wide else 0
        viewport.text(str(stack.living), x + shift, _PLATE_Y - 2, size, INK, face=Face.TITLE, align=CENTRE)
        if stack.has_shaman:
            place = (x - 22, _PLATE_Y - 2) if is_wide else corner
            viewport.shape(shapes.medal(IVORY, 19, IVORY), (46, 46), *place, 1.15 if is_wide else 0.85)
            draw.icon("icons/shaman", *place, 42 if is_wide else 32, stack.seat)
        elif is_wide:
            draw.icon("icons/warrior", x - 22, _PLATE_Y - 2, 44, stack.seat)
    y = _GRAVE_Y if stack.living else _PLATE_Y + 24
    if stack.dead:
        viewport.shape(shapes.grave(stack.seat, 64), (70, 42), x, y)
        draw.icon("icons/skull", x - 14, y, 32, stack.seat)
        viewport.text(
            str(stack.dead), x + 14, y, 33 if stack.dead < 10 else 28, SEATS[stack.seat], face=Face.TITLE, align=CENTRE
        )
    if stack.has_dead_shaman:
        # With living and dead warriors too, only the corner of their plate is free.
        is_crowded = stack.living and stack.dead
        place = corner if is_crowded else (x, y if stack.living else y - 38)
        zoom = 0.85 if is_crowded else 1
        viewport.shape(shapes.medal(MUTED, 19, MUTED), (46, 46), *place, zoom)
        draw.icon("icons/shaman", *place, 34 * zoom, stack.seat)
        viewport.shape(shapes.STRUCK_OUT, (46, 46), *place, zoom)


def draw_map(draw: DrawContext, layout: Layout, view: State, arrived: Arrived, lit: Sequence[SpaceId]) -> None:
    """Draw the map and its pieces. The lit spaces get an outline, which lies under the pieces."""
    contents = contents_of(view, arrived)
    draw.viewport.cached("terrain", layout, partial(draw_terrain, draw, layout))
    draw_control(draw, layout, contents)
    draw.viewport.cached("borders", layout, partial(draw_borders, draw, layout))
    for space in lit:
        draw.viewport.shape(shapes.LIT, shapes.HEXAGON_SIZE, *layout.spaces[space], layout.zoom)
    draw_contents(draw, layout, contents)
