"""The one board in its arena, which a heavy blow shakes and lights up."""

from game.arena.play.components.seat import Inspection
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.board.bursts import draw_flash, shake_offset
from game.arena.play.render.board.contents import draw_board_or_inspection
from game.arena.play.render.draw_context import DrawContext
from game.shell.world import World


def draw_ground(draw: DrawContext, world: World, seats: list[SeatState]) -> Inspection | None:
    draw.arena()
    # Only the pieces shake, since moving the arena would repaint the whole screen.
    first = len(draw.viewport.strokes)
    inspection = draw_board_or_inspection(draw, world, seats, None)
    if shake := shake_offset(draw, world):
        draw.viewport.shift(first, shake.x, shake.y)
    draw_flash(draw, world)
    return inspection
