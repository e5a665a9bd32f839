"""The one board in its arena, which a heavy blow shakes and lights up."""

from dataclasses import replace

from game.arena.play.components.seat import Inspection
from game.arena.play.components.seat_state import SeatState
from game.arena.play.render.board.bursts import draw_flash, shake_offset
from game.arena.play.render.board.contents import draw_board_or_inspection
from game.arena.play.render.draw_context import DrawContext
from game.shell.world import World


def draw_ground(draw: DrawContext, world: World, seats: list[SeatState]) -> Inspection | None:
    shake = shake_offset(draw, world)
    ground = replace(draw, x=draw.x + shake.x, y=draw.y + shake.y)
    ground.arena()
    inspection = draw_board_or_inspection(ground, world, seats, None)
    draw_flash(draw, world)
    return inspection
