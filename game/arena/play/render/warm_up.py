"""Makes pictures ahead of need, one at each step, since several of them in one frame would be a stutter.

What is drawn here is never painted.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from pygame import FRect, Vector2

from game.arena.art.looks import TileLook
from game.arena.art.pack_pictures import FLAME_FRAMES
from game.arena.bots.evaluation.kind_table import kind_table
from game.arena.bots.evaluation.networks import trained_networks
from game.arena.files.factions import built_in_factions
from game.arena.play.components.board import SEGMENT_HEIGHT, TOP_SEGMENT
from game.arena.play.components.effects import BurstKind
from game.arena.play.components.match import DisplayedState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board import shapes
from game.arena.play.render.board.bursts import draw_outline, usual_angles
from game.arena.play.render.board.cells import hexagon
from game.arena.play.render.board.cursors import CURSOR_RADII, LAST_MOVE_RADIUS
from game.arena.play.render.board.pieces import segment_picture, tile_radius
from game.arena.play.render.draw_context import FLAME_RATE, DrawContext
from game.arena.play.render.frame import draw_one_board
from game.arena.play.render.panels.teams import SEAT_HEIGHT
from game.arena.play.render.split import draw_split
from game.arena.rules.tiles import TileKind
from game.shell.draw import text
from game.shell.draw.colours import IVORY, PLAYERS, WARNING
from game.shell.draw.viewport import SMALLEST_TEXT, Viewport
from game.shell.draw.warm_up import warm_up_drawing
from game.shell.ui import widgets
from game.shell.world import World

_USUAL_TEXT = range(SMALLEST_TEXT, 39)
_FLOORS = [SEGMENT_HEIGHT * level for level in range(TOP_SEGMENT + 2)]


def warm_up_game(draw: DrawContext) -> Iterator[object]:
    """Make what every match needs."""
    for frame in range(FLAME_FRAMES):
        replace(draw, seconds=(frame + 0.5) / FLAME_RATE, reduced_motion=False).flames()
        yield None
    # The set-up's offer needs these.
    yield trained_networks()
    yield kind_table()
    for size in _USUAL_TEXT:
        text.warm_up_font(draw.viewport.px(size))
        yield None
    for faction in built_in_factions().values():
        for kind in faction.kinds.values():
            yield _face(draw, kind, None, 0)
        for seat in range(len(PLAYERS)):
            yield _face(draw, faction.banner, seat, 0)
    for seat in range(len(PLAYERS)):
        yield draw.sprites.back("", seat, draw.viewport.px(tile_radius(0)))
    outlines = [shapes.halo(), shapes.shadow(), shapes.cursor(IVORY, LAST_MOVE_RADIUS, dashed=True)]
    for seat, colour in enumerate(PLAYERS):
        outlines += [shapes.cursor(colour, radius, dashed=False) for radius in CURSOR_RADII]
        outlines += [shapes.lit_cell(colour, taken=taken) for taken in (False, True)]
        for active in (False, True):
            widgets.seat_panel(draw.viewport, FRect(0, 0, 400, SEAT_HEIGHT), seat, active=active)
            yield None
        for height in _FLOORS[1:]:
            yield segment_picture(draw, seat, height)
    for outline in outlines:
        hexagon(draw, outline, 0, 0)
        yield None
    for burst_kind in BurstKind:
        for degrees in usual_angles(burst_kind):
            draw_outline(draw, burst_kind, None, degrees, Vector2(), 0)
            yield None


def warm_up_match(draw: DrawContext, world: World, context: MatchContext) -> Generator[object, None, None]:
    """Make the panels of each layout, and the faces and attacks of each seat's tiles and ghosts."""
    view = world.singleton(DisplayedState).view
    for layout in (draw_split, draw_one_board) if context.split else (draw_one_board,):
        yield from warm_up_drawing(draw.viewport, partial(_draw_layout, layout, draw, world, context))
    for seat, faction in enumerate(view.options.factions):
        for height in _FLOORS:
            for ghost in (None, PLAYERS[seat], WARNING):
                yield _face(draw, faction.banner, seat, height, ghost)
            yield draw.sprites.attacks(TileLook(faction.banner, 0, True), draw.viewport.px(tile_radius(height)))
        yield draw.sprites.back(faction.id, seat, draw.viewport.px(tile_radius(SEGMENT_HEIGHT)), True, PLAYERS[seat])
    for seat, faction in enumerate(view.options.factions):
        for kind in faction.kinds.values():
            for facing, height in product(() if kind.is_order else range(kind.distinct_facings), _FLOORS[:2]):
                look = TileLook(kind, facing, True, seat)
                radius = draw.viewport.px(tile_radius(height))
                yield draw.sprites.face(look, radius), draw.sprites.attacks(look, radius)


def _draw_layout(
    layout: Callable[..., None], draw: DrawContext, world: World, context: MatchContext, viewport: Viewport
) -> None:
    layout(replace(draw, viewport=viewport), world, context, seat_states(world), live=True)


def _face(draw: DrawContext, kind: TileKind, seat: int | None, height: float, ghost: str | None = None) -> object:
    return draw.sprites.face(TileLook(kind, 0, True, seat, ghost=ghost), draw.viewport.px(tile_radius(height)))
