"""What a viewport shows in the middle: the live board with its forecast, or a look in its place."""

from game.arena.play.components import Line
from game.arena.play.context import Context
from game.arena.play.cursors import Extra, Look
from game.arena.play.render.board import draw_board
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_effects
from game.arena.play.render.foresight import draw_forecast, forecast_for
from game.arena.play.render.looks import draw_look
from game.arena.play.stance import Stance
from game.arena.play.telling import lines_for
from game.arena.rules.events import Acted, BattleBegan, PhaseBegan
from game.arena.rules.tiles import Team


def look_among(seats: list[Stance]) -> Look | None:
    """The one that takes the place of these seats' board."""
    looks = (stance.draft.look for stance in seats if stance.guide.visible)
    return next((look for look in looks if look is not None and look.what is not Extra.PEEK), None)


def draw_table(easel: Easel, seats: list[Stance], team: Team | None) -> Look | None:
    if look := look_among(seats):
        draw_look(easel, look)
    else:
        draw_board(easel, seats)
        draw_forecast(easel, forecast_for(team))
        draw_effects(easel, team)
    return look


def told_in(look: Look | None, context: Context) -> list[Line] | None:
    if look is None or not look.beats:
        return None
    beat = look.beats[look.page]
    events = (event for event in beat.events if not isinstance(event, Acted | PhaseBegan | BattleBegan))
    return [line for event in events for line in lines_for(event, beat.view, context.seating)]
