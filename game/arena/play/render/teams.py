"""The compact panels that team games and split screen use."""

from pygame import FRect

from game.arena.art.palette import palette
from game.arena.play.components import Table
from game.arena.play.cursors import Role
from game.arena.play.render import cards, hands
from game.arena.play.render.easel import Easel
from game.arena.play.render.health import TEAM_COLOURS, TEAM_ICONS, draw_bar
from game.arena.play.seating import soonest_first
from game.arena.play.stance import Stance, stances
from game.arena.play.systems.scoring import score_of
from game.arena.play.world import the
from game.arena.rules.forecast import Forecast
from game.arena.rules.tiles import Team
from game.shell import widgets
from game.shell.bindings import Button
from game.shell.colours import FAINT, INK, IVORY, MUTED, PLAYERS, WARNING
from game.shell.i18n import _
from game.shell.text import Face
from game.shell.viewport import CENTRE

COLUMN_HEIGHT = 404
_CARD, _PANEL, _PROMPT = 132, 140, 40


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
        WARNING if score.lost else IVORY,
        face=Face.TITLE,
        align=CENTRE,
    )


def draw_order(easel: Easel, x: float, y: float, *, gap: float) -> None:
    """Who is on now, with which device, and who comes next. They stand either side of a gap for the clock."""
    view, viewport = the(Table).view, easel.viewport
    seats = soonest_first(view)
    if view.waiting is not None:
        seats = [seat for seat in seats if seat == view.actor or seat in view.waiting]
    guide, left, right = stances()[seats[0]].guide, x - gap / 2 - 200, x + gap / 2 + 200
    widgets.panel(viewport, FRect(left, y - 32, right - left, 64), WARNING if view.last_round else FAINT)
    widgets.chip(viewport, FRect(left + 10, y - 24, 184, 48), PLAYERS[seats[0]])
    widgets.shield(viewport, seats[0], left + 36, y - 1, 0.8)
    holder = guide.device.label if guide.holder and guide.device else guide.name
    viewport.text(holder, left + 124, y, 28, INK, align=CENTRE, within=128)
    if view.last_round:
        easel.icon("battle-start", right - 32 - 40 * (3 - min(3, len(seats))), y, 40)
    if len(seats) + view.last_round <= 4:
        viewport.text(_("then"), right - 196, y, 26, MUTED, within=54)
    for n, seat in enumerate(seats[1:]):
        widgets.shield(viewport, seat, right - 112 - 40 * (len(seats) + view.last_round > 4) + 40 * n, y - 1, 0.8)


def draw_column(easel: Easel, stance: Stance, area: FRect) -> None:
    """From the top: the inspect card, the hand, the prompt and the buttons."""
    viewport, guide, colour = easel.viewport, stance.guide, PLAYERS[stance.seat]
    panel = FRect(area.left, area.top + _CARD + 8, area.width, _PANEL)
    acting = stance.choices.role is Role.ACT
    _draw_seat(easel, stance, panel)
    if cards.has_menu(stance):
        # The acting seat must see its hand. A waiting seat's menu covers that, so that its ally can see the board.
        height = cards.menu_height(stance) if acting else max(cards.menu_height(stance), _PANEL)
        top = max(8, (panel.top - 8 if acting else panel.bottom) - height)
        cards.draw_menu(easel, stance, FRect(area.left, top, area.width, height))
    elif subject := cards.subject_of(stance):
        cards.draw_brief_card(easel, subject, FRect(area.left, area.top, area.width, _CARD), stance.seat)
    if guide.visible and guide.device is not None:
        lines = viewport.wrap(guide.prompt, 26, area.width - 12)
        ink = WARNING if guide.refused else colour if acting else IVORY
        for n, line in enumerate(lines[:2]):
            viewport.text(line, area.centerx, panel.bottom + 25 + 26 * n, 30, ink, align=CENTRE, within=area.width - 8)
        # A second line leaves room for one row of buttons, so the way to steer goes unsaid.
        top = panel.bottom + _PROMPT + 4 + 26 * (len(lines) > 1)
        shown = [one for one in guide.hints if len(lines) == 1 or one.buttons != (Button.UP,)]
        if len(lines) == 1 or not guide.refused:
            widgets.hints(
                viewport, guide.device, shown, FRect(area.left + 8, top, area.width - 16, area.bottom - top), 26
            )


def _draw_seat(easel: Easel, stance: Stance, area: FRect) -> None:
    viewport, table, seat = easel.viewport, the(Table), stance.seat
    view = table.view
    acting = view.actor == seat and (not table.in_battle or view.decision)
    widgets.panel(viewport, area, PLAYERS[seat] if acting else FAINT, palette(view.options.factions[seat].id).face)
    y = area.top + 26
    widgets.shield(viewport, seat, area.left + 30, y, 0.8)
    hands.draw_stack(easel, stance, area.right - 74, y, 28)
    end = viewport.text(
        stance.guide.name, area.left + 56, y, 28, PLAYERS[seat] if acting else IVORY, within=area.width - 290
    )
    if not (stance.hand_seat == seat and hands.draw_end_turn(easel, stance, FRect(area.right - 230, y - 17, 134, 34))):
        viewport.text(stance.guide.holder, end + 12, y, 26, MUTED, within=area.right - 108 - end)
    count = view.options.hand_limit
    pitch = min(120, (area.width - 20) / count)
    places = [(area.centerx + pitch * (n - (count - 1) / 2), area.top + 94) for n in range(count)]
    hands.draw_hand(easel, stance, places, min(42, pitch / 1.9))
