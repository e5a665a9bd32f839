"""A viewport for each team."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS, TEAM_ICONS
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat import Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seats_of, team_score
from game.arena.play.render.board.contents import draw_board_or_inspection, inspection_among, step_lines_in
from game.arena.play.render.board.cursors import draw_compass
from game.arena.play.render.board.effects import draw_announcement
from game.arena.play.render.board.forecast import forecast_for
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards, teams
from game.arena.play.render.panels.guidance import draw_instruction_and_buttons
from game.arena.play.render.panels.health import draw_bar, draw_clock, health_colour
from game.arena.play.text.log_text import side_name
from game.arena.rules.tiles import team_of
from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw.colours import GOLD, INK, PLAYERS
from game.shell.draw.layout import DESIGN_SIZE, MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt
from game.shell.world import World

_BOARD_Y = 412
_SEATS_TOP = 794
_OUTLINE = 6


def draw_split(draw: DrawContext, world: World, context: MatchContext, seats: list[SeatState], *, live: bool) -> None:
    viewport = draw.viewport
    actor = world.singleton(DisplayedState).view.actor
    for team in (0, 1):
        half = half_of(draw, team)
        _draw_half(world, half, seats, team)
        _draw_half_panels(half, world, context, seats[team::2], team)
        if live and _is_on(world, team):
            _outline(half.viewport, TEAM_COLOURS[team])
    draw_divider(viewport, GOLD if live and actor is not None else INK)
    if actor is not None:
        teams.draw_order(draw, world, MIDDLE_X, 44)
        teams.draw_ending(draw, world, MIDDLE_X, 232 if context.timer else 110)
        if context.timer:
            draw_clock(draw, world, context.timer, MIDDLE_X, 142, PLAYERS[actor])


def draw_divider(viewport: Viewport, colour: str) -> None:
    bounds = viewport.bounds
    viewport.fill(FRect(MIDDLE_X - 5, bounds.top, 10, bounds.height), INK)
    viewport.fill(FRect(MIDDLE_X - 1, bounds.top, 2, bounds.height), colour)


def _outline(viewport: Viewport, colour: str) -> None:
    left, top, width, height = viewport.bounds
    for x, y in ((left, top), (left + width - _OUTLINE, top + height - _OUTLINE)):
        viewport.fill(FRect(left, y, width, _OUTLINE), colour)
        viewport.fill(FRect(x, top, _OUTLINE, height), colour)


def _is_on(world: World, team: Team) -> bool:
    actor = world.singleton(DisplayedState).view.actor
    return actor is not None and team_of(actor) == team


def _area_of(team: Team, bounds: FRect) -> FRect:
    return FRect(MIDDLE_X if team else bounds.left, bounds.top, bounds.width / 2, bounds.height)


def half_of(draw: DrawContext, team: Team) -> DrawContext:
    """The draw context of a team's viewport."""
    viewport = draw.viewport.part(_area_of(team, draw.viewport.bounds), MIDDLE_X * team)
    return replace(draw, viewport=viewport, x=MIDDLE_X / 2, y=_BOARD_Y)


def draw_half_ground(half: DrawContext, *, lit: bool) -> None:
    half.arena(lit=lit)
    bounds = half.viewport.bounds
    half.viewport.fill(FRect(bounds.left, _SEATS_TOP + 20, bounds.width, bounds.height), INK)


def _draw_half(world: World, half: DrawContext, seats: list[SeatState], team: Team) -> None:
    draw_half_ground(half, lit=_is_on(world, team))
    # A bot has no plans to keep from the other team, who would else see its tiles come from nowhere.
    draw_board_or_inspection(
        half,
        world,
        [seat_state for seat_state in seats if team_of(seat_state.seat) == team or seat_state.hud.performing],
        team,
    )


def _draw_half_panels(
    draw: DrawContext, world: World, context: MatchContext, seats: list[SeatState], team: Team
) -> None:
    draw_half_health(draw, world, team, side_name(team, context.seating))
    if team == 1:
        menu = [button_prompt(_("Menu"), Button.MENU)]
        widgets.draw_button_prompts(draw.viewport, context.app.device, menu, FRect(810, 136, 140, 40), 26)
    key = [teams.seat_key(world, seat_state) for seat_state in seats]
    draw.viewport.cached(("seats", team), key, partial(_draw_seats, draw, world, seats), may_lag=True)
    if step_lines := step_lines_in(inspection_among(seats), context):
        cards.draw_step(draw, step_lines, FRect(14, _SEATS_TOP, MIDDLE_X - 28, teams.SEAT_HEIGHT))
    draw_announcement(draw, world, around(draw.x, 28, 530, 46), team)
    for seat_state in seats:
        draw_compass(draw, world, seat_state)


def draw_half_health(draw: DrawContext, world: World, team: Team, name: str) -> None:
    shown = name, replace(team_score(world, team)), forecast_for(world, team)
    draw.viewport.cached(("health", team), shown, partial(_draw_health, draw, world, team, name))


def _draw_health(draw: DrawContext, world: World, team: Team, name: str) -> None:
    """Draw the number in the outer corner, and the bar along the top."""
    viewport = draw.viewport
    score = team_score(world, team)
    forecast = forecast_for(world, team)
    area = FRect(MIDDLE_X - 194 if team else 14, 14, 180, 116 if name else 88)
    widgets.panel(viewport, area, TEAM_COLOURS[team])
    draw.icon(TEAM_ICONS[team], area.left + 40, area.top + 44, 54)
    ink = health_colour(score, forecast)
    viewport.text(str(score.health), area.right - 58, area.top + 44, 66, ink, face=Face.TITLE, align=CENTRE, within=104)
    viewport.text(name, area.centerx, area.bottom - 22, 28, TEAM_COLOURS[team], align=CENTRE, within=area.width - 14)
    draw_bar(draw, score, around(draw.x, 22, 520, 18), seats_of(world, team), forecast)


def _draw_seats(draw: DrawContext, world: World, seats: list[SeatState]) -> None:
    """Draw the seats side by side. One that is attentive alone has the whole width for what it is told."""
    width = (MIDDLE_X - 18) / len(seats)
    panels = [FRect(14 + width * n, _SEATS_TOP, width - 10, teams.SEAT_HEIGHT) for n in range(len(seats))]
    attentive = [seat_state for seat_state in seats if seat_state.hud.is_attentive]
    for seat_state, panel in zip(seats, panels, strict=True):
        key = teams.seat_key(world, seat_state), panel
        draw.viewport.cached(("panel", seat_state.seat), key, partial(teams.draw_seat, draw, world, seat_state, panel))
    for seat_state, panel in zip(seats, panels, strict=True):
        if len(attentive) != 1 or seat_state is attentive[0]:
            above = panels[0].union(panels[-1]) if len(attentive) == 1 else panel
            area = FRect(above.left, above.bottom + 2, above.width, DESIGN_SIZE[1] - above.bottom - 6)
            guide = partial(_draw_guidance, draw, world, seat_state, panel, area)
            draw.viewport.cached(("guidance", seat_state.seat), (teams.seat_key(world, seat_state), area), guide)
    for seat_state, panel in zip(seats, panels, strict=True):
        if cards.has_menu(seat_state):
            teams.draw_menu(
                draw, world, seat_state, FRect(panel.topleft, (min(460, panel.width), panel.height)), 8, panel.bottom
            )


def _draw_guidance(draw: DrawContext, world: World, seat_state: SeatState, panel: FRect, area: FRect) -> None:
    subject = cards.subject_of(world, seat_state)
    if not draw_instruction_and_buttons(draw, seat_state, area, subject) and subject is not None:
        # On the board a seat needs no hand, so its card lies there and hides no cell.
        bottom = panel.bottom if seat_state.hud.zone is Zone.BOARD else panel.top - 8
        cards.draw_brief_card(draw, subject, FRect(panel.left, bottom - 132, panel.width, 132))
