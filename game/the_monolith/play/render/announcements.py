"""What is shown over the whole map for a moment: a phase, a card, the open tower and the winner."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.core.i18n import _
from game.core.rules import Seat
from game.shell.draw.colours import GOLD, HEADER_TINT, INK, WHITE, mix
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.lifetime import Lifetime
from game.shell.ui import widgets
from game.shell.world import World
from game.the_monolith.play import tower
from game.the_monolith.play.components.effects import Call, Introduction, OpenTower, PhaseBanner, ShownCard, Victory
from game.the_monolith.play.components.pieces import Area, Arrived, Kind, Piece, Tumble
from game.the_monolith.play.render.cards import CARD_SIZE, draw_card
from game.the_monolith.play.render.draw_context import SEATS, DrawContext
from game.the_monolith.play.render.sides import draw_hearts
from game.the_monolith.play.render.tray import draw_heading, draw_shamans
from game.the_monolith.play.text.captions import about_phase, phase_name
from game.the_monolith.play.text.moves import zone_name
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.moves import Zone
from game.the_monolith.rules.state import Phase, State

TURNS = 12
"""How many pictures a tumbling heart has."""
_SLIDE_SECONDS = 0.14
_SIGN_SIZE = (460, 190)
_CALL_X = 840
"""Between the Day and the turn order."""


def draw_announcements(draw: DrawContext, world: World, view: State, names: Sequence[str]) -> None:
    for _entity, (call, lifetime) in world.get_components(Call, Lifetime):
        _draw_call(draw, call, names[call.seat], lifetime)
    for _entity, banner in world.get_component(PhaseBanner):
        _draw_banner(draw, banner, view)
    for _entity, shown in world.get_component(ShownCard):
        _draw_shown_card(draw, shown, names[shown.seat])
    if world.get_component(Introduction):
        draw_shamans(draw, [faction.shaman for faction in view.factions], names)
    if world.get_component(OpenTower):
        _draw_tower(draw, world, view)
        if view.surge is not None:
            _draw_surge(draw, view.surge, names[view.surge])
    for _entity, victory in world.get_component(Victory):
        _draw_victory(draw, view, victory, names[victory.seat])


def _draw_call(draw: DrawContext, call: Call, name: str, lifetime: Lifetime) -> None:
    away = max(0, 1 - min(lifetime.age, lifetime.seconds - lifetime.age) / _SLIDE_SECONDS)
    area = around(_CALL_X, 36 - (0 if draw.reduced_motion else 8 * away), 620, 60)
    draw.viewport.cover(area, solid=False)
    widgets.chip(draw.viewport, area, SEATS[call.seat])
    words = _("{name} to move").format(name=name)
    draw.viewport.text(words, *area.center, 46, INK, face=Face.TITLE, align=CENTRE, within=area.width - 40)


def _draw_banner(draw: DrawContext, banner: PhaseBanner, view: State) -> None:
    began = banner.began
    area = around(MIDDLE_X, 470, 1180, 200)
    widgets.panel(draw.viewport, area, GOLD, HEADER_TINT, solid=False)
    title = phase_name(began.phase)
    if began.phase is Phase.ORDER:
        title = _("Day {day} of {days}").format(day=began.day, days=view.days)
    widgets.heading(draw.viewport, title, area.top + 72, 88, area.width - 60)
    draw.viewport.text(about_phase(began.phase), MIDDLE_X, area.top + 156, 38, align=CENTRE, within=area.width - 50)


def _draw_shown_card(draw: DrawContext, shown: ShownCard, name: str) -> None:
    words = {
        Deck.OBJECTIVE: _("{name} reveals an objective"),
        Deck.EVENT: _("{name} has the least favor, and draws an event"),
    }
    heading = words[shown.card.deck] if shown.card.deck in words else _("{name} gets a card")
    draw_heading(draw, shown.seat, heading.format(name=name))
    draw_card(draw, shown.card, around(MIDDLE_X, 470, *CARD_SIZE))


def draw_open_tower(draw: DrawContext) -> None:
    viewport = draw.viewport
    x, y = tower.CENTRE
    viewport.dim(0.3)
    viewport.cover(viewport.bounds, solid=False)
    viewport.picture(draw.sprites.tower(viewport.scale), x, y)
    sign = around(280, 260, *_SIGN_SIZE)
    widgets.panel(viewport, sign, GOLD, HEADER_TINT, solid=False)
    viewport.text(phase_name(Phase.ACTION), sign.centerx, sign.top + 48, 44, GOLD, align=CENTRE, within=sign.width - 30)
    lines = viewport.wrap(about_phase(Phase.ACTION), 32, sign.width - 40)
    draw_lines(viewport, lines, sign.centerx, sign.top + 112, 32, pitch=38)
    for across, down in tower.PEGS:
        draw.icon("tower/peg", x + across, y + down, 26)
    for zone in Zone:
        area = around(x + tower.BIN_X[zone], y + 478, 262, 58)
        widgets.panel(viewport, area, GOLD, solid=False)
        draw.icon(f"icons/{zone}", area.left + 34, area.centery, 48)
        viewport.text(zone_name(zone), area.centerx + 26, area.centery, 38, align=CENTRE, within=190)


def _draw_tower(draw: DrawContext, world: World, view: State) -> None:
    viewport = draw.viewport
    x, y = tower.CENTRE
    viewport.cached("tower", None, lambda: draw_open_tower(draw))
    for entity, (piece, tumble) in sorted(world.get_components(Piece, Tumble), key=lambda one: -one[1][1].age):
        if tumble.age > 0 and (tumble.has_landed or not draw.reduced_motion):
            across, down = tower.position(tumble.points, tumble.age + draw.lead)
            turn = 0 if tumble.has_landed else math.floor(tumble.age * (14 if entity % 2 else -14)) % TURNS
            viewport.picture(tumbling_heart(draw, piece.owner or 0, turn), x + across, y + down)
    arrived = world.singleton(Arrived)
    for zone in Zone:
        for seat in view.seats:
            if count := arrived.count(Kind.HEART, seat, Area.ZONE, zone):
                draw_hearts(draw, seat, count, x + tower.pile_x(zone, seat, len(view.seats)), y + 254, 0.82)


def _draw_surge(draw: DrawContext, seat: Seat, name: str) -> None:
    area = around(1640, 260, *_SIGN_SIZE)
    widgets.panel(draw.viewport, area, SEATS[seat], mix(INK, SEATS[seat], 0.6), solid=False)
    draw.icon("icons/surge", area.left + 52, area.top + 48, 60)
    draw.viewport.text(name, area.centerx + 24, area.top + 48, 44, SEATS[seat], align=CENTRE, within=area.width - 130)
    lines = draw.viewport.wrap(_("Goes first, with four actions"), 32, area.width - 40)
    draw_lines(draw.viewport, lines, area.centerx, area.top + 112, 32, pitch=38)


def tumbling_heart(draw: DrawContext, seat: int, turn: int) -> pygame.Surface:
    return _turned(draw.sprites.picture("icons/heart", draw.viewport.px(54), SEATS[seat]), turn)


@lru_cache(maxsize=TURNS * len(SEATS))
def _turned(picture: pygame.Surface, turn: int) -> pygame.Surface:
    return pygame.transform.rotozoom(picture, 360 * turn / TURNS, 1) if turn else picture


def _draw_victory(draw: DrawContext, view: State, victory: Victory, name: str) -> None:
    viewport = draw.viewport
    faction = view.factions[victory.seat]
    area = around(MIDDLE_X, 470, 1100, 560)
    widgets.panel(viewport, area, WHITE, SEATS[victory.seat], solid=False)
    draw.icon(f"shamans/{faction.shaman.id if faction.shaman else 'fallback'}", MIDDLE_X, area.top + 210, 260)
    draw.icon("icons/crown", MIDDLE_X, area.top + 58 + 5 * math.sin(4 * draw.seconds), 90)
    words = _("{name} wins").format(name=name)
    viewport.text(words, MIDDLE_X, area.top + 404, 88, SEATS[victory.seat], face=Face.TITLE, align=CENTRE, within=1040)
    viewport.text(_("{count} favor").format(count=faction.favor), MIDDLE_X, area.top + 496, 48, GOLD, align=CENTRE)
