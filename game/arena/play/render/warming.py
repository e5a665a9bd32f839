"""Making a match's larger pictures before its first frame, since several of them in one frame would be a stutter."""

import gc
from dataclasses import replace

from game.arena.art.pieces import FLAME_FRAMES
from game.arena.art.sprites import TileLook
from game.arena.play.components import Table
from game.arena.play.context import Context
from game.arena.play.render import shapes
from game.arena.play.render.board import CURSOR_RADII, hexagon, prepare, segment_picture, tile_radius
from game.arena.play.render.easel import FLAME_RATE, Easel
from game.arena.play.render.effects import WEAPON_COLOURS
from game.arena.play.render.frame import draw_frame, draw_one_board
from game.arena.play.render.merging import draw_merging
from game.arena.play.render.split import backdrop_of, draw_split, half_of
from game.arena.play.stance import stances
from game.arena.play.world import the
from game.arena.rules.hexes import CELLS
from game.arena.rules.tiles import team_of
from game.shell import text
from game.shell.colours import PLAYERS, WARNING
from game.shell.viewport import SMALLEST_TEXT

_RARELY = 1000
_USUAL_TEXT = range(SMALLEST_TEXT, 39)


def warm_up(easel: Easel, context: Context) -> None:
    """It scribbles on the easel."""
    options = the(Table).view.options
    halves = [half_of(easel, team) for team in (0, 1) if context.split]
    for half in halves:
        for lit in (False, True):
            backdrop_of(half, lit=lit)
    for size in _USUAL_TEXT:
        text.prepare(easel.viewport.px(size))
    for faction in options.factions:
        easel.sprites.unpack(faction)
    for board in (easel, *halves[:1]):
        for frame in range(FLAME_FRAMES):
            replace(board, seconds=(frame + 0.5) / FLAME_RATE, calm=False).arena()
        for cell in CELLS:
            prepare(board, the(Table).view, cell)
        for seat, faction in enumerate(options.factions):
            segment_picture(board, seat)
            _warm_seat(board, PLAYERS[seat], TileLook(faction.banner, 0, True, team_of(seat)))
    for colour in WEAPON_COLOURS.values():
        hexagon(easel, shapes.lit_cell(colour, taken=True), 0, 0)
    draw_one_board(easel, context, stances(), live=True)
    if context.split:
        # A match that opens with hiding would otherwise first draw these when that is over.
        draw_split(easel, context, stances(), live=True)
        draw_merging(easel)
    draw_frame(easel, context, live=True)
    easel.viewport.painted()
    # A full collection takes two frames' time, unless it may pass over all that is here to stay.
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _RARELY)


def _warm_seat(easel: Easel, colour: str, tile: TileLook) -> None:
    for ghost in (None, colour, WARNING):
        for on_segment in (False, True):
            easel.tile(replace(tile, ghost=ghost), 0, 0, tile_radius(on_segment=on_segment) * easel.zoom)
    for radius in CURSOR_RADII[:2]:
        hexagon(easel, shapes.cursor(colour, radius, dashed=False), 0, 0)
    for taken in (False, True):
        hexagon(easel, shapes.lit_cell(colour, taken=taken), 0, 0)
