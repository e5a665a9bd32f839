"""The divination row at the left, and the tower or the action board at the right."""

from collections.abc import Sequence

from pygame import FRect

from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import EDGE, EMPTY_SLOT, FAINT, INK, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.the_monolith.play.components.pieces import Area, Arrived, Kind
from game.the_monolith.play.layout import Layout
from game.the_monolith.play.render import shapes
from game.the_monolith.play.render.draw_context import DIVINATION, SEATS, DrawContext
from game.the_monolith.play.render.panels import draw_seat_sign
from game.the_monolith.play.targets import ButtonTarget, CardTarget, ZoneTarget
from game.the_monolith.play.text.moves import verb_name, zone_name
from game.the_monolith.rules.events import FavorSource, Scored
from game.the_monolith.rules.moves import Verb, Zone
from game.the_monolith.rules.state import Phase, State

_FORECAST_ROWS = (
    ("buildings/temple", (FavorSource.TEMPLES,)),
    ("icons/boast", (FavorSource.BOASTS,)),
    ("icons/divination", (FavorSource.DIVINATION, FavorSource.SHAMAN, FavorSource.EVENT)),
)


def draw_hearts(draw: DrawContext, seat: Seat, count: int, x: float, y: float, zoom: float = 0.62) -> None:
    """Draw a seat's number of hearts on its own plate."""
    draw.viewport.shape(shapes.plate(seat, 64, leads=False), (80, shapes.PLATE_HEIGHT + 22), x, y, zoom)
    size = max(28, zoom * (52 if count < 10 else 42))
    draw.viewport.text(str(count), x, y - 1, size, INK, face=Face.TITLE, align=CENTRE)


def draw_row(draw: DrawContext, layout: Layout, view: State, arrived: Arrived) -> None:
    viewport = draw.viewport
    widgets.panel(viewport, layout.row, FAINT)
    if not view.row:
        draw.icon("icons/divination", *layout.row.center, 90, opacity=0.3)
    for index, offer in enumerate(view.row):
        area = layout.offer_area(index, len(view.row))
        widgets.chip(viewport, area, None, EDGE)
        viewport.hotspot(area, CardTarget(offer.card))
        viewport.text(_(offer.card.name), area.centerx, area.top + 16, 27, align=CENTRE, within=area.width - 6)
        y = area.top + 28 + (area.height - 28) / 2
        draw.icon(f"cards/{offer.card.id}", area.left + 30, y, min(50, area.height - 30))
        bids = [(arrived.count(Kind.HEART, seat, Area.BID, offer.card.id), seat) for seat in view.seats]
        bids = sorted((bid for bid in bids if bid[0]), reverse=True)
        for place, (count, seat) in enumerate(bids):
            x = area.left + 82 + 46 * place
            draw.icon("icons/heart", x, y + 2, 52, seat)
            viewport.text(str(count), x, y - 2, 28, INK, face=Face.TITLE, align=CENTRE)
        for pip in range(0 if bids else offer.card.rating):
            draw.dot(area.left + 80 + 24 * pip, y, DIVINATION, 7)


def draw_closed_tower(draw: DrawContext, layout: Layout, view: State, arrived: Arrived) -> None:
    viewport = draw.viewport
    area = layout.action_board
    widgets.panel(viewport, area, FAINT)
    viewport.hotspot(area, ButtonTarget.COMMIT)
    draw.icon("buildings/monolith", area.centerx, area.top + (area.height - 110) / 2 + 6, area.height - 130)
    if view.phase is not Phase.ORDER:
        return
    for seat in view.seats:
        x = area.centerx + 58 * (seat - (len(view.seats) - 1) / 2)
        if view.factions[seat].committed:
            draw_hearts(draw, seat, arrived.count(Kind.HEART, seat, Area.TOWER), x, area.bottom - 84, 0.76)
        else:
            draw.icon("icons/heart", x, area.bottom - 84, 34, seat, 0.3)
    widgets.chip(viewport, around(area.centerx, area.bottom - 30, area.width - 16, 42), None, EDGE)
    viewport.text(verb_name(Verb.COMMIT), area.centerx, area.bottom - 30, 30, align=CENTRE, within=area.width - 30)


def draw_action_board(draw: DrawContext, layout: Layout, view: State, arrived: Arrived, acting: Seat | None) -> None:
    viewport = draw.viewport
    widgets.panel(viewport, layout.action_board, FAINT)
    for zone in Zone:
        _draw_zone(draw, layout.zone_area(zone), zone, view, arrived, acting)
    area = layout.relent_area
    widgets.chip(viewport, area, None, EDGE)
    viewport.hotspot(area, ButtonTarget.RELENT)
    viewport.text(verb_name(Verb.RELENT), *area.center, 27, MUTED, align=CENTRE, within=area.width - 10)


def _draw_zone(draw: DrawContext, area: FRect, zone: Zone, view: State, arrived: Arrived, acting: Seat | None) -> None:
    viewport = draw.viewport
    widgets.chip(viewport, area, None, EDGE)
    viewport.hotspot(area, ZoneTarget(zone))
    draw.icon(f"icons/{zone}", area.left + 24, area.top + 20, 36)
    viewport.text(zone_name(zone), area.left + 48, area.top + 19, 28, within=area.width - 54)
    for seat in view.seats:
        x, y = area.centerx + 59 * (seat - (len(view.seats) - 1) / 2), area.top + 34 + (area.height - 34) / 2
        if count := arrived.count(Kind.HEART, seat, Area.ZONE, zone):
            draw_hearts(draw, seat, count, x, y, 0.8 if seat == acting and area.height > 90 else 0.6)
        else:
            draw.icon("icons/heart", x, y, 22, seat, 0.25)


def draw_forecast(draw: DrawContext, layout: Layout, seats: range, forecast: Sequence[Scored]) -> None:
    """Draw what each seat would score for its Temples, its boasts and its cards."""
    viewport = draw.viewport
    area = layout.row
    widgets.panel(viewport, area, FAINT)
    viewport.text(_("Forecast"), area.centerx, area.top + 26, 30, MUTED, align=CENTRE, within=area.width - 20)
    pitch = (area.height - 106) / len(_FORECAST_ROWS)
    for seat in seats:
        draw_seat_sign(draw, seat, area.left + 82 + 48 * seat, area.top + 76)
    for row, (icon, sources) in enumerate(_FORECAST_ROWS):
        y = area.top + 102 + pitch * (row + 0.5)
        draw.icon(icon, area.left + 32, y, 48)
        for seat in seats:
            favor = sum(scored.favor for scored in forecast if scored.seat == seat and scored.source in sources)
            ink = SEATS[seat] if favor else EMPTY_SLOT
            size = 40 if favor < 10 else 32
            viewport.text(str(favor), area.left + 82 + 48 * seat, y, size, ink, face=Face.TITLE, align=CENTRE)
