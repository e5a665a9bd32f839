"""The board: lit cells, segments, tiles with their markers, cursors and ghosts."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence

import esper
from pygame import Vector3

from game.arena.art.arena import CELL_RADIUS, SQUASH, bearing
from game.arena.art.sprites import TileLook
from game.arena.play import components as c
from game.arena.play.cursors import CellTarget, FacingTarget, Ghost, Role, Style, Zone
from game.arena.play.render import shapes
from game.arena.play.render.easel import Easel
from game.arena.play.stance import Stance
from game.arena.play.world import the
from game.arena.rules.battle import extra_phases
from game.arena.rules.hexes import CELLS, COORDINATES, DIRECTIONS, NEIGHBOURS, Cell, neighbour
from game.arena.rules.state import Options
from game.arena.rules.tiles import FACE_DOWN, Seat, Team, team_of
from game.shell import widgets
from game.shell.colours import FAINT, IVORY, PLAYERS, WARNING
from game.shell.text import Face
from game.shell.viewport import around

_ON_FLOOR, _ON_SEGMENT = 96, 85
"""A tile's radius."""
_THICKNESS = 7
_SEE_THROUGH = 0.45
_MARKER_PLACES = ((-70, 40), (-40, 68), (-78, 0), (40, 68), (70, 40))
_MARKER_ORDER = ("wound", "poison", "net", "entrenched", "disarmed")


def floor_heights() -> defaultdict[Cell, float]:
    heights: defaultdict[Cell, float] = defaultdict(float)
    for _, (segment, cell) in esper.get_components(c.Segment, c.Cell):
        heights[cell.index] = max(heights[cell.index], segment.height)
    return heights


def team_sign(options: Options, seat: Seat) -> Team | None:
    """Sun and moon are only needed where colour does not tell the teams apart."""
    return team_of(seat) if len(options.seats) > 2 or options.factions[0] is options.factions[1] else None


def draw_board(easel: Easel, stances: Sequence[Stance]) -> None:
    """With the cursors, ghosts and lights of these seats."""
    table, heights = the(c.Table), floor_heights()
    cursors = [stance for stance in stances if _has_cursor(stance)]
    seats = {stance.seat for stance in stances}
    ghosts = sorted(
        (g for _, g in esper.get_component(Ghost) if g.seat in seats), key=lambda g: (g.cell, g.style.value, g.seat)
    )
    leader = next((s for s in stances if s.choices.role is Role.ACT), next((s for s in cursors if s.guide.lit), None))
    # A folded Monolith stands in front of the cells behind it.
    looked_at = {stance.cursor.cell for stance in cursors}
    in_the_way = {cell for cell in CELLS if heights[cell] > c.SEGMENT_HEIGHT and looked_at & set(_behind(cell))}
    lifted = {ghost.origin for ghost in ghosts if ghost.kind is not None and ghost.style is not Style.PLANNED}
    turned = {ghost.cell for ghost in ghosts if ghost.origin == ghost.cell}

    def light(cell: Cell) -> None:
        x, y = easel.at(cell, heights[cell])
        easel.viewport.hotspot(around(x, y, 196 * easel.zoom, 176 * easel.zoom), CellTarget(cell), round=True)
        if leader is not None and cell in leader.guide.lit:
            pulse = 0.8 + 0.2 * math.sin(easel.seconds * 4)
            hexagon(easel, shapes.lit_cell(PLAYERS[leader.seat], taken=table.view.board[cell] is not None), x, y, pulse)
        elif cell == table.last_cell:
            hexagon(easel, shapes.lit_cell(IVORY, taken=True), x, y, 0.4)

    bodies = defaultdict(list)
    for entity, (body, home) in esper.get_components(c.Body, c.Cell):
        bodies[home.index].append((entity, body.before.lerp(body.at, easel.between), body.opacity))
    for cell in CELLS:
        solid = _SEE_THROUGH if cell in in_the_way else 1
        for entity, place, opacity in sorted(bodies[cell], key=lambda found: found[1].z):
            if esper.has_component(entity, c.Segment):
                _segment(easel, entity, place, opacity * solid)
        light(cell)
        for entity, place, opacity in bodies[cell]:
            if esper.has_component(entity, c.Piece) and cell not in turned:
                _tile(easel, entity, place, opacity * (_SEE_THROUGH if cell in lifted else max(solid, 0.7)))
    _clasps(easel)
    for number, stance in enumerate(cursors):
        twins = sum(other.cursor.cell == stance.cursor.cell for other in cursors[:number])
        ring = shapes.cursor(PLAYERS[stance.seat], 102 - 12 * twins, dashed=stance.choices.role is not Role.ACT)
        hexagon(easel, ring, *easel.at(stance.cursor.cell, heights[stance.cursor.cell]))
    for ghost in ghosts:
        _ghost(easel, ghost, heights)
    for stance in cursors:
        x, y = easel.at(stance.cursor.cell, heights[stance.cursor.cell])
        side, row = (1 if stance.seat in (1, 2) else -1), (1 if stance.seat > 1 else -1)
        widgets.shield(
            easel.viewport,
            stance.seat,
            x + 94 * side * easel.zoom,
            y + 48 * row * easel.zoom,
            max(0.8, easel.zoom * 0.9),
        )
        if stance.guide.compass:
            _compass(easel, stance, x, y)


def hexagon(easel: Easel, shape: str, x: float, y: float, opacity: float = 1) -> None:
    easel.viewport.shape(shape, shapes.HEX_BOX, x, y, easel.zoom * CELL_RADIUS / 100, opacity)


def arrow_between(
    easel: Easel, start: tuple[float, float], end: tuple[float, float], colour: str, opacity: float = 1
) -> None:
    dx, dy = (round((end[n] - start[n]) / easel.zoom) for n in (0, 1))
    x, y = ((end[n] + start[n]) / 2 for n in (0, 1))
    if math.hypot(dx, dy) < 2.2 * CELL_RADIUS:
        shape, box = shapes.blow(colour, round(math.degrees(math.atan2(dy, dx)))), (80.0, 80.0)
    else:
        shape, box = shapes.flight(colour, dx, dy, 62)
    easel.viewport.shape(shape, box, x, y, easel.zoom, opacity)


def _has_cursor(stance: Stance) -> bool:
    shown = stance.choices.role is not Role.WATCH or stance.cursor.awake
    return stance.guide.visible and stance.guide.zone is Zone.BOARD and shown


def _behind(cell: Cell) -> list[Cell]:
    return [other for other in NEIGHBOURS[cell] if COORDINATES[other][1] < COORDINATES[cell][1]]


def _segment(easel: Easel, entity: int, place: Vector3, opacity: float) -> None:
    faction = the(c.Table).view.options.factions[esper.component_for_entity(entity, c.Owner).seat]
    size = [easel.viewport.px(length * easel.zoom) for length in (CELL_RADIUS - 2, c.SEGMENT_HEIGHT)]
    easel.viewport.picture(easel.sprites.segment(faction.id, *size), *easel.place(place), opacity)


def _clasps(easel: Easel) -> None:
    """Between the neighbouring segments of an unfolded Monolith, once they have come to rest."""
    lying = [found for _, found in esper.get_components(c.Segment, c.Owner, c.Cell, c.Body)]
    for (_, owner, cell, body), (_, other_owner, other, other_body) in itertools.combinations(lying, 2):
        way = next((way for way in DIRECTIONS if neighbour(cell.index, way) == other.index), None)
        if (
            owner == other_owner
            and way is not None
            and (body.at - body.before).length() + (other_body.at - other_body.before).length() < 1
        ):
            faction = the(c.Table).view.options.factions[owner.seat]
            clasp = easel.sprites.clasp(faction.id, easel.viewport.px(CELL_RADIUS * easel.zoom), way % 3)
            easel.viewport.picture(clasp, *easel.place(body.at.lerp(other_body.at, 0.5)))


def _tile(easel: Easel, entity: int, place: Vector3, opacity: float) -> None:
    piece, owner = esper.component_for_entity(entity, c.Piece), esper.component_for_entity(entity, c.Owner)
    values = esper.component_for_entity(entity, c.Values)
    look = TileLook(
        piece.kind,
        esper.component_for_entity(entity, c.Facing).direction % piece.kind.looks,
        on_board=True,
        team=team_sign(the(c.Table).view.options, owner.seat),
        gift=values.gift,
        extra_phases=extra_phases(piece.kind.initiatives, values.gift.initiative, values.gift.double_attack),
        netted=values.netted,
    )
    radius = (_ON_SEGMENT if esper.has_component(entity, c.AttachedTo) else _ON_FLOOR) * easel.zoom
    x, y = easel.place(place + Vector3(0, 0, _THICKNESS))
    easel.tile(look, x, y, radius, opacity)
    markers = [marker for _, (marker, to) in esper.get_components(c.Marker, c.AttachedTo) if to.entity == entity]
    markers.sort(key=lambda marker: _MARKER_ORDER.index(marker.name))
    for marker, (dx, dy) in zip(markers, _MARKER_PLACES, strict=False):
        left, top = x + dx * radius / 100, y + dy * radius / 100
        easel.icon(marker.name, left, top, 0.56 * radius)
        if marker.count > 1:
            easel.viewport.text(str(marker.count), left + 0.1 * radius, top + 0.12 * radius, 32, face=Face.TITLE)


def _ghost(easel: Easel, ghost: Ghost, heights: defaultdict[Cell, float]) -> None:
    viewport, options = easel.viewport, the(c.Table).view.options
    colour = WARNING if ghost.style is Style.REFUSED else PLAYERS[ghost.seat]
    x, y = easel.at(ghost.cell, heights[ghost.cell])
    if ghost.style in (Style.PLANNED, Style.SUGGESTED):
        hexagon(easel, shapes.cursor(colour, 100, dashed=True), x, y)
    radius, top = (_ON_FLOOR - 3) * easel.zoom, y - (_THICKNESS + 2 * math.sin(easel.seconds * 4)) * easel.zoom
    opacity = {Style.REFUSED: 0.55, Style.PLANNED: 0.75}.get(ghost.style, 1)
    if ghost.kind is None:
        hexagon(easel, shapes.mark(colour), x, y)
    elif ghost.kind is FACE_DOWN:
        viewport.picture(
            easel.sprites.back(options.factions[ghost.owner].id, viewport.px(radius), True, colour), x, top, opacity
        )
    else:
        look = TileLook(
            ghost.kind, ghost.facing % ghost.kind.looks, True, team_sign(options, ghost.owner), ghost=colour
        )
        easel.tile(look, x, top, radius, opacity)
    if ghost.origin is not None and ghost.origin != ghost.cell:
        arrow_between(easel, easel.at(ghost.origin, heights[ghost.origin]), (x, y), colour, 0.9)
    if ghost.style is Style.SUGGESTED:
        widgets.shield(viewport, ghost.seat, x - 84 * easel.zoom, y + 48 * easel.zoom, 0.8)


def _compass(easel: Easel, stance: Stance, x: float, y: float) -> None:
    reach = 150 * easel.zoom
    for way in DIRECTIONS:
        angle = math.radians(bearing(way))
        left, top = x + reach * math.cos(angle), y + reach * SQUASH * math.sin(angle)
        colour = PLAYERS[stance.seat] if way == stance.draft.facing else FAINT
        easel.viewport.shape(shapes.blow(colour, bearing(way)), (80, 80), left, top, easel.zoom)
        easel.viewport.hotspot(around(left, top, 1.1 * reach, 1.1 * reach), FacingTarget(way), round=True)
