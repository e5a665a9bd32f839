"""A viewport for each team, and their merging into one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import FRect

from game.arena.art.sprites import Sprites
from game.arena.play.components import Table
from game.arena.play.context import Context
from game.arena.play.render import cards, teams
from game.arena.play.render.board import draw_compass, prepare
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_announcement
from game.arena.play.render.foresight import forecast_for
from game.arena.play.render.health import CLOCK_Y, TEAM_COLOURS, draw_clock
from game.arena.play.render.table import draw_table, look_among, told_in
from game.arena.play.stance import Stance
from game.arena.play.telling import side_name
from game.arena.play.world import the
from game.arena.rules.hexes import CELLS
from game.arena.rules.state import State
from game.arena.rules.tiles import Team, team_of
from game.shell import widgets
from game.shell.app import STEP
from game.shell.bindings import Button
from game.shell.colours import GOLD, INK, PLAYERS
from game.shell.i18n import _
from game.shell.pictures import blank
from game.shell.viewport import Viewport
from game.shell.widgets import hint
from game.shell.window import STAGE

_MIDDLE = STAGE[0] / 2
_SPLIT_ZOOM, _SPLIT_Y = 0.7, 412
_WAITING_BRIGHTNESS = 0.78


def draw_split(easel: Easel, context: Context, seats: list[Stance], *, live: bool) -> None:
    viewport, actor = easel.viewport, the(Table).view.actor
    # Scaling the arena and all tiles takes many frames' time, so it is done bit by bit before a Battle needs them.
    easel.sprites.arena(viewport.scale)
    prepare(easel, round(easel.seconds / STEP) % len(CELLS))
    for team in (0, 1):
        half = _draw_half(easel, seats, team)
        _draw_half_panels(half, context, seats[team::2], team)
        if live and _is_on(team):
            pygame.draw.rect(
                half.viewport.surface, TEAM_COLOURS[team], half.viewport.surface.get_rect(), viewport.px(7)
            )
    bounds = viewport.bounds
    viewport.fill(FRect(_MIDDLE - 5, bounds.top, 10, bounds.height), INK)
    if actor is not None:
        viewport.fill(FRect(_MIDDLE - 1, bounds.top, 2, bounds.height), GOLD if live else INK)
        teams.draw_order(easel, _MIDDLE, 52, gap=124 if context.timer else 10)
        if context.timer:
            draw_clock(easel, context.timer, _MIDDLE, CLOCK_Y, PLAYERS[actor])
    if live:
        widgets.hints(viewport, context.app.device, [hint(_("Menu"), Button.MENU)], FRect(1290, 30, 150, 44), 26)


def _is_on(team: Team) -> bool:
    actor = the(Table).view.actor
    return actor is not None and team_of(actor) == team


def _area_of(team: Team, bounds: FRect) -> FRect:
    return FRect(_MIDDLE if team else bounds.left, bounds.top, bounds.width / 2, bounds.height)


def _draw_half(easel: Easel, seats: list[Stance], team: Team) -> Easel:
    """A team's board. Returns the easel of its viewport."""
    viewport = easel.viewport.part(_area_of(team, easel.viewport.bounds), _MIDDLE * team)
    half = replace(easel, viewport=viewport, x=_MIDDLE / 2, y=_SPLIT_Y, zoom=_SPLIT_ZOOM)
    viewport.surface.blit(
        _backdrop(easel.sprites, viewport.surface.size, viewport.scale, viewport.origin, lit=_is_on(team))
    )
    if _is_on(team):
        half.flames()
    draw_table(half, seats[team::2], team)
    return half


def _draw_half_panels(easel: Easel, context: Context, seats: list[Stance], team: Team) -> None:
    header = FRect(20 + 490 * team, 14, 430, 80)
    teams.draw_team(easel, team, side_name(team, context.seating), header, forecast_for(team))
    width, top = (_MIDDLE - 28) / len(seats), STAGE[1] - teams.COLUMN_HEIGHT - 6
    for n, stance in enumerate(seats):
        teams.draw_column(easel, stance, FRect(19 + width * n, top, width - 10, teams.COLUMN_HEIGHT))
    if told := told_in(look_among(seats), context):
        cards.draw_step(easel, told, FRect(19, top, _MIDDLE - 38, 132))
    draw_announcement(easel, header, team)
    for stance in seats:
        draw_compass(easel, stance)


def draw_merging(easel: Easel, seats: list[Stance], merged: float) -> None:
    """The two boards slide together, and fade into the one beneath as they meet."""
    viewport, stills = easel.viewport, _stills(easel.viewport.surface.size)
    if stills.view is not the(Table).view:
        apart = replace(easel, viewport=Viewport(stills.canvas, viewport.scale, viewport.origin))
        stills.view, stills.halves = (
            the(Table).view,
            [_draw_half(apart, seats, team).viewport.surface for team in (0, 1)],
        )
    for team, side in enumerate((1, -1)):
        slid = _area_of(team, viewport.bounds).move(side * _MIDDLE / 2 * merged, 0)
        viewport.picture(stills.halves[team], *slid.center, opacity=2.5 * (1 - merged))


@dataclass
class _Stills:
    """Three live boards would take too long for one frame."""

    canvas: pygame.Surface
    view: State | None = None
    halves: Sequence[pygame.Surface] = ()


@lru_cache(maxsize=1)
def _stills(size: tuple[int, int]) -> _Stills:
    # A picture with an alpha channel fades several times faster than one without.
    return _Stills(blank(*size))


@lru_cache(maxsize=4)
def _backdrop(
    sprites: Sprites, size: tuple[int, int], scale: float, origin: tuple[float, float], *, lit: bool
) -> pygame.Surface:
    """The arena, dimmed while its team waits, and dark at the foot."""
    viewport = Viewport(pygame.Surface(size, 0, 32), scale, origin)
    Easel(viewport, sprites, 0, x=_MIDDLE / 2, y=_SPLIT_Y, zoom=_SPLIT_ZOOM).arena(lit=False)
    if not lit:
        viewport.dim(_WAITING_BRIGHTNESS)
    widgets.shade_foot(viewport, 720)
    return viewport.surface
