"""Drawing how a match ended: the winners, the awards and each seat's figures."""

from collections.abc import Sequence

from pygame import FRect

from game.core.places import seats_by_place
from game.core.rules import Seat
from game.session.displays import MatchDisplay
from game.session.match_setup import Award, MatchResult
from game.session.session import Session
from game.shell.draw.colours import EDGE, GOLD, HEADER_TINT, IVORY, MUTED, PLAYERS
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport, around
from game.shell.ui import widgets

_FIGURES = FRect(30, 498, 894, 428)
_ROW = 88
_COLUMNS_LEFT = 408
_COLUMNS_WIDTH = 468
_AWARD_PITCH = 626


def draw_headline(viewport: Viewport, result: MatchResult) -> None:
    area = around(MIDDLE_X, 126, 1500, 180)
    widgets.panel(viewport, area, GOLD, HEADER_TINT)
    widgets.heading(viewport, result.headline, area.top + 68, 80, within=area.width - 80)
    viewport.text(result.detail, MIDDLE_X, area.top + 140, 38, align=CENTRE)


def draw_awards(viewport: Viewport, session: Session, awards: Sequence[Award]) -> None:
    for place, award in enumerate(awards):
        area = around(MIDDLE_X + _AWARD_PITCH * (place - (len(awards) - 1) / 2), 357, _AWARD_PITCH - 18, 226)
        left = area.left + 150
        room = area.width - 170
        widgets.seat_panel(viewport, area, award.seats[0])
        session.screens.draw_icon(viewport, award.icon, area.left + 78, area.top + 88, 104)
        viewport.text(award.title, left, area.top + 54, 44, GOLD, face=Face.TITLE, within=room)
        names = " & ".join(map(session.seating.name, award.seats))
        viewport.text(names, left, area.top + 118, 48, PLAYERS[award.seats[0]], within=room)
        viewport.text(award.detail, area.centerx, area.bottom - 40, 32, align=CENTRE, within=area.width - 40)


def draw_figures(viewport: Viewport, session: Session, display: MatchDisplay, result: MatchResult) -> None:
    seating = session.seating
    widgets.panel(viewport, _FIGURES)
    for column, heading in enumerate(result.figures):
        x = _column_x(result, column)
        lines = viewport.wrap(heading, 26, _COLUMNS_WIDTH / len(result.figures) - 8)
        for row, line in enumerate(lines):
            viewport.text(line, x, _FIGURES.top + 38 + 28 * (row - (len(lines) - 1) / 2), 26, MUTED, align=CENTRE)
    teams = sorted(seating.teams, key=lambda seats: seating.team_of(seats[0]) != result.winner)
    by_points = seats_by_place(session.screens.points_of(display.match.view()), result.winner)
    for row, seat in enumerate(by_points or [seat for seats in teams for seat in seats]):
        area = FRect(_FIGURES.left + 16, _FIGURES.top + 70 + _ROW * row, _FIGURES.width - 32, _ROW - 8)
        _draw_player(viewport, session, display, result, seat, area)


def _column_x(result: MatchResult, column: int) -> float:
    return _FIGURES.left + _COLUMNS_LEFT + _COLUMNS_WIDTH * (column + 0.5) / len(result.figures)


def _draw_player(
    viewport: Viewport, session: Session, display: MatchDisplay, result: MatchResult, seat: Seat, area: FRect
) -> None:
    has_won = session.seating.team_of(seat) == result.winner
    y = area.centery
    widgets.chip(viewport, area, None, GOLD if has_won else EDGE)
    widgets.shield(viewport, seat, area.left + 36, y)
    viewport.text(session.seating.name(seat), area.left + 146, y - 15, 34, GOLD if has_won else IVORY, within=270)
    display.draw_faction(viewport, seat, FRect(area.left + 74, area.top, 342, area.height))
    for column, figures in enumerate(result.figures.values()):
        x = _column_x(result, column)
        viewport.text(str(figures[seat]), x, y, 42, face=Face.TITLE, align=CENTRE)
