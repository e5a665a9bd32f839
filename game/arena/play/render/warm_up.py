"""Making a match's larger pictures before its first frame, since several of them in one frame would be a stutter."""

from dataclasses import replace

from game.arena.art.looks import TileLook
from game.arena.art.pack_pictures import FLAME_FRAMES
from game.arena.play.components.match import DisplayedState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board import shapes
from game.arena.play.render.board.effects import WEAPON_COLOURS
from game.arena.play.render.board.tiles import CURSOR_RADII, cache_cell_sprites, hexagon, segment_picture, tile_radius
from game.arena.play.render.draw_context import FLAME_RATE, DrawContext
from game.arena.play.render.frame import draw_frame, draw_one_board
from game.arena.play.render.split import backdrop_of, draw_split, half_of
from game.arena.rules.hexes import CELLS
from game.arena.rules.tiles import team_of
from game.shell.draw import text
from game.shell.draw.colours import PLAYERS, WARNING
from game.shell.draw.viewport import SMALLEST_TEXT
from game.shell.world import World

_USUAL_TEXT = range(SMALLEST_TEXT, 39)


def warm_up(draw: DrawContext, world: World, context: MatchContext) -> None:
    """Draw what a match will need once, so that it is cached. The context's canvas is overwritten."""
    options = world.singleton(DisplayedState).view.options
    halves = [half_of(draw, team) for team in (0, 1) if context.split]
    for half in halves:
        for lit in (False, True):
            backdrop_of(half, lit=lit)
    for size in _USUAL_TEXT:
        text.warm_up_font(draw.viewport.px(size))
    for faction in options.factions:
        draw.sprites.unpack(faction)
    for board in (draw, *halves[:1]):
        for frame in range(FLAME_FRAMES):
            replace(board, seconds=(frame + 0.5) / FLAME_RATE, reduced_motion=False).arena()
        for cell in CELLS:
            cache_cell_sprites(board, world, world.singleton(DisplayedState).view, cell)
        for seat, faction in enumerate(options.factions):
            segment_picture(board, world, seat)
            _warm_seat(board, PLAYERS[seat], TileLook(faction.banner, 0, True, team_of(seat)))
    for colour in WEAPON_COLOURS.values():
        hexagon(draw, shapes.lit_cell(colour, taken=True), 0, 0)
    draw_one_board(draw, world, context, seat_states(world), live=True)
    if context.split:
        # A match that opens with hiding would otherwise first draw these when that is over.
        draw_split(draw, world, context, seat_states(world), live=True)
    draw_frame(draw, world, context, live=True)
    draw.viewport.painted()


def _warm_seat(draw: DrawContext, colour: str, tile: TileLook) -> None:
    for ghost in (None, colour, WARNING):
        for on_segment in (False, True):
            draw.tile(replace(tile, ghost=ghost), 0, 0, tile_radius(on_segment=on_segment) * draw.zoom)
    for radius in CURSOR_RADII[:2]:
        hexagon(draw, shapes.cursor(colour, radius, dashed=False), 0, 0)
    for taken in (False, True):
        hexagon(draw, shapes.lit_cell(colour, taken=taken), 0, 0)
