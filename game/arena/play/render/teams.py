"""The compact panels that team games and split screen use."""

from functools import partial

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.play.components import Table
from game.arena.play.cursors import Role
from game.arena.play.render import cards, hands
from game.arena.play.render.easel import Easel
from game.arena.play.render.foresight import draw_forecast_strip, forecast_for
from game.arena.play.render.health import TEAM_COLOURS, TEAM_ICONS, draw_bar, health_colour
from game.arena.play.render.table import look_among
from game.arena.play.seating import soonest_first
from game.arena.play.stance import Stance, stances
from game.arena.play.systems.scoring import score_of
from game.arena.play.telling import ending_of
from game.arena.play.world import the
from game.arena.rules.forecast import Forecast
from game.arena.rules.tiles import Team, team_of
from game.shell import widgets
from game.shell.colours import FAINT, GOLD, INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE, SMALLEST_TEXT

COLUMN_HEIGHT = 404
_CARD, _PANEL = 132, 140


def draw_team(easel: Easel, team: Team, name: str, area: FRect, forecast: Forecast | None) -> None:
    viewport, score, colour = easel.viewport, score_of(team), TEAM_COLOURS[team]
    widgets.panel(viewport, area, colour)
    easel.icon(TEAM_ICONS[team], area.left + 42, area.centery, 56)
    viewport.text(name, area.left + 80, area.top + 27, 29, face=Face.TITLE, within=area.width - 180)
    draw_bar(easel, score, FRect(area.left + 82, area.bottom - 33, area.width - 186, 19), colour, forecast)
    viewport.text(
        str(score.health),
        area.right - 54,
        area.centery,
        58,
        health_colour(score, forecast),
        face=Face.TITLE,
        align=CENTRE,
    )


def draw_order(easel: Easel, x: float, y: float, *, gap: float) -> None:
    """Who is on, with which device, and who comes next, either side of a gap for the clock; and how near the end is."""
    view, viewport = the(Table).view, easel.viewport
    seats = soonest_first(view)
    if view.waiting is not None:
        seats = [seat for seat in seats if seat == view.actor or seat in view.waiting]
    guide, left, right = stances()[seats[0]].guide, x - gap / 2 - 200, x + gap / 2 + 200
    widgets.panel(viewport, FRect(left, y - 32, right - left, 64), WARNING if view.last_round else FAINT)
    widgets.chip(viewport, FRect(left + 10, y - 24, 184, 48), PLAYERS[seats[0]])
    widgets.shield(viewport, seats[0], left + 36, y - 1, 0.8)
    holder = (
        guide.device.label if guide.holder and guide.device and not guide.has_own_pad else guide.level or guide.name
    )
    viewport.text(holder, left + 124, y, 28, INK, align=CENTRE, within=128)
    if ending := ending_of(view):
        notice = FRect(x - 498, y - 26, 226, 52)
        widgets.panel(viewport, notice, WARNING, "#c02030")
        viewport.text(ending, *notice.center, 30, GOLD, align=CENTRE, within=notice.width - 20)
    if view.last_round:
        easel.icon("battle-start", right - 32 - 40 * (3 - min(3, len(seats))), y, 40)
    if len(seats) + view.last_round <= 4:
        viewport.text(_("then"), right - 196, y, 26, MUTED, within=54)
    for n, seat in enumerate(seats[1:]):
        widgets.shield(viewport, seat, right - 112 - 40 * (len(seats) + view.last_round > 4) + 40 * n, y - 1, 0.8)


def draw_columns(easel: Easel, seats: list[Stance], team: Team, area: FRect) -> None:
    """A viewport's forecast, and its seats side by side. The log takes the place of a card that is absent."""
    if look_among(seats) is None:
        easel.viewport.recall(("strip", team), forecast_for(team), partial(draw_forecast_strip, easel, team))
    width = area.width / len(seats)
    columns = [FRect(area.left + width * n, area.top, width - 10, area.height) for n in range(len(seats))]
    free = [column for stance, column in zip(seats, columns, strict=True) if not draw_column(easel, stance, column)]
    if free:
        cards.draw_brief_log(easel, FRect(free[-1].topleft, (free[-1].width, _CARD)))


def draw_column(easel: Easel, stance: Stance, area: FRect, ceiling: float = 8) -> bool:
    """From the top: the inspect card, the hand, the prompt and the buttons. False if the card's place is empty.

    A menu may rise above the area, as far as the ceiling.
    """
    table, allies = the(Table), stances()[team_of(stance.seat) :: 2]
    # An ally points into this hand as it suggests, and may mark a discard.
    advice = [ally.stamp if ally.choices.role is Role.SUGGEST else ally.advice.moves for ally in allies]
    key = area, table.view, table.in_battle, stance.stamp, advice
    return easel.viewport.recall(("column", stance.seat), key, partial(_draw_column, easel, stance, area, ceiling))


def _draw_column(easel: Easel, stance: Stance, area: FRect, ceiling: float) -> bool:
    panel = FRect(area.left, area.top + _CARD + 8, area.width, _PANEL)
    _draw_seat(easel, stance, panel)
    _draw_guidance(easel, stance, FRect(area.left, panel.bottom, area.width, area.bottom - panel.bottom))
    if cards.has_menu(stance):
        # The acting seat must see its hand. A waiting seat's menu covers that, so that its ally can see the board.
        acting = stance.choices.role is Role.ACT
        height = cards.menu_height(stance) if acting else max(cards.menu_height(stance), _PANEL)
        top = max(ceiling, (panel.top - 8 if acting else panel.bottom) - height)
        # It covers no prompt. A seat without a device here has its prompt under the board.
        height = min(height, (panel.bottom if stance.guide.device else area.bottom) - top)
        cards.draw_menu(easel, stance, FRect(area.left, top, area.width, height))
        return True
    if subject := cards.subject_of(stance):
        cards.draw_brief_card(easel, subject, FRect(area.left, area.top, area.width, _CARD), stance.seat)
    return subject is not None


def _draw_guidance(easel: Easel, stance: Stance, area: FRect) -> None:
    """The prompt, and the buttons in the room that it leaves."""
    viewport, guide, room = easel.viewport, stance.guide, area.width - 8
    if not guide.visible or guide.device is None:
        return
    ink = WARNING if guide.refused else PLAYERS[stance.seat] if stance.choices.role is Role.ACT else IVORY
    if viewport.width_of(guide.prompt, SMALLEST_TEXT) <= room:
        viewport.text(guide.prompt, area.centerx, area.top + 24, 30, ink, align=CENTRE, within=room)
        taken = 44
    else:
        # A refusal needs no buttons, so it has their room as well.
        most, largest = (3, round(30 * viewport.lens)) if guide.refused else (2, 28)
        for size in range(largest, SMALLEST_TEXT - 1, -2):
            if len(lines := viewport.wrap(guide.prompt, size, room)) <= most:
                break
        pitch = size + 2 if guide.refused else 26
        for n, line in enumerate(lines[:most]):
            viewport.text(line, area.centerx, area.top + 0.75 * pitch + pitch * n, size, ink, align=CENTRE)
        if guide.refused:
            return
        taken = 58
    # Margins keep two seats' buttons from reading as one row.
    buttons = FRect(area.left + 14, area.top + taken, area.width - 28, area.height - taken)
    widgets.hints(viewport, guide.device, guide.hints, buttons, SMALLEST_TEXT)


def _draw_seat(easel: Easel, stance: Stance, area: FRect) -> None:
    viewport, table, seat = easel.viewport, the(Table), stance.seat
    view = table.view
    acting = view.actor == seat and (not table.in_battle or view.decision)
    widgets.panel(viewport, area, PLAYERS[seat] if acting else FAINT, palette(view.options.factions[seat].id).face)
    y = area.top + 26
    widgets.shield(viewport, seat, area.left + 30, y, 0.8)
    hands.draw_stack(easel, stance, area.right - 74, y, 28)
    room = area.width - (160 if stance.guide.level else 290)
    end = viewport.text(stance.guide.name, area.left + 56, y, 28, PLAYERS[seat] if acting else IVORY, within=room)
    if not (stance.hand_seat == seat and hands.draw_end_turn(easel, stance, FRect(area.right - 230, y - 17, 134, 34))):
        viewport.text(
            "" if stance.guide.has_own_pad else stance.guide.holder,
            end + 12,
            y,
            26,
            MUTED,
            within=area.right - 108 - end,
        )
    count = view.options.hand_limit
    pitch = min(120, (area.width - 20) / count)
    places = [(area.centerx + pitch * (n - (count - 1) / 2), area.top + 94) for n in range(count)]
    hands.draw_hand(easel, stance, places, min(42, pitch / 1.9))
