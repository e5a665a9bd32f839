"""The bar above the map: the Day, the phase, the turn order and the clock."""

from pygame import FRect

from game.core.i18n import _
from game.core.rules import Seat
from game.core.words import minutes_and_seconds
from game.shell.draw.colours import FAINT, GOLD, IVORY, MUTED, SUCCESS, WARNING, WHITE
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.the_monolith.play.components.pieces import Area, Arrived, Kind
from game.the_monolith.play.layout import TOP_BAR_Y
from game.the_monolith.play.render.draw_context import DrawContext
from game.the_monolith.play.render.panels import draw_seat_sign
from game.the_monolith.play.text.captions import phase_name
from game.the_monolith.rules.state import DAYS, Phase, State

_BAR = FRect(276, 7, 1368, 52)
_SEAT_PITCH = 112
_URGENT_SECONDS = 10


def draw_top_bar(draw: DrawContext, view: State, arrived: Arrived, acting: Seat | None, seconds: int | None) -> None:
    viewport = draw.viewport
    widgets.panel(viewport, _BAR, FAINT)
    day = _("Day {day} of {days}").format(day=view.day, days=view.days)
    viewport.text(day, _BAR.left + 22, TOP_BAR_Y, 32, GOLD, face=Face.TITLE, within=230)
    if view.days != DAYS:
        viewport.text(_("House rule"), _BAR.left + 264, TOP_BAR_Y, 26, MUTED, within=170)
    viewport.text(phase_name(view.phase), 880, TOP_BAR_Y, 34, face=Face.TITLE, align=CENTRE, within=330)
    if seconds is not None:
        ink = WARNING if seconds <= _URGENT_SECONDS else IVORY
        viewport.text(minutes_and_seconds(seconds), 1112, TOP_BAR_Y, 36, ink, face=Face.TITLE, align=CENTRE)
    if view.phase is Phase.SET_UP:
        return
    by_surge = view.phase is Phase.ACTION and view.surge is not None
    for place, seat in enumerate(view.clockwise_from(view.surge or 0) if by_surge else view.turn_order):
        _draw_seat(draw, view, arrived, seat, _BAR.right - _SEAT_PITCH * (len(view.seats) - place) + 24, acting)


def _draw_seat(draw: DrawContext, view: State, arrived: Arrived, seat: Seat, x: float, acting: Seat | None) -> None:
    if seat == acting:
        widgets.chip(draw.viewport, around(x, TOP_BAR_Y, 56, 50), WHITE)
    draw_seat_sign(draw, seat, x, TOP_BAR_Y)
    markers = [kind for kind in (Kind.FIRST, Kind.SURGE) if arrived.count(kind, None, Area.SEAT, seat)]
    for number, kind in enumerate(markers):
        draw.icon(f"icons/{kind}", x + 43 + 26 * number, TOP_BAR_Y, 36)
    if view.phase is Phase.ORDER and view.factions[seat].committed:
        widgets.tick(draw.viewport, x + 16, TOP_BAR_Y + 14, SUCCESS, 0.5)
