"""A whole frame of a match: one board, or a viewport for each team."""

from dataclasses import replace
from functools import lru_cache

import esper
import pygame
from pygame import FRect

from game.arena.play.components import Announcement, Line, Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Extra, Look, Role
from game.arena.play.render import cards, teams
from game.arena.play.render.board import draw_board, draw_compass
from game.arena.play.render.duel import draw_duel_panels
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_announcement, draw_effects
from game.arena.play.render.foresight import draw_forecast, forecast_for
from game.arena.play.render.hands import FEW_TILES
from game.arena.play.render.health import TEAM_COLOURS, TEAM_ICONS, draw_clock
from game.arena.play.render.hiding import draw_hiding
from game.arena.play.render.looks import draw_look
from game.arena.play.stance import Stance, stances
from game.arena.play.telling import lines_for, phase_name, side_name
from game.arena.play.world import the
from game.arena.rules.events import Acted, BattleBegan, PhaseBegan
from game.arena.rules.state import Stage
from game.arena.rules.tiles import Team, team_of
from game.shell import widgets
from game.shell.bindings import Button
from game.shell.colours import GOLD, INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import hint
from game.shell.window import STAGE

_MIDDLE = STAGE[0] / 2
_SPLIT_ZOOM, _SPLIT_Y = 0.7, 412
_CLOCK_Y = 66
_WAITING_BRIGHTNESS = 0.78


def draw_frame(easel: Easel, context: Context, *, live: bool) -> None:
    """Under another scene it is not `live`, and shows no buttons, since they would not work."""
    seats, merged = stances(), the(Table).merged if context.split else 1
    # Scaling the arena takes several frames' time, so it must not wait for the first Battle.
    for zoom in (1, _SPLIT_ZOOM) if context.split else ():
        easel.sprites.arena(easel.viewport.scale * zoom)
    if not live:
        seats = [replace(stance, guide=replace(stance.guide, hints=[], prompt="")) for stance in seats]
    view = the(Table).view
    if view.stage is Stage.HIDING and context.seating.people:
        easel.arena()
        draw_hiding(easel, [seats[seat] for seat in context.seating.people])
        if context.timer:
            draw_clock(easel, context.timer, 100, 64, PLAYERS[view.turn.seat])
        if live:
            widgets.hints(easel.viewport, context.app.device, [hint(_("Menu"), Button.MENU)], FRect(1700, 40, 200, 44))
    elif merged == 0:
        _draw_split(easel, context, seats, live=live)
    else:
        _draw_one_board(easel, context, seats, live=live)
        if merged < 1:
            _draw_merging(easel, seats, merged)


def _draw_one_board(easel: Easel, context: Context, seats: list[Stance], *, live: bool) -> None:
    table = the(Table)
    easel.arena()
    look = _draw_table(easel, seats, None)
    told = _told(look, context)
    widgets.shade_foot(easel.viewport, 975)
    speaker = _speaker(seats)
    if len(seats) == 2:
        draw_duel_panels(easel, seats, told)
    else:
        _draw_team_panels(easel, context, seats, speaker, told)
    _draw_heading(easel, len(seats))
    if context.timer and table.view.actor is not None and not (table.in_battle and table.view.decision is None):
        draw_clock(easel, context.timer, 1390, _CLOCK_Y + 10, PLAYERS[table.view.actor])
    draw_announcement(easel, around(_MIDDLE, _CLOCK_Y - 8, 560, 80))
    if live and table.view.actor is not None:
        _draw_prompt(easel, speaker)
    _draw_buttons(easel, context, speaker, live=live)
    for stance in seats:
        draw_compass(easel, stance)


def _look_of(seats: list[Stance]) -> Look | None:
    """The one that takes the place of these seats' board."""
    looks = (stance.draft.look for stance in seats if stance.guide.visible)
    return next((look for look in looks if look is not None and look.what is not Extra.PEEK), None)


def _draw_table(easel: Easel, seats: list[Stance], team: Team | None) -> Look | None:
    if look := _look_of(seats):
        draw_look(easel, look)
    else:
        draw_board(easel, seats)
        draw_forecast(easel, forecast_for(team))
        draw_effects(easel, team)
    return look


def _told(look: Look | None, context: Context) -> list[Line] | None:
    if look is None or not look.beats:
        return None
    beat = look.beats[look.page]
    events = (event for event in beat.events if not isinstance(event, Acted | PhaseBegan | BattleBegan))
    return [line for event in events for line in lines_for(event, beat.view, context.seating)]


def _draw_team_panels(
    easel: Easel, context: Context, seats: list[Stance], speaker: Stance, told: list[Line] | None
) -> None:
    """The speaker's prompt and buttons are under the board. In a Battle all are, and the log takes their place."""
    watching = the(Table).in_battle and the(Playback).busy
    for team, left in enumerate((30, 1470)):
        teams.draw_team(easel, team, side_name(team, context.seating), FRect(left, 24, 420, 84), forecast_for(None))
        for row, stance in enumerate(seats[team::2]):
            quiet = replace(stance, guide=replace(stance.guide, device=None)) if stance is speaker else stance
            teams.draw_column(easel, quiet, FRect(left, 122 + 430 * row, 420, teams.COLUMN_HEIGHT))
    if watching or told:
        cards.draw_log(easel, FRect(1470, 412, 420, 272), told)


def _speaker(seats: list[Stance]) -> Stance:
    """Whose prompt and buttons the one board shows: the acting person's, or else some waiting person's."""
    return min(seats, key=lambda s: (s.choices.role is not Role.ACT, not s.guide.visible, not s.guide.holder))


def _draw_heading(easel: Easel, seat_count: int) -> None:
    """Over the board: a Battle's phase, or else the turn order or the last round. It waits for grand news."""
    table = the(Table)
    if table.view.actor is None or any(news.grand for _entity, news in esper.get_component(Announcement)):
        return
    near = table.view.stage is Stage.TURNS and min(map(len, table.view.stacks)) <= FEW_TILES
    if seat_count > 2 and not table.in_battle:
        teams.draw_order(easel, _MIDDLE, _CLOCK_Y - 8, gap=10)
    elif table.in_battle or near:
        ending = (
            _("Tie-break")
            if table.view.tie_break
            else _("Last round")
            if table.view.last_round
            else _("The end is near")
        )
        name = phase_name(table.phase) if table.in_battle else ending
        area = around(_MIDDLE, _CLOCK_Y - 8, easel.viewport.width_of(name, 40, Face.TITLE) + 90, 68)
        widgets.panel(easel.viewport, area, GOLD, "#701820")
        easel.viewport.text(name, *area.center, 40, GOLD, face=Face.TITLE, align=CENTRE)


def _draw_prompt(easel: Easel, speaker: Stance) -> None:
    viewport, table, playback = easel.viewport, the(Table), the(Playback)
    seat = speaker.seat if speaker.guide.refused else table.view.actor
    text, ink = speaker.guide.prompt, WARNING if speaker.guide.refused else IVORY
    if table.in_battle and playback.busy:
        waiting = [team for team, done in playback.holds.items() if done < 1]
        if len(waiting) == len(playback.holds) or not waiting:
            return
        text, ink, seat = _("To skip, the other team must hold too"), MUTED, None
    width = min(880, viewport.width_of(text, 38))
    area = around(_MIDDLE, 975, 20 * round(width / 20) + 130, 58)
    colour = GOLD if seat is None else PLAYERS[seat]
    widgets.panel(viewport, area, WARNING if speaker.guide.refused else colour, colour)
    if seat is None:
        easel.icon(TEAM_ICONS[max(playback.holds, key=playback.holds.__getitem__)], area.left + 42, 975, 40)
    else:
        widgets.shield(viewport, seat, area.left + 42, 974, 0.8)
    viewport.text(text, area.centerx + 24, 975, 38, ink, align=CENTRE, within=880)


def _draw_buttons(easel: Easel, context: Context, speaker: Stance, *, live: bool) -> None:
    if live:
        shown = [*speaker.guide.hints, hint(_("Menu"), Button.MENU)]
        widgets.hints(easel.viewport, speaker.guide.device or context.app.device, shown)


def _draw_split(easel: Easel, context: Context, seats: list[Stance], *, live: bool) -> None:
    viewport, actor = easel.viewport, the(Table).view.actor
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
            draw_clock(easel, context.timer, _MIDDLE, _CLOCK_Y, PLAYERS[actor])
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
    half.arena(lit=_is_on(team))
    if not _is_on(team):
        viewport.dim(_WAITING_BRIGHTNESS)
    _draw_table(half, seats[team::2], team)
    widgets.shade_foot(viewport, 720)
    return half


def _draw_half_panels(easel: Easel, context: Context, seats: list[Stance], team: Team) -> None:
    header = FRect(20 + 490 * team, 14, 430, 80)
    teams.draw_team(easel, team, side_name(team, context.seating), header, forecast_for(team))
    width, top = (_MIDDLE - 28) / len(seats), STAGE[1] - teams.COLUMN_HEIGHT - 6
    for n, stance in enumerate(seats):
        teams.draw_column(easel, stance, FRect(19 + width * n, top, width - 10, teams.COLUMN_HEIGHT))
    if told := _told(_look_of(seats), context):
        cards.draw_step(easel, told, FRect(19, top, _MIDDLE - 38, 132))
    draw_announcement(easel, header, team)
    for stance in seats:
        draw_compass(easel, stance)


def _draw_merging(easel: Easel, seats: list[Stance], merged: float) -> None:
    """The two boards slide together, and fade into the one beneath as they meet."""
    viewport = easel.viewport
    apart = replace(easel, viewport=Viewport(_spare(viewport.surface.size), viewport.scale, viewport.origin))
    for team, side in enumerate((1, -1)):
        slid = _area_of(team, viewport.bounds).move(side * _MIDDLE / 2 * merged, 0)
        viewport.picture(_draw_half(apart, seats, team).viewport.surface, *slid.center, opacity=2.5 * (1 - merged))


@lru_cache(maxsize=1)
def _spare(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, 0, 32)
