"""Makes pictures ahead of need, one at each step, since several of them in one frame would be a stutter.

What is drawn here is never painted.
"""

from collections.abc import Iterator
from dataclasses import replace

from pygame import Vector2

from game.arena.art.looks import TileLook
from game.arena.art.pack_pictures import FLAME_FRAMES
from game.arena.files.factions import built_in_factions
from game.arena.play.components.board import SEGMENT_HEIGHT, TOP_SEGMENT
from game.arena.play.components.effects import BurstKind
from game.arena.play.render.board import shapes
from game.arena.play.render.board.bursts import draw_outline, usual_angles
from game.arena.play.render.board.cells import hexagon
from game.arena.play.render.board.cursors import CURSOR_RADII, LAST_MOVE_RADIUS
from game.arena.play.render.board.pieces import segment_picture, tile_radius
from game.arena.play.render.draw_context import FLAME_RATE, DrawContext
from game.arena.rules.state import State
from game.arena.rules.tiles import TileKind
from game.shell.draw import text
from game.shell.draw.colours import IVORY, PLAYERS, WARNING
from game.shell.draw.viewport import SMALLEST_TEXT

_USUAL_TEXT = range(SMALLEST_TEXT, 39)
_FLOORS = [SEGMENT_HEIGHT * level for level in range(TOP_SEGMENT + 2)]


def warm_up_game(draw: DrawContext) -> Iterator[object]:
    """Make what every match needs."""
    for frame in range(FLAME_FRAMES):
        replace(draw, seconds=(frame + 0.5) / FLAME_RATE, reduced_motion=False).flames()
        yield None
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
        for height in _FLOORS[1:]:
            yield segment_picture(draw, seat, height)
    for outline in outlines:
        hexagon(draw, outline, 0, 0)
        yield None
    for burst_kind in BurstKind:
        for degrees in usual_angles(burst_kind):
            draw_outline(draw, burst_kind, None, degrees, Vector2(), 0)
            yield None


def warm_up_match(draw: DrawContext, view: State) -> Iterator[object]:
    """Make the faces and attacks of each seat's tiles and ghosts."""
    for seat, faction in enumerate(view.options.factions):
        for height in _FLOORS:
            for ghost in (None, PLAYERS[seat], WARNING):
                yield _face(draw, faction.banner, seat, height, ghost)
            yield draw.sprites.attacks(TileLook(faction.banner, 0, True), draw.viewport.px(tile_radius(height)))
        yield draw.sprites.back(faction.id, seat, draw.viewport.px(tile_radius(SEGMENT_HEIGHT)), True, PLAYERS[seat])
    for seat, faction in enumerate(view.options.factions):
        for kind in faction.kinds.values():
            yield _face(draw, kind, seat, 0)
            for facing in () if kind.is_order else range(kind.distinct_facings):
                yield draw.sprites.attacks(TileLook(kind, facing, True), draw.viewport.px(tile_radius(0)))


def _face(draw: DrawContext, kind: TileKind, seat: int | None, height: float, ghost: str | None = None) -> object:
    return draw.sprites.face(TileLook(kind, 0, True, seat, ghost=ghost), draw.viewport.px(tile_radius(height)))
