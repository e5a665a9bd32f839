"""A seat's panel: its shaman, its favor with the forecast, its pools and its cards."""

from typing import NamedTuple

from pygame import FRect

from game.core.rules import Seat
from game.shell.draw.colours import EDGE, GOLD, INK, IVORY, MUTED, SUCCESS, WARNING, WHITE, mix
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT
from game.shell.ui import widgets
from game.the_monolith.play.layout import Layout
from game.the_monolith.play.render import shapes
from game.the_monolith.play.render.draw_context import SEATS, DrawContext
from game.the_monolith.play.targets import CardTarget, SeatTarget
from game.the_monolith.rules.cards import Card


class Panel(NamedTuple):
    """All that a seat's panel shows."""

    seat: Seat
    name: str
    is_acting: bool
    shaman: Card | None
    shaman_lives: bool
    favor: int
    forecast: int | None
    change: int
    """What the move that is pointed at would add to the forecast."""
    hearts: int
    anger: int
    reserves: int
    divinations: tuple[Card, ...]
    objectives: int
    marks: tuple[Card, ...]


def draw_panel(draw: DrawContext, layout: Layout, panel: Panel) -> None:
    viewport = draw.viewport
    area = layout.panels[panel.seat]
    colour = SEATS[panel.seat]
    widgets.panel(
        viewport, area, WHITE if panel.is_acting else colour, mix(INK, colour, 0.9 if panel.is_acting else 0.4)
    )
    if panel.is_acting:
        draw.outline(area.inflate(4, 4), colour, 6)
    viewport.hotspot(area, SeatTarget(panel.seat))
    draw_seat_sign(draw, panel.seat, area.left + 30, area.top + 29)
    viewport.text(panel.name, area.left + 56, area.top + 29, 32, within=area.width - 62)
    portrait = f"shamans/{panel.shaman.id if panel.shaman else 'fallback'}"
    draw.icon(portrait, area.left + 46, area.top + 92, 78, opacity=1 if panel.shaman_lives else 0.35)
    if not panel.shaman_lives:
        draw.icon("icons/skull", area.left + 46, area.top + 92, 44)
    for number, card in enumerate(panel.marks):
        viewport.shape(shapes.medal(GOLD, 15), (38, 38), area.left + 18 + 26 * number, area.top + 118)
        draw.icon(f"cards/{card.id}", area.left + 18 + 26 * number, area.top + 118, 28)
    _draw_favor(draw, panel, area)
    pools = (("heart", panel.hearts, IVORY), ("anger", panel.anger, IVORY), ("warrior", panel.reserves, MUTED))
    for (icon, count, ink), x in zip(pools, (28, 116, 194), strict=True):
        draw.icon(f"icons/{icon}", area.left + x, area.top + 154, 40 if ink is IVORY else 32, panel.seat)
        viewport.text(str(count), area.left + x + 19, area.top + 154, 38 if ink is IVORY else 30, ink, face=Face.TITLE)
    _draw_cards(draw, layout, panel)


def draw_seat_sign(draw: DrawContext, seat: Seat, x: float, y: float) -> None:
    """Draw a seat's number on the shape and in the colour that its units have on the map."""
    draw.viewport.shape(shapes.plate(seat, 64, leads=False), (80, shapes.PLATE_HEIGHT + 22), x, y, 0.62)
    draw.viewport.text(str(seat + 1), x, y - 1, 30, INK, face=Face.TITLE, align=CENTRE)


def _draw_favor(draw: DrawContext, panel: Panel, area: FRect) -> None:
    viewport = draw.viewport
    y = area.top + 92
    size = 62 if panel.favor < 100 else 44
    viewport.text(str(panel.favor), area.left + 132, y, size, GOLD, face=Face.TITLE, align=CENTRE)
    if not panel.forecast and not panel.change:
        draw.icon("icons/favor", area.right - 44, y, 46)
        return
    ink = SUCCESS if panel.change > 0 else WARNING if panel.change < 0 else IVORY
    draw.icon("icons/favor", area.right - 44, y - 22, 30)
    viewport.text(f"+{(panel.forecast or 0) + panel.change}", area.right - 44, y + 14, 36, ink, align=CENTRE)


def _draw_cards(draw: DrawContext, layout: Layout, panel: Panel) -> None:
    viewport = draw.viewport
    count = len(panel.divinations) + 1
    for index in range(max(3, len(panel.divinations))):
        area = layout.card_area(panel.seat, index, count)
        widgets.chip(viewport, area.inflate(-4, -4), None, EDGE)
        if index < len(panel.divinations):
            draw.icon(f"cards/{panel.divinations[index].id}", *area.center, 50)
            viewport.hotspot(area, CardTarget(panel.divinations[index]))
    area = layout.card_area(panel.seat, max(3, len(panel.divinations)), count)
    draw.icon("icons/objective", area.centerx - 4, area.centery, 54, opacity=1 if panel.objectives else 0.3)
    if panel.objectives:
        viewport.text(str(panel.objectives), area.right, area.bottom - 12, 32, face=Face.TITLE, align=RIGHT)
