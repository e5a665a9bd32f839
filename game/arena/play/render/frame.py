"""A whole frame of a match: one board, or a viewport for each team."""

from dataclasses import replace

import esper
from pygame import FRect

from game.arena.play.components import Announcement, Line, Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Role
from game.arena.play.render import cards, teams
from game.arena.play.render.board import draw_compass, prepare
from game.arena.play.render.duel import draw_duel_panels
from game.arena.play.render.easel import Easel
from game.arena.play.render.effects import draw_announcement
from game.arena.play.render.foresight import forecast_for
from game.arena.play.render.ground import draw_ground
from game.arena.play.render.health import CLOCK_Y, TEAM_ICONS, draw_clock
from game.arena.play.render.hiding import draw_hiding
from game.arena.play.render.merging import draw_merging
from game.arena.play.render.split import draw_split, half_of
from game.arena.play.render.table import told_in
from game.arena.play.stance import Stance, stances
from game.arena.play.telling import ending_of, phase_name, side_name
from game.arena.play.world import the
from game.arena.rules.events import Shown
from game.arena.rules.hexes import CELLS
from game.arena.rules.state import Stage
from game.shell import widgets
from game.shell.app import STEP
from game.shell.bindings import Button
from game.shell.colours import GOLD, IVORY, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, around
from game.shell.widgets import hint
from game.shell.window import STAGE

_MIDDLE = STAGE[0] / 2


def draw_frame(easel: Easel, context: Context, *, live: bool) -> None:
    """Under another scene it is not `live`, and shows no buttons, since they would not work."""
    seats = stances()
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
    elif context.split:
        (draw_one_board if the(Table).merging else draw_split)(easel, context, seats, live=live)
        draw_merging(easel)
    else:
        draw_one_board(easel, context, seats, live=live)
    _prepare_a_cell(easel, context)


def _prepare_a_cell(easel: Easel, context: Context) -> None:
    """A new look of a tile takes milliseconds to make, so those that are to come are made in quiet frames."""
    table, cell, shown = the(Table), round(easel.seconds / STEP) % len(CELLS), easel
    if context.split:
        shown, other = (easel, half_of(easel, 0)) if table.merging else (half_of(easel, 0), easel)
        prepare(other, table.view, cell)
    unheard = context.match.events[the(Playback).heard :]
    if coming := next((event for event in unheard if isinstance(event, Shown)), None):
        prepare(shown, coming.view, cell)


def draw_one_board(easel: Easel, context: Context, seats: list[Stance], *, live: bool) -> None:
    table = the(Table)
    told = told_in(draw_ground(easel, seats), context)
    widgets.shade_foot(easel.viewport, 975)
    speaker = _speaker(seats)
    if len(seats) == 2:
        draw_duel_panels(easel, seats, told)
    else:
        _draw_team_panels(easel, context, seats, speaker, told)
    draw_heading(easel, len(seats))
    if context.timer and table.view.actor is not None and not (table.in_battle and table.view.decision is None):
        draw_clock(easel, context.timer, 1390, CLOCK_Y + 10, PLAYERS[table.view.actor])
    draw_announcement(easel, around(_MIDDLE, CLOCK_Y - 8, 560, 80))
    if live and table.view.actor is not None:
        draw_prompt(easel, speaker)
    _draw_buttons(easel, context, speaker, live=live)
    for stance in seats:
        draw_compass(easel, stance)


def _draw_team_panels(
    easel: Easel, context: Context, seats: list[Stance], speaker: Stance, told: list[Line] | None
) -> None:
    """The speaker's prompt and buttons are under the board. In a Battle all are, and the log takes their place."""
    watching = the(Table).in_battle and the(Playback).busy
    for team, left in enumerate((30, 1470)):
        teams.draw_team(easel, team, side_name(team, context.seating), FRect(left, 24, 420, 84), forecast_for(None))
        for row, stance in enumerate(seats[team::2]):
            is_quiet = stance is speaker or (told and (team, row) == (1, 0))
            quiet = replace(stance, guide=replace(stance.guide, device=None)) if is_quiet else stance
            column = FRect(left, 122 + 430 * row, 420, teams.COLUMN_HEIGHT)
            teams.draw_column(easel, quiet, column, ceiling=column.top - 20 if row else 112)
    if watching or told:
        cards.draw_log(easel, FRect(1470, 412, 420, 272), told)


def _speaker(seats: list[Stance]) -> Stance:
    """Whose prompt and buttons the one board shows: the acting person's, or else some waiting person's."""
    return min(seats, key=lambda s: (s.choices.role is not Role.ACT, not s.guide.visible, not s.guide.holder))


def draw_heading(easel: Easel, seat_count: int) -> None:
    """Over the board: a Battle's phase, or else the turn order or the last round. It waits for grand news."""
    table = the(Table)
    if table.view.actor is None or any(news.grand for _entity, news in esper.get_component(Announcement)):
        return
    if seat_count > 2 and not table.in_battle:
        teams.draw_order(easel, _MIDDLE, CLOCK_Y - 8, gap=10)
    elif name := phase_name(table.phase) if table.in_battle else ending_of(table.view):
        area = around(_MIDDLE, CLOCK_Y - 8, easel.viewport.width_of(name, 40, Face.TITLE) + 90, 68)
        widgets.panel(easel.viewport, area, GOLD, "#701820")
        easel.viewport.text(name, *area.center, 40, GOLD, face=Face.TITLE, align=CENTRE)


def draw_prompt(easel: Easel, speaker: Stance) -> None:
    viewport, table, playback = easel.viewport, the(Table), the(Playback)
    seat = speaker.seat if speaker.guide.refused else table.view.actor
    text, ink = speaker.guide.prompt, WARNING if speaker.guide.refused else IVORY
    if table.in_battle and playback.busy:
        waiting = [team for team, done in playback.holds.items() if done < 1]
        if len(waiting) == len(playback.holds) or not waiting:
            return
        text, ink, seat = _("To skip, the other team must hold too"), MUTED, None
    width = min(880, viewport.width_of(text, 38 * viewport.lens))
    area = around(_MIDDLE, 975, 20 * round(width / 20) + 130, 58)
    colour = GOLD if seat is None else PLAYERS[seat]
    widgets.panel(viewport, area, WARNING if speaker.guide.refused else colour, colour)
    if seat is None:
        easel.icon(TEAM_ICONS[max(playback.holds, key=playback.holds.__getitem__)], area.left + 42, 975, 40)
    else:
        widgets.shield(viewport, seat, area.left + 42, 974, 0.8)
    viewport.text(text, area.centerx + 24, 975, 38, ink, align=CENTRE, within=width + 4)


def _draw_buttons(easel: Easel, context: Context, speaker: Stance, *, live: bool) -> None:
    if live:
        shown = [*speaker.guide.hints, hint(_("Menu"), Button.MENU)]
        widgets.hints(easel.viewport, speaker.guide.device or context.app.device, shown)
