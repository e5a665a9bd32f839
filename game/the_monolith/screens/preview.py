"""A position on the card of a file in a list."""

from collections.abc import Sequence

from pygame import FRect

from game.session.session import Session
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, INK, TRACK
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport
from game.the_monolith.play.layout import HEXAGON, Layout
from game.the_monolith.play.render.draw_context import SEATS
from game.the_monolith.play.render.panels import draw_seat_sign
from game.the_monolith.play.render.shapes import HEXAGON_SIZE
from game.the_monolith.rules.board import SpaceKind
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import majority
from game.the_monolith.screens.context import draw_context

_FLOORS = {seat: svg.path(svg.polygon(HEXAGON), colour, INK, 14) for seat, colour in (*enumerate(SEATS), (None, TRACK))}
_SMALLEST_ZOOM_FOR_NUMBERS = 0.3


def draw_preview(viewport: Viewport, session: Session, view: State, names: Sequence[str], card: FRect) -> None:
    """Draw who controls each space with how many, and beneath it each seat's favor."""
    draw = draw_context(session, viewport)
    layout = Layout(view.board, FRect(card.left + 24, card.top + 30, card.width - 48, 460))
    for space in view.board.spaces.values():
        x, y = layout.spaces[space.id]
        seat = majority(view, space.id)
        viewport.shape(_FLOORS[seat], HEXAGON_SIZE, x, y, layout.zoom)
        if seat is not None and layout.zoom > _SMALLEST_ZOOM_FOR_NUMBERS:
            viewport.text(str(view.factions[seat].living_units(space.id)), x, y, 38, INK, face=Face.TITLE, align=CENTRE)
        elif seat is None and space.kind is not SpaceKind.PLAIN:
            draw.icon(f"buildings/{space.kind}", x, y, 120 * layout.zoom, space.seat)
    for seat, faction in enumerate(view.factions):
        y = card.top + 610 + 60 * seat
        draw_seat_sign(draw, seat, card.left + 60, y)
        viewport.text(names[seat], card.left + 100, y, 34, within=card.width - 260)
        viewport.text(str(faction.favor), card.right - 84, y, 40, GOLD, face=Face.TITLE, align=RIGHT)
        draw.icon("icons/favor", card.right - 54, y, 40)
