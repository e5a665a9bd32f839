"""A whole frame of Brawl: a viewport for each team while all aim, and one board for the Battle."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Aim, Audience
from game.arena.play.brawl.render.headings import (
    draw_advice,
    draw_bouts_won,
    draw_call,
    draw_pressure,
    draw_round_clock,
    draw_who_is_who,
)
from game.arena.play.brawl.render.seats import PROMPT_HEIGHT, SEAT_HEIGHT, draw_seat
from game.arena.play.components.board import Ghost
from game.arena.play.components.effects import Finale
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.scores import ScoreState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import may_be_skipped, team_score
from game.arena.play.render.board import shapes
from game.arena.play.render.board.cells import hexagon
from game.arena.play.render.board.contents import draw_live_board
from game.arena.play.render.board.effects import draw_announcement
from game.arena.play.render.board.forecast import forecast_for
from game.arena.play.render.board.ghosts import in_drawing_order
from game.arena.play.render.board.ground import draw_ground
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.finale import draw_finale
from game.arena.play.render.panels import teams
from game.arena.play.render.panels.health import CLOCK_Y
from game.arena.play.render.panels.initiative import draw_track
from game.arena.play.render.panels.report import draw_report
from game.arena.play.render.split import draw_divider, draw_half_ground, draw_half_health, half_of
from game.arena.play.selection.button_prompts import battle_prompts
from game.arena.play.text.log_text import side_name
from game.arena.rules.tiles import team_of
from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw.colours import GOLD, SUCCESS
from game.shell.draw.layout import MIDDLE_X, MIDDLE_Y
from game.shell.draw.viewport import around
from game.shell.input.bindings import Family
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt
from game.shell.world import World

COLUMN_LEFTS = (30, 1470)
COLUMN_WIDTH = 420
_SEATS_TOP = 802
_SEAT_WIDTH = 460


def draw_frame(draw: DrawContext, world: World, context: MatchContext) -> None:
    if finales := world.get_component(Finale):
        draw_finale(draw, world, context, finales[0][1])
        _draw_buttons(draw, world, context)
    elif world.singleton(DisplayedState).merging:
        draw_battle(draw, world, context)
    elif context.split:
        draw_split(draw, world, context)
    else:
        draw_one_board(draw, world, context)


def draw_board_of(draw: DrawContext, world: World, team: Team, with_cursors: list[Aim]) -> None:
    """Draw the board with the ghosts and the forecast that a team sees."""
    ghosts = (ghost for _entity, (ghost, audience) in world.get_components(Ghost, Audience) if audience.team == team)
    draw_live_board(draw, world, [aim.seat_state for aim in with_cursors], team, in_drawing_order(ghosts))
    aimed = {aim.seat_state.cursor.cell for aim in with_cursors if aim.held is not None}
    for cell in sorted({cell for aim in with_cursors for cell in aim.advice.cells} - aimed):
        hexagon(draw, shapes.mark(SUCCESS), *draw.at(cell), 0.7)


def draw_split(draw: DrawContext, world: World, context: MatchContext) -> None:
    seats = aiming.aims(world)
    for team in (0, 1):
        half = half_of(draw, team)
        allies = seats[team::2]
        draw_half_ground(half, lit=False)
        draw_board_of(half, world, team, allies)
        draw_who_is_who(half, world, team)
        draw_half_health(half, world, team, "")
        _draw_score(half, world, context, team, FRect(MIDDLE_X - 234 if team else 14, 110, 220, 48))
        for place, aim in enumerate(allies):
            x = half.x + (_SEAT_WIDTH + 10) * (place - (len(allies) - 1) / 2)
            area = FRect(x - _SEAT_WIDTH / 2, _SEATS_TOP, _SEAT_WIDTH, SEAT_HEIGHT)
            draw_seat(half, world, aim, area, hides_choice=not _has_people(context, team))
    draw_divider(draw.viewport, GOLD)
    _draw_round(draw, world, context, 90)
    draw_pressure(draw, world, MIDDLE_X, 190)


def draw_one_board(draw: DrawContext, world: World, context: MatchContext) -> None:
    """Draw a round of one person against one bot, whose cursors share a board."""
    seats = aiming.aims(world)
    draw.arena()
    watching = min(map(team_of, context.seating.people), default=0)
    draw_board_of(draw, world, watching, seats)
    draw_who_is_who(draw, world, watching)
    widgets.shade_foot(draw.viewport)
    for team, left in enumerate(COLUMN_LEFTS):
        _draw_team(draw, world, context, team)
        for row, aim in enumerate(seats[team::2]):
            area = FRect(left, 430 + (SEAT_HEIGHT + PROMPT_HEIGHT + 16) * row, COLUMN_WIDTH, SEAT_HEIGHT)
            draw_seat(draw, world, aim, area, hides_choice=not _has_people(context, team))
    _draw_round(draw, world, context, CLOCK_Y + 10)
    for aim in seats:
        draw_advice(draw, aim.advice.words)
    draw_pressure(draw, world, MIDDLE_X + 150, CLOCK_Y + 10)


def draw_battle(draw: DrawContext, world: World, context: MatchContext) -> None:
    displayed = world.singleton(DisplayedState)
    seats = [aim.seat_state for aim in aiming.aims(world)]
    draw_ground(draw, world, seats)
    widgets.shade_foot(draw.viewport)
    for team, left in enumerate(COLUMN_LEFTS):
        _draw_team(draw, world, context, team)
        for row, seat_state in enumerate(seats[team::2]):
            teams.draw_name_plate(draw, world, seat_state, FRect(left, 176 + 64 * row, COLUMN_WIDTH, 54))
        draw_report(draw, world, team, FRect(left, 320, COLUMN_WIDTH, 660))
    if displayed.in_battle:
        draw_track(draw, displayed, MIDDLE_X, CLOCK_Y)
    draw_announcement(draw, world, around(MIDDLE_X, MIDDLE_Y, 560, 80))
    _draw_buttons(draw, world, context)


def _has_people(context: MatchContext, team: Team) -> bool:
    return any(team_of(seat) == team for seat in context.seating.people)


def _draw_team(draw: DrawContext, world: World, context: MatchContext, team: Team) -> None:
    area = FRect(COLUMN_LEFTS[team], 24, COLUMN_WIDTH, 84)
    name = side_name(team, context.seating)
    forecast = forecast_for(world, None)
    key = name, replace(team_score(world, team)), forecast
    draw.viewport.cached(("team", team), key, partial(teams.draw_team, draw, world, team, name, area, forecast))
    _draw_score(draw, world, context, team, FRect(area.left, area.bottom + 8, area.width, 48))


def _draw_score(draw: DrawContext, world: World, context: MatchContext, team: Team, area: FRect) -> None:
    """The bout that is on counts as soon as its end is shown."""
    bouts = context.setup.bouts
    score = world.singleton(ScoreState)
    won = (bouts.won[team] if bouts else 0) + (score.over and score.winner == team)
    draw_bouts_won(draw, bouts, won, team, area)


def _draw_round(draw: DrawContext, world: World, context: MatchContext, clock_y: float) -> None:
    draw_round_clock(draw, world, clock_y)
    draw_call(draw, world, context)
    # Pads and keys have the button that pauses everywhere, and the mouse needs one to click.
    if context.app.device.family is Family.MOUSE:
        menu = [button_prompt(_("Menu"), Button.MENU)]
        widgets.draw_button_prompts(
            draw.viewport,
            context.app.device,
            menu,
            around(MIDDLE_X, 618, 200, 44) if context.split else around(1680, 1000, 200, 44),
        )


def _draw_buttons(draw: DrawContext, world: World, context: MatchContext) -> None:
    shown = battle_prompts(is_alone=len(context.seating.devices) <= 1) if may_be_skipped(world) else []
    widgets.draw_button_prompts(draw.viewport, context.app.device, [*shown, button_prompt(_("Menu"), Button.MENU)])
