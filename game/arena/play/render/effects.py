"""What lies over the board for a moment: attacks, their results, and announcements."""

import esper
from pygame import FRect, Vector2

from game.arena.art import palette
from game.arena.play.components import Announcement, Arrow, Flourish, Lifetime, Popup, Table
from game.arena.play.render import shapes
from game.arena.play.render.board import arrow_between, floor_heights, hexagon
from game.arena.play.render.bursts import draw_bursts
from game.arena.play.render.easel import Easel
from game.arena.play.spectacle import IMPACT
from game.arena.play.world import the
from game.arena.rules.state import Strike, Weapon
from game.arena.rules.tiles import Team
from game.shell import svg, widgets
from game.shell.colours import INK
from game.shell.text import Face
from game.shell.viewport import CENTRE, around

WEAPON_COLOURS = {
    Weapon.MELEE: palette.STRIKE,
    Weapon.RANGED: palette.RANGED,
    Weapon.ASSASSINATION: palette.MELEE,
    Weapon.BOLT: palette.BOLT,
    Weapon.POISON: palette.POISON,
    Weapon.FIRE: palette.STRIKE,
    Weapon.PRECISE_SHOT: palette.RANGED,
}
_SPARK = svg.glow(svg.circle(8), palette.RANGED, 34) + svg.path(svg.circle(9), "#ffffff")


def draw_effects(easel: Easel, team: Team | None = None) -> None:
    """`team` is the one whose viewport this is."""
    heights, decision = floor_heights(), the(Table).view.decision

    def above(cell: int) -> tuple[float, float]:
        return easel.at(cell, heights[cell] + 7)

    if decision is not None and decision.subject is not None and the(Table).in_battle:
        hexagon(easel, shapes.lit_cell(palette.MELEE, taken=True), *above(decision.subject))
    for _, arrow in sorted(esper.get_component(Arrow), key=lambda found: found[0]):
        source, target, _, weapon, _ = arrow.strike
        colour, share = WEAPON_COLOURS[weapon], min(1, arrow.age / IMPACT)
        start = above(target if source < 0 else source)
        if source >= 0:
            hexagon(easel, shapes.lit_cell(colour, taken=True), *start, 0.8)
        draw_strike(easel, arrow.strike, start, above(target), opacity=min(1, 3 * share))
        if source >= 0 and weapon is not Weapon.MELEE and share < 1:
            x, y = Vector2(above(source)).lerp(above(target), share)
            easel.viewport.shape(_SPARK, (60, 60), x, y, easel.zoom)
    draw_bursts(easel)
    for _, (popup, lifetime) in sorted(esper.get_components(Popup, Lifetime), key=lambda found: found[0]):
        if _is_for(team, popup.team):
            _popup(easel, popup, lifetime.share, *above(popup.cell))


def draw_strike(
    easel: Easel,
    strike: Strike,
    start: tuple[float, float],
    end: tuple[float, float],
    size: float = 1,
    opacity: float = 1,
) -> None:
    """One that Armor stops is grey, and crossed out. One with no attacker marks its cell."""
    stopped = strike.armored and not strike.wounds
    if strike.source < 0:
        hexagon(easel, shapes.mark(WEAPON_COLOURS[strike.weapon]), *end, opacity)
        return
    arrow_between(easel, start, end, palette.ARMOR if stopped else WEAPON_COLOURS[strike.weapon], opacity, size)
    if stopped:
        x, y = Vector2(end).move_towards(start, 76 * easel.zoom)
        easel.viewport.shape(shapes.cross(palette.MELEE), (100, 100), x, y, 0.45 * easel.zoom, opacity)


def _popup(easel: Easel, popup: Popup, share: float, x: float, y: float) -> None:
    viewport, zoom = easel.viewport, easel.zoom
    opacity, rise = min(1, 4 * (1 - share)), (1 - (1 - share) ** 4) * zoom
    if popup.flourish is Flourish.WOUNDS:
        x, y = x + 52 * zoom, y - 14 * zoom - 30 * rise
        easel.icon("burst", x, y, 104 * zoom, opacity)
        viewport.text(popup.text, x, y, 54 * zoom, "#ffffff", face=Face.TITLE, align=CENTRE, opacity=opacity)
    elif popup.flourish is Flourish.WORD:
        area = around(x, y + 66 * zoom - 20 * rise, viewport.width_of(popup.text, 32) + 28, 44)
        widgets.chip(viewport, area, popup.colour, opacity=opacity)
        viewport.text(popup.text, *area.center, 32, INK, align=CENTRE, opacity=opacity)
    elif popup.flourish is Flourish.DEATH:
        easel.icon("skull", x - 10 * zoom, y + 16 * zoom - 24 * rise, 84 * zoom, opacity)
    else:
        # Three pulses. Their sizes repeat, so the pictures stay in the cache.
        beat = 0.8 if easel.calm else 3 * share % 1
        hexagon(easel, shapes.cursor(popup.colour, 50 + 10 * int(6 * beat), dashed=False), x, y, 1 - beat / 2)


def _is_for(viewer: Team | None, audience: Team | None) -> bool:
    return viewer is None or audience is None or viewer == audience


def draw_announcement(easel: Easel, place: FRect, team: Team | None = None) -> None:
    """News of the whole game crosses the board. The rest takes a place where it hides no cell."""
    viewport = easel.viewport
    for _, (news, lifetime) in esper.get_components(Announcement, Lifetime):
        if not _is_for(team, news.team):
            continue
        # Text that fades over other text cannot be read.
        opacity = min(1, lifetime.age / 0.1, (lifetime.seconds - lifetime.age) / 0.2) if news.grand else 1
        area, size, picture = place, 40, 80 * (news.order is not None)
        if news.grand:
            size = 60
            area = around(easel.x, easel.y, min(900, viewport.width_of(news.text, size, Face.TITLE) + 160), 110)
        widgets.panel(viewport, area, news.colour, "#c02030" if news.grand else news.colour, opacity, solid=False)
        x, room = area.centerx + picture / 2, area.width - picture - 30
        viewport.text(news.text, x, area.centery, size, face=Face.TITLE, align=CENTRE, within=room, opacity=opacity)
        if news.order is not None:
            easel.kind(news.order, news.order.faction, area.left + 54, area.centery, 42)
