"""What moves on the map: pieces in flight, trails, kills and favor."""

from game.core.i18n import _
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, WARNING, WHITE
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.lifetime import Lifetime
from game.shell.ui import widgets
from game.shell.world import World
from game.the_monolith.play.components.effects import FavorNumber, Slash, Trail, UsedCard
from game.the_monolith.play.components.pieces import Flight, Piece
from game.the_monolith.play.layout import Layout
from game.the_monolith.play.render import shapes
from game.the_monolith.play.render.arrows import draw_path
from game.the_monolith.play.render.draw_context import BLOOD, SEATS, DrawContext
from game.the_monolith.play.text.captions import source_name

_ARC = 46
_CUT = "M-74,-58 Q10,-14 74,58 Q-14,6 -74,-58Z"
_CUTS = [svg.moved(svg.path(_CUT, WHITE, BLOOD, 7), scale=f"{side},1") for side in (1, -1)]
_RISING = 0.68
"""The share of its life for which a number stands over its space, before it flies to its seat."""


def draw_trails(draw: DrawContext, world: World, layout: Layout) -> None:
    for _entity, trail in sorted(world.get_component(Trail), key=lambda one: one[0]):
        draw_path(draw, [layout.spaces[trail.origin], layout.spaces[trail.destination]], SEATS[trail.seat])


def draw_effects(draw: DrawContext, world: World, layout: Layout) -> None:
    for _entity, (piece, flight) in sorted(world.get_components(Piece, Flight), key=lambda one: one[0]):
        _draw_flight(draw, piece, flight)
    for _entity, (slash, lifetime) in world.get_components(Slash, Lifetime):
        x, y = layout.spaces[slash.killed.space]
        for cut in _CUTS[: 2 if lifetime.share > 0.2 else 1]:
            draw.viewport.shape(cut, (170, 140), x, y, 1.4 if slash.killed.shaman else 1, 3 * (1 - lifetime.share))
    for _entity, used in world.get_component(UsedCard):
        _draw_used_card(draw, layout, used)
    for _entity, (number, lifetime) in sorted(world.get_components(FavorNumber, Lifetime), key=lambda one: one[0]):
        _draw_favor(draw, layout, number, min(1, (lifetime.age + draw.lead) / lifetime.seconds))


def _draw_flight(draw: DrawContext, piece: Piece, flight: Flight) -> None:
    share = max(0, min(1, (flight.age + draw.lead) / flight.seconds))
    eased = share * share * (3 - 2 * share)
    x, y = (start + (end - start) * eased for start, end in zip(flight.start, flight.end, strict=True))
    lift = 0 if draw.reduced_motion else 4 * _ARC * share * (1 - share)
    draw.icon(f"cards/{piece.card.id}" if piece.card else f"icons/{piece.kind}", x, y - lift, 56, piece.owner)


def _draw_used_card(draw: DrawContext, layout: Layout, used: UsedCard) -> None:
    panel = layout.panels[used.seat]
    area = around(panel.centerx, panel.bottom - 40, panel.width + 4, 66)
    widgets.panel(draw.viewport, area, WHITE, SEATS[used.seat], solid=False)
    draw.viewport.text(_(used.card.name), *area.center, 30, align=CENTRE, within=area.width - 12)


def _draw_favor(draw: DrawContext, layout: Layout, number: FavorNumber, share: float) -> None:
    viewport = draw.viewport
    scored = number.scored
    panel = layout.panels[scored.seat]
    end = panel.left + 132, panel.top + 92
    start = (
        layout.spaces[scored.space]
        if scored.space
        else (panel.centerx + (230 if panel.left < MIDDLE_X else -230), end[1] + 60)
    )
    flown = max(0, (share - _RISING) / (1 - _RISING)) ** 2
    if scored.space and number.is_counted_out and not flown:
        viewport.shape(shapes.SPOTLIGHT, shapes.HEXAGON_SIZE, *start, layout.zoom)
    x = start[0] + (end[0] - start[0]) * flown
    y = (start[1] - 40 - 36 * min(1, 4 * share)) * (1 - flown) + end[1] * flown
    colour = SEATS[scored.seat]
    viewport.shape(shapes.medal(colour, 42), (92, 92), x, y)
    viewport.text(f"{scored.favor:+}", x, y, 50, colour if scored.favor > 0 else WARNING, face=Face.TITLE, align=CENTRE)
    if number.is_counted_out and not flown:
        label = source_name(scored)
        area = around(x, start[1] + 84, viewport.width_of(label, 32) + 30, 44)
        widgets.panel(viewport, area, colour, solid=False)
        viewport.text(label, *area.center, 32, GOLD, align=CENTRE)
