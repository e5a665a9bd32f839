"""The SVG of plates, slots and the outlines of spaces."""

from functools import cache

from game.core.rules import Seat
from game.shell.draw import svg
from game.shell.draw.colours import INK, IVORY, WHITE, mix
from game.the_monolith.play.layout import HEXAGON
from game.the_monolith.play.render.draw_context import BLOOD, SEATS

HEXAGON_SIZE = (316, 236)
PLATE_HEIGHT = 64
SLOT = svg.path(svg.circle(15), "#16121c", IVORY, 2.5, opacity=0.85)
SHADE = svg.path(svg.polygon(HEXAGON), INK, opacity=0.6)


def _inset(by: float) -> str:
    return svg.polygon((x * (138 - by) / 138, y * (99 - by * 1.04) / 99) for x, y in HEXAGON)


@cache
def control(seat: Seat) -> str:
    """Colour the space that a seat controls."""
    colour = SEATS[seat]
    return svg.path(_inset(8), colour, opacity=0.3) + svg.path(_inset(9), stroke=colour, width=8)


@cache
def shared_control(seat: Seat) -> str:
    return svg.path(_inset(18), stroke=SEATS[seat], width=7, dash="18 14")


@cache
def cursor(seat: Seat) -> str:
    """Frame a space from outside, so that the colour of its control still shows."""
    studs = (svg.inked(svg.circle(9, x * 1.04, y * 1.06), SEATS[seat], 6) for x, y in HEXAGON)
    return svg.line(_inset(-4), WHITE, 9) + "".join(studs)


@cache
def inspecting_cursor(seat: Seat) -> str:
    return svg.line(_inset(-3), SEATS[seat], 7, dash="26 22")


LIT = svg.line(_inset(3), IVORY, 4, dash="3 11")
SPOTLIGHT = svg.glow(_inset(4), WHITE, 22) + svg.path(_inset(4), WHITE, opacity=0.12) + svg.line(_inset(4), WHITE, 6)


@cache
def red_line(across: int, down: int) -> str:
    """Draw the side of a space that faces a neighbour so many columns and rows away."""
    side = "M0,-57 V57" if not down else f"M-67,{19.5 * across} L67,{-19.5 * across}"
    return svg.path(side, stroke=INK, width=17) + svg.path(side, stroke=BLOOD, width=10)


@cache
def plate(seat: Seat, width: int, *, leads: bool) -> str:
    """Draw the plate for a seat's number of living units. Each seat has a shape of its own."""
    x, y = width / 2 - 3, PLATE_HEIGHT / 2 - 2
    outline = (
        f"M{-x},{-y} H{x} V{y - 12} L0,{y + 4} L{-x},{y - 12}Z",
        f"M{26 - x},{-y} H{x - 26} A26,{y} 0 0 1 {x - 26},{y} H{26 - x} A26,{y} 0 0 1 {26 - x},{-y}Z",
        f"M{-x},{-y} H{x} V{y} H{-x}Z",
        f"M{-x - 2},0 L{12 - x},{-y} H{x - 12} L{x + 2},0 L{x - 12},{y} H{12 - x}Z",
    )[seat]
    rim = (
        svg.path(outline, INK, INK, 13) + svg.path(outline, WHITE, WHITE, 8)
        if leads
        else svg.path(outline, INK, INK, 7)
    )
    shading = svg.gradient("shade", (mix(SEATS[seat], WHITE, 0.25), 1), (SEATS[seat], 1), (SEATS[seat], 1))
    return shading + rim + svg.path(outline, "url(#shade)")


@cache
def grave(seat: Seat, width: int) -> str:
    """Draw the plate for a seat's dead."""
    outline = svg.chamfered(width - 4, 34, 7)
    return svg.path(outline, INK, INK, 5) + svg.path(outline, mix(INK, SEATS[seat], 0.22), SEATS[seat], 4)


@cache
def medal(colour: str, radius: int, ground: str = "#1c1828") -> str:
    """Draw the ground of a small icon."""
    return svg.path(svg.circle(radius), INK, INK, 6) + svg.path(svg.circle(radius), ground, colour, 3)


STRUCK_OUT = svg.line("M-14,14 L14,-14", BLOOD, 5)
