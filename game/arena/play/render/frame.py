"""A whole frame of a match: one board, or a viewport for each team."""

from dataclasses import replace

from pygame import FRect

from game.arena.art.palette import TEAM_ICONS
from game.arena.play.components.effects import Announcement, Finale
from game.arena.play.components.match import DisplayedState, LogLine, Playback
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.render.board.contents import step_lines_in
from game.arena.play.render.board.cursors import draw_compass
from game.arena.play.render.board.effects import draw_announcement
from game.arena.play.render.board.forecast import forecast_for
from game.arena.play.render.board.ground import draw_ground
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.finale import draw_finale
from game.arena.play.render.panels import cards, teams
from game.arena.play.render.panels.duel import draw_duel_panels
from game.arena.play.render.panels.health import CLOCK_Y, draw_clock
from game.arena.play.render.panels.initiative import draw_track
from game.arena.play.render.panels.report import draw_report, is_reporting
from game.arena.play.render.panels.set_up import draw_hiding
from game.arena.play.render.split import draw_split
from game.arena.play.text.log_text import ending_of, side_name
from game.arena.play.text.twist_text import twist_in_words
from game.arena.rules.state import GamePhase
from game.core.buttons import Button
from game.core.i18n import _
from game.session.turn_clock import TurnClock
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, MUTED, PLAYERS, WARNING
from game.shell.draw.layout import FOOT_TOP, MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt
from game.shell.world import World

_SET_UP_CLOCK_FROM = 15
"""A newcomer's first sight is no running clock, so it shows only its last seconds."""


def draw_frame(draw: DrawContext, world: World, context: MatchContext, *, live: bool) -> None:
    """Draw a whole frame of a match.

    Under another scene it is not `live`, and shows no buttons, since they would not work.
    """
    seats = seat_states(world)
    if not live:
        seats = [
            replace(seat_state, hud=replace(seat_state.hud, button_prompts=[], instruction="")) for seat_state in seats
        ]
    view = world.singleton(DisplayedState).view
    if view.game_phase is GamePhase.HIDING and context.seating.people:
        draw.arena()
        draw_hiding(draw, world, [seats[seat] for seat in context.seating.people])
        if context.timer and world.singleton(TurnClock).left <= _SET_UP_CLOCK_FROM:
            draw_clock(draw, world, context.timer, 100, 64, PLAYERS[view.turn.seat])
        if live:
            widgets.draw_button_prompts(
                draw.viewport, context.app.device, [button_prompt(_("Menu"), Button.MENU)], FRect(1700, 40, 200, 44)
            )
    elif finales := world.get_component(Finale):
        draw_finale(draw, world, context, finales[0][1])
        _draw_buttons(draw, context, _instructed_seat(seats), live=live)
    elif context.split and not world.singleton(DisplayedState).merging:
        draw_split(draw, world, context, seats, live=live)
    else:
        draw_one_board(draw, world, context, seats, live=live)


def draw_one_board(
    draw: DrawContext, world: World, context: MatchContext, seats: list[SeatState], *, live: bool
) -> None:
    displayed = world.singleton(DisplayedState)
    step_lines = step_lines_in(draw_ground(draw, world, seats), context)
    widgets.shade_foot(draw.viewport)
    instructed = _instructed_seat(seats)
    if len(seats) == 2:
        draw_duel_panels(draw, world, seats, step_lines)
    else:
        _draw_team_panels(draw, world, context, seats, instructed, step_lines)
    draw_heading(draw, world, len(seats))
    if context.timer and displayed.actor is not None:
        draw_clock(draw, world, context.timer, 1390, CLOCK_Y + 10, PLAYERS[displayed.actor])
    draw_announcement(draw, world, around(MIDDLE_X, CLOCK_Y - 8, 560, 80))
    if live and displayed.view.actor is not None and not displayed.is_between_turns:
        draw_instruction(draw, world, instructed)
    _draw_buttons(draw, context, instructed, live=live)
    for seat_state in seats:
        draw_compass(draw, world, seat_state)


def _draw_team_panels(
    draw: DrawContext,
    world: World,
    context: MatchContext,
    seats: list[SeatState],
    instructed: SeatState,
    step_lines: list[LogLine] | None,
) -> None:
    """Draw the seats' columns, or in a Battle the report. The instructed seat has its buttons under the board."""
    for team, left in enumerate((30, 1470)):
        teams.draw_team(
            draw, world, team, side_name(team, context.seating), FRect(left, 24, 420, 84), forecast_for(world, None)
        )
        if is_reporting(world):
            for row, seat_state in enumerate(seats[team::2]):
                teams.draw_name_plate(draw, world, seat_state, FRect(left, 120 + 64 * row, 420, 54))
            draw_report(draw, world, team, FRect(left, 270, 420, 710))
            continue
        for row, seat_state in enumerate(seats[team::2]):
            is_quiet = seat_state is instructed or (step_lines and (team, row) == (1, 0))
            quiet = replace(seat_state, hud=replace(seat_state.hud, device=None)) if is_quiet else seat_state
            column = FRect(left, 122 + 430 * row, 420, teams.COLUMN_HEIGHT)
            teams.draw_column(draw, world, quiet, column, ceiling=column.top - 20 if row else 112)
    if step_lines:
        cards.draw_log(draw, world, FRect(1470, 412, 420, 272), step_lines)


def _instructed_seat(seats: list[SeatState]) -> SeatState:
    """Whose instruction and buttons the one board shows: the acting person's, or else some waiting person's."""
    return min(seats, key=lambda s: (s.choices.role is not Role.ACT, not s.hud.visible, not s.hud.holder))


def draw_heading(draw: DrawContext, world: World, seat_count: int) -> None:
    """Draw a Battle's Initiative track over the board, or else the turn order or the last round."""
    displayed = world.singleton(DisplayedState)
    y = CLOCK_Y - 8
    if displayed.in_battle:
        draw_track(draw, displayed, MIDDLE_X, CLOCK_Y)
    elif displayed.view.actor is None or any(one.is_major for _entity, one in world.get_component(Announcement)):
        return
    elif seat_count > 2:
        teams.draw_order(draw, world, MIDDLE_X, y)
        teams.draw_ending(draw, world, MIDDLE_X - 385, y)
    elif name := ending_of(displayed.view):
        area = around(MIDDLE_X, y, draw.viewport.width_of(name, 40, Face.TITLE) + 90, 68)
        widgets.panel(draw.viewport, area, GOLD, HEADER_TINT)
        draw.viewport.text(name, *area.center, 40, GOLD, face=Face.TITLE, align=CENTRE)
    elif (twist := displayed.view.options.twist) and (words := twist_in_words(twist)):
        if world.get_component(Announcement):
            return
        area = around(MIDDLE_X, y, 900, 60)
        widgets.panel(draw.viewport, area, GOLD, HEADER_TINT)
        draw.viewport.text(words, *area.center, 32, GOLD, align=CENTRE, within=area.width - 30)


def draw_instruction(draw: DrawContext, world: World, instructed: SeatState) -> None:
    viewport = draw.viewport
    displayed = world.singleton(DisplayedState)
    playback = world.singleton(Playback)
    seat = instructed.seat if instructed.hud.refused else displayed.view.actor
    text = instructed.hud.instruction
    ink = WARNING if instructed.hud.refused else IVORY
    if displayed.in_battle and playback.busy:
        waiting = [team for team, done in playback.holds.items() if done < 1]
        if len(waiting) == len(playback.holds) or not waiting:
            return
        text = _("To skip, the other team must hold too")
        ink = MUTED
        seat = None
    width = min(880, viewport.width_of(text, 38 * viewport.text_scale))
    area = around(MIDDLE_X, FOOT_TOP, 20 * round(width / 20) + 130, 58)
    colour = GOLD if seat is None else PLAYERS[seat]
    widgets.panel(viewport, area, WARNING if instructed.hud.refused else colour, colour)
    if seat is None:
        draw.icon(TEAM_ICONS[max(playback.holds, key=playback.holds.__getitem__)], area.left + 42, FOOT_TOP, 40)
    else:
        widgets.shield(viewport, seat, area.left + 42, 974, 0.8)
    viewport.text(text, area.centerx + 24, FOOT_TOP, 38, ink, align=CENTRE, within=width + 4)


def _draw_buttons(draw: DrawContext, context: MatchContext, instructed: SeatState, *, live: bool) -> None:
    if live:
        shown = [*instructed.hud.button_prompts, button_prompt(_("Menu"), Button.MENU)]
        widgets.draw_button_prompts(draw.viewport, instructed.hud.device or context.app.device, shown)
