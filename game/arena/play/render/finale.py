"""Draws a victory: the board alone, with a caption for the deciding blow, and then the winners."""

from game.arena.play.components.effects import Finale, FinaleStage
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board.ground import draw_ground
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.text.log_text import strike_line
from game.core.i18n import _
from game.shell.draw.colours import GOLD, INK, IVORY, PLAYERS
from game.shell.draw.layout import MIDDLE_X, MIDDLE_Y
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.shell.world import World

_BAR = 136
_WINNER_WIDTH = 560


def draw_finale(draw: DrawContext, world: World, context: MatchContext, finale: Finale) -> None:
    viewport = draw.viewport
    draw_ground(draw, world, seat_states(world))
    bounds = viewport.bounds
    for y in (bounds.top, bounds.bottom):
        viewport.fill(around(bounds.centerx, y, bounds.width, 2 * (_BAR - bounds.top)), INK)
    if finale.stage is FinaleStage.WINNERS:
        _draw_winners(draw, context, finale)
        return
    is_blow = finale.stage is not FinaleStage.FALL
    ending = _("The Banner falls") if 0 in context.match.view().health else _("At the end, more health wins")
    widgets.heading(viewport, _("The deciding blow") if is_blow else ending, _BAR / 2, 64, within=1700)
    if is_blow and finale.blow is not None:
        line = strike_line(*finale.blow)
        viewport.text(line.text, MIDDLE_X, 984, 44, line.colour, align=CENTRE, within=1600)


def _draw_winners(draw: DrawContext, context: MatchContext, finale: Finale) -> None:
    viewport = draw.viewport
    seats = context.seating.teams[finale.winner]
    viewport.text(_("Victory"), MIDDLE_X, _BAR / 2, 96, GOLD, face=Face.TITLE, align=CENTRE)
    for place, seat in enumerate(seats):
        x = MIDDLE_X + (_WINNER_WIDTH + 30) * (place - (len(seats) - 1) / 2)
        area = around(x, MIDDLE_Y, _WINNER_WIDTH, 420)
        widgets.seat_panel(viewport, area, seat)
        banner = context.match.opening.options.factions[seat].banner
        viewport.picture(draw.sprites.portrait(banner, seat, viewport.px(130)), x, area.top + 160)
        widgets.shield(viewport, seat, area.left + 48, area.top + 48, 1.2)
        name = context.seating.name(seat)
        viewport.text(
            name, x, area.bottom - 64, 76, PLAYERS[seat], face=Face.TITLE, align=CENTRE, within=area.width - 40
        )
    health = context.match.view().health
    words = _("Health {first} to {second}").format(first=max(health), second=min(health))
    viewport.text(words, MIDDLE_X, 984, 44, IVORY, align=CENTRE)
