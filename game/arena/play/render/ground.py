"""The one board in its arena, which a heavy blow shakes and lights up."""

from dataclasses import replace

from game.arena.play.cursors import Look
from game.arena.play.render.bursts import draw_flash, tremor
from game.arena.play.render.easel import Easel
from game.arena.play.render.table import draw_table
from game.arena.play.stance import Stance


def draw_ground(easel: Easel, seats: list[Stance]) -> Look | None:
    shake = tremor(easel)
    ground = replace(easel, x=easel.x + shake.x, y=easel.y + shake.y)
    ground.arena()
    look = draw_table(ground, seats, None)
    draw_flash(easel)
    return look
