"""A viewport for each team."""

from dataclasses import replace
from functools import lru_cache

import pygame
from pygame import FRect

from game.arena.art.sprites import Sprites
from game.arena.play.components import Table
from game.arena.play.context import Context
from game.arena.play.render import cards, teams
from game.arena.play.render.board import draw_compass
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_announcement
from game.arena.play.render.foresight import forecast_for
from game.arena.play.render.health import CLOCK_Y, TEAM_COLOURS, draw_clock
from game.arena.play.render.table import draw_table, look_among, told_in
from game.arena.play.stance import Stance
from game.arena.play.telling import side_name
from game.arena.play.world import the
from game.arena.rules.tiles import Team, team_of
from game.shell import widgets
from game.shell.bindings import Button
from game.shell.colours import GOLD, INK, PLAYERS
from game.shell.i18n import _
from game.shell.viewport import Viewport
from game.shell.widgets import hint
from game.shell.window import STAGE

_MIDDLE = STAGE[0] / 2
_SPLIT_ZOOM, _SPLIT_Y = 0.7, 412
_WAITING_BRIGHTNESS = 0.78
_OUTLINE = 7


def draw_split(easel: Easel, context: Context, seats: list[Stance], *, live: bool) -> None:
    viewport, actor = easel.viewport, the(Table).view.actor
    for team in (0, 1):
        half = half_of(easel, team)
        _draw_half(half, seats, team)
        _draw_half_panels(half, context, seats[team::2], team)
        if live and _is_on(team):
            _outline(half.viewport, TEAM_COLOURS[team])
    bounds = viewport.bounds
    viewport.fill(FRect(_MIDDLE - 5, bounds.top, 10, bounds.height), INK)
    if actor is not None:
        viewport.fill(FRect(_MIDDLE - 1, bounds.top, 2, bounds.height), GOLD if live else INK)
        teams.draw_order(easel, _MIDDLE, 52, gap=124 if context.timer else 10)
        if context.timer:
            draw_clock(easel, context.timer, _MIDDLE, CLOCK_Y, PLAYERS[actor])
    if live:
        widgets.hints(viewport, context.app.device, [hint(_("Menu"), Button.MENU)], FRect(1290, 30, 150, 44), 26)


def _outline(viewport: Viewport, colour: str) -> None:
    left, top, width, height = viewport.bounds
    for x, y in ((left, top), (left + width - _OUTLINE, top + height - _OUTLINE)):
        viewport.fill(FRect(left, y, width, _OUTLINE), colour)
        viewport.fill(FRect(x, top, _OUTLINE, height), colour)


def _is_on(team: Team) -> bool:
    actor = the(Table).view.actor
    return actor is not None and team_of(actor) == team


def _area_of(team: Team, bounds: FRect) -> FRect:
    return FRect(_MIDDLE if team else bounds.left, bounds.top, bounds.width / 2, bounds.height)


def half_of(easel: Easel, team: Team) -> Easel:
    """The easel of a team's viewport."""
    viewport = easel.viewport.part(_area_of(team, easel.viewport.bounds), _MIDDLE * team)
    return replace(easel, viewport=viewport, x=_MIDDLE / 2, y=_SPLIT_Y, zoom=_SPLIT_ZOOM)


def backdrop_of(half: Easel, *, lit: bool) -> pygame.Surface:
    (x, y), (left, top, width, height) = half.viewport.origin, half.viewport.clip
    return _backdrop(half.sprites, half.viewport.scale, (width, height), (x - left, y - top), lit=lit)


def _draw_half(half: Easel, seats: list[Stance], team: Team) -> None:
    half.viewport.picture(backdrop_of(half, lit=_is_on(team)), *half.viewport.bounds.center)
    if _is_on(team):
        half.flames()
    # A bot has no plans to keep from the other team, who would else see its tiles come from nowhere.
    draw_table(half, [stance for stance in seats if team_of(stance.seat) == team or stance.guide.performing], team)


def _draw_half_panels(easel: Easel, context: Context, seats: list[Stance], team: Team) -> None:
    header = FRect(20 + 490 * team, 14, 430, 80)
    teams.draw_team(easel, team, side_name(team, context.seating), header, forecast_for(team))
    top = STAGE[1] - teams.COLUMN_HEIGHT - 6
    teams.draw_columns(easel, seats, team, FRect(19, top, _MIDDLE - 28, teams.COLUMN_HEIGHT))
    if told := told_in(look_among(seats), context):
        cards.draw_step(easel, told, FRect(19, top, _MIDDLE - 38, 132))
    draw_announcement(easel, header, team)
    for stance in seats:
        draw_compass(easel, stance)


@lru_cache(maxsize=4)
def _backdrop(
    sprites: Sprites, scale: float, size: tuple[int, int], origin: tuple[float, float], *, lit: bool
) -> pygame.Surface:
    """The arena, dimmed while its team waits, and dark at the foot."""
    viewport = Viewport(pygame.Surface(size, 0, 32), scale, origin, (0, 0, *size))
    Easel(viewport, sprites, 0, x=_MIDDLE / 2, y=_SPLIT_Y, zoom=_SPLIT_ZOOM).arena(lit=False)
    if not lit:
        viewport.dim(_WAITING_BRIGHTNESS)
    widgets.shade_foot(viewport, 720)
    return viewport.painted()
