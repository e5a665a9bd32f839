"""A viewport for each team."""

from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import FRect

from game.arena.art.palette import TEAM_COLOURS
from game.arena.art.sprites import Sprites
from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.render.board.contents import draw_board_or_inspection, inspection_among, step_lines_in
from game.arena.play.render.board.effects import draw_announcement
from game.arena.play.render.board.forecast import forecast_for
from game.arena.play.render.board.tiles import draw_compass
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.panels import cards, teams
from game.arena.play.render.panels.health import CLOCK_Y, draw_clock
from game.arena.play.text.log_text import side_name
from game.arena.rules.tiles import team_of
from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Team
from game.shell.draw.colours import GOLD, INK, PLAYERS
from game.shell.draw.layout import DESIGN_SIZE, MIDDLE_X
from game.shell.draw.viewport import Viewport
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt
from game.shell.world import World

_SPLIT_ZOOM = 0.7
_SPLIT_Y = 412
_WAITING_BRIGHTNESS = 0.78
_OUTLINE = 7


def draw_split(draw: DrawContext, world: World, context: MatchContext, seats: list[SeatState], *, live: bool) -> None:
    viewport = draw.viewport
    actor = world.singleton(DisplayedState).view.actor
    for team in (0, 1):
        half = half_of(draw, team)
        _draw_half(world, half, seats, team)
        _draw_half_panels(half, world, context, seats[team::2], team)
        if live and _is_on(world, team):
            _outline(half.viewport, TEAM_COLOURS[team])
    bounds = viewport.bounds
    viewport.fill(FRect(MIDDLE_X - 5, bounds.top, 10, bounds.height), INK)
    if actor is not None:
        viewport.fill(FRect(MIDDLE_X - 1, bounds.top, 2, bounds.height), GOLD if live else INK)
        teams.draw_order(draw, world, MIDDLE_X, 52, gap=124 if context.timer else 10)
        if context.timer:
            draw_clock(draw, world, context.timer, MIDDLE_X, CLOCK_Y, PLAYERS[actor])
    if live:
        widgets.draw_button_prompts(
            viewport, context.app.device, [button_prompt(_("Menu"), Button.MENU)], FRect(1290, 30, 150, 44), 26
        )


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
    return replace(draw, viewport=viewport, x=MIDDLE_X / 2, y=_SPLIT_Y, zoom=_SPLIT_ZOOM)


def backdrop_of(half: DrawContext, *, lit: bool) -> pygame.Surface:
    x, y = half.viewport.origin
    left, top, width, height = half.viewport.clip
    return _backdrop(half.sprites, half.viewport.scale, (width, height), (x - left, y - top), lit=lit)


def _draw_half(world: World, half: DrawContext, seats: list[SeatState], team: Team) -> None:
    half.viewport.picture(backdrop_of(half, lit=_is_on(world, team)), *half.viewport.bounds.center)
    if _is_on(world, team):
        half.flames()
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
    header = FRect(20 + 490 * team, 14, 430, 80)
    teams.draw_team(draw, world, team, side_name(team, context.seating), header, forecast_for(world, team))
    top = DESIGN_SIZE[1] - teams.COLUMN_HEIGHT - 6
    teams.draw_columns(draw, world, seats, team, FRect(19, top, MIDDLE_X - 28, teams.COLUMN_HEIGHT))
    if step_lines := step_lines_in(inspection_among(seats), context):
        cards.draw_step(draw, step_lines, FRect(19, top, MIDDLE_X - 38, 132))
    draw_announcement(draw, world, header, team)
    for seat_state in seats:
        draw_compass(draw, world, seat_state)


@lru_cache(maxsize=4)
def _backdrop(
    sprites: Sprites, scale: float, size: tuple[int, int], origin: tuple[float, float], *, lit: bool
) -> pygame.Surface:
    """The arena, dimmed while its team waits, and dark at the foot."""
    viewport = Viewport(pygame.Surface(size, 0, 32), scale, origin, (0, 0, *size))
    DrawContext(viewport, sprites, 0, x=MIDDLE_X / 2, y=_SPLIT_Y, zoom=_SPLIT_ZOOM).arena(lit=False)
    if not lit:
        viewport.dim(_WAITING_BRIGHTNESS)
    widgets.shade_foot(viewport, 720)
    return viewport.painted()
