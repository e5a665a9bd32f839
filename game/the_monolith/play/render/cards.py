"""Whole cards, large enough to be read from a sofa."""

from pygame import FRect

from game.core.i18n import _
from game.shell.draw.colours import INK, IVORY, MUTED, mix
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE
from game.shell.ui import widgets
from game.the_monolith.play.render.draw_context import DIVINATION, DrawContext
from game.the_monolith.play.text.cards import effect_text, epithet, timing_text
from game.the_monolith.rules.cards import Card, Deck

CARD_SIZE = (352, 560)
_FOOT = 56
"""Left free, for what an objective would score."""
_TEXT_SIZES = (38, 32, 27)
_EDGES = {Deck.DIVINATION: DIVINATION, Deck.OBJECTIVE: "#a8e060", Deck.EVENT: "#ff86b0", None: IVORY}


def card_icon(card: Card) -> str:
    return f"{'cards' if card.deck else 'shamans'}/{card.id}"


def draw_card(draw: DrawContext, card: Card, area: FRect) -> None:
    viewport = draw.viewport
    edge = _EDGES[card.deck]
    room = area.width - 28
    widgets.panel(viewport, area, edge, mix(INK, edge, 0.4))
    draw.icon(card_icon(card), area.centerx, area.top + 86, 140)
    for pip in range(card.rating):
        draw.dot(area.right - 28, area.top + 30 + 26 * pip, edge, 8)
    if card.set_up:
        pools = (("icons/heart", card.set_up.hearts), ("icons/anger", card.set_up.anger))
        warriors = (("buildings/stronghold", card.set_up.stronghold), ("buildings/monolith", card.set_up.monolith))
        for x, counts in ((area.left + 32, pools), (area.right - 76, warriors)):
            for row, (icon, count) in enumerate(counts):
                draw.icon(icon, x, area.top + 56 + 56 * row, 40)
                viewport.text(str(count), x + 22, area.top + 56 + 56 * row, 32, face=Face.TITLE)
    y = area.top + 184
    viewport.text(_(card.name), area.centerx, y, 38, edge, align=CENTRE, within=room)
    timing = viewport.wrap(timing_text(card), 26, room)
    for line in (*filter(None, [epithet(card)]), *timing):
        y += 32
        viewport.text(line, area.centerx, y + 6, 26, MUTED, align=CENTRE)
    y += 22
    fitting = (size for size in _TEXT_SIZES if _fits(draw, effect_text(card), size, room, area.bottom - _FOOT - y))
    size = next(fitting, _TEXT_SIZES[-1])
    for line in viewport.wrap(effect_text(card), size, room):
        y += size + 6
        viewport.text(line, area.centerx, y, size, align=CENTRE)


def _fits(draw: DrawContext, text: str, size: int, width: float, height: float) -> bool:
    lines = draw.viewport.wrap(text, size, width)
    return (size + 6) * len(lines) <= height and all(draw.viewport.width_of(line, size) <= width for line in lines)


def draw_card_back(draw: DrawContext, area: FRect) -> None:
    edge = _EDGES[Deck.OBJECTIVE]
    widgets.panel(draw.viewport, area, edge, mix(INK, edge, 0.3))
    draw.icon("icons/objective", *area.center, 220)
