"""What lies over the board for a moment: attacks, their results, and announcements."""

from pygame import FRect, Vector2

from game.arena.art import palette
from game.arena.play.components.effects import Announcement, AttackArrow, Lifetime, Popup, PopupKind
from game.arena.play.components.match import DisplayedState
from game.arena.play.entities.effects import IMPACT
from game.arena.play.render.board import shapes
from game.arena.play.render.board.bursts import draw_bursts
from game.arena.play.render.board.tiles import arrow_between, floor_heights, hexagon
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.state import Strike, Weapon
from game.core.rules import Team
from game.shell.draw import svg
from game.shell.draw.colours import ALERT_TINT, INK, WHITE
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.shell.world import World

WEAPON_COLOURS = {
    Weapon.MELEE: palette.STRIKE,
    Weapon.RANGED: palette.RANGED,
    Weapon.ASSASSINATION: palette.MELEE,
    Weapon.BOLT: palette.BOLT,
    Weapon.POISON: palette.POISON,
    Weapon.FIRE: palette.STRIKE,
    Weapon.PRECISE_SHOT: palette.RANGED,
}
_SPARK = svg.glow(svg.circle(8), palette.RANGED, 34) + svg.path(svg.circle(9), WHITE)


def draw_effects(draw: DrawContext, world: World, team: Team | None = None) -> None:
    """Draw attacks, bursts and popups. `team` is the one whose viewport this is."""
    heights = floor_heights(world)
    decision = world.singleton(DisplayedState).view.decision

    def above(cell: int) -> tuple[float, float]:
        return draw.at(cell, heights[cell] + 7)

    if decision is not None and decision.subject is not None and world.singleton(DisplayedState).in_battle:
        hexagon(draw, shapes.lit_cell(palette.MELEE, taken=True), *above(decision.subject))
    for _, arrow in sorted(world.get_component(AttackArrow), key=lambda found: found[0]):
        source, target, _, weapon, _ = arrow.strike
        colour = WEAPON_COLOURS[weapon]
        share = min(1, arrow.age / IMPACT)
        start = above(target if source < 0 else source)
        if source >= 0:
            hexagon(draw, shapes.lit_cell(colour, taken=True), *start, 0.8)
        draw_strike(draw, arrow.strike, start, above(target), opacity=min(1, 3 * share))
        if source >= 0 and weapon is not Weapon.MELEE and share < 1:
            x, y = Vector2(above(source)).lerp(above(target), share)
            draw.viewport.shape(_SPARK, (60, 60), x, y, draw.zoom)
    draw_bursts(draw, world)
    for _, (popup, lifetime) in sorted(world.get_components(Popup, Lifetime), key=lambda found: found[0]):
        if _is_for(team, popup.team):
            _popup(draw, popup, lifetime.share, *above(popup.cell))


def draw_strike(
    draw: DrawContext,
    strike: Strike,
    start: tuple[float, float],
    end: tuple[float, float],
    size: float = 1,
    opacity: float = 1,
) -> None:
    """One that Armor stops is grey, and crossed out. One with no attacker marks its cell."""
    stopped = strike.armored and not strike.wounds
    if strike.source < 0:
        hexagon(draw, shapes.mark(WEAPON_COLOURS[strike.weapon]), *end, opacity)
        return
    arrow_between(draw, start, end, palette.ARMOR if stopped else WEAPON_COLOURS[strike.weapon], opacity, size)
    if stopped:
        x, y = Vector2(end).move_towards(start, 76 * draw.zoom)
        draw.viewport.shape(shapes.cross(palette.MELEE), (100, 100), x, y, 0.45 * draw.zoom, opacity)


def _popup(draw: DrawContext, popup: Popup, share: float, x: float, y: float) -> None:
    viewport = draw.viewport
    zoom = draw.zoom
    opacity = min(1, 4 * (1 - share))
    rise = (1 - (1 - share) ** 4) * zoom
    if popup.kind is PopupKind.WOUNDS:
        x += 52 * zoom
        y = y - 14 * zoom - 30 * rise
        draw.icon("burst", x, y, 104 * zoom, opacity)
        viewport.text(popup.text, x, y, 54 * zoom, WHITE, face=Face.TITLE, align=CENTRE, opacity=opacity)
    elif popup.kind is PopupKind.WORD:
        area = around(x, y + 66 * zoom - 20 * rise, viewport.width_of(popup.text, 32) + 28, 44)
        widgets.chip(viewport, area, popup.colour, opacity=opacity)
        viewport.text(popup.text, *area.center, 32, INK, align=CENTRE, opacity=opacity)
    elif popup.kind is PopupKind.DEATH:
        draw.icon("skull", x - 10 * zoom, y + 16 * zoom - 24 * rise, 84 * zoom, opacity)
    else:
        # Three pulses. Their sizes repeat, so the pictures stay in the cache.
        pulse = 0.8 if draw.reduced_motion else 3 * share % 1
        hexagon(draw, shapes.cursor(popup.colour, 50 + 10 * int(6 * pulse), dashed=False), x, y, 1 - pulse / 2)


def _is_for(viewer: Team | None, audience: Team | None) -> bool:
    return viewer is None or audience is None or viewer == audience


def draw_announcement(draw: DrawContext, world: World, place: FRect, team: Team | None = None) -> None:
    """Draw a major announcement across the board, and any other in `place`, where it hides no cell."""
    viewport = draw.viewport
    for _, (announcement, lifetime) in world.get_components(Announcement, Lifetime):
        if not _is_for(team, announcement.team):
            continue
        # Text that fades over other text cannot be read.
        opacity = min(1, lifetime.age / 0.1, (lifetime.seconds - lifetime.age) / 0.2) if announcement.is_major else 1
        area = place
        size = 40
        picture = 80 if announcement.order is not None else 0
        if announcement.is_major:
            size = 60
            area = around(draw.x, draw.y, min(900, viewport.width_of(announcement.text, size, Face.TITLE) + 160), 110)
        widgets.panel(
            viewport,
            area,
            announcement.colour,
            ALERT_TINT if announcement.is_major else announcement.colour,
            opacity,
            solid=False,
        )
        x = area.centerx + picture / 2
        room = area.width - picture - 30
        viewport.text(
            announcement.text, x, area.centery, size, face=Face.TITLE, align=CENTRE, within=room, opacity=opacity
        )
        if announcement.order is not None:
            draw.kind(announcement.order, announcement.order.faction, area.left + 54, area.centery, 42)
