"""Makes the pictures of a match ahead of need."""

from collections.abc import Iterator

from game.session.session import Session
from game.shell.draw.text import warm_up_font
from game.shell.draw.viewport import Viewport
from game.shell.draw.warm_up import warm_up_drawing
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.play.render import shapes
from game.the_monolith.play.render.announcements import TURNS, draw_open_tower, tumbling_heart
from game.the_monolith.play.render.draw_context import SEATS, DrawContext
from game.the_monolith.screens.context import draw_context

_TEXT_SIZES = (26, 27, 28, 30, 32, 34, 38, 42, 48)


def warm_up_game(session: Session, viewport: Viewport) -> Iterator[None]:
    yield from warm_up_drawing(viewport, lambda part: _draw_portraits(draw_context(session, part)))
    for size in _TEXT_SIZES:
        warm_up_font(viewport.px(size))
        yield
    yield from warm_up_drawing(viewport, lambda part: _draw_all(draw_context(session, part)))


def _draw_portraits(draw: DrawContext) -> None:
    for shaman in (*built_in_cards().shamans, "fallback"):
        draw.icon(f"shamans/{shaman}", 0, 0, 78)


def _draw_all(draw: DrawContext) -> None:
    viewport = draw.viewport
    draw.ground()
    for shape in (shapes.LIT, shapes.SHADE, shapes.SPOTLIGHT):
        viewport.shape(shape, shapes.HEXAGON_SIZE, 0, 0)
    for seat in range(len(SEATS)):
        for shape in (shapes.control(seat), shapes.cursor(seat), shapes.inspecting_cursor(seat)):
            viewport.shape(shape, shapes.HEXAGON_SIZE, 0, 0)
        for turn in range(TURNS):
            viewport.picture(tumbling_heart(draw, seat, turn), 0, 0)
    draw_open_tower(draw)
