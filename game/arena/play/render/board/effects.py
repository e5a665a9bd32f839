"""What lies over the board for a moment: attacks, their results, and announcements."""

from pygame import FRect

from game.arena.play.components.effects import Announcement, Popup, PopupKind
from game.arena.play.components.match import DisplayedState
from game.arena.play.render.board import shapes
from game.arena.play.render.board.battle import draw_blows
from game.arena.play.render.board.bursts import draw_bursts
from game.arena.play.render.board.cells import floor_heights, hexagon, tile_centre
from game.arena.play.render.draw_context import DrawContext
from game.core.rules import Team
from game.shell.draw.colours import ALERT_TINT, INK, WHITE
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, around
from game.shell.lifetime import Lifetime
from game.shell.ui import widgets
from game.shell.world import World


def draw_effects(draw: DrawContext, world: World, team: Team | None = None) -> None:
    """Draw blows, bursts and popups. `team` is the one whose viewport this is."""
    heights = floor_heights(world)
    displayed = world.singleton(DisplayedState)
    decision = displayed.view.decision
    if decision is not None and decision.subject is not None and displayed.in_battle:
        hexagon(draw, shapes.halo(), *draw.at(decision.subject, heights[decision.subject] / 2))
    draw_blows(draw, world)
    draw_bursts(draw, world)
    for _, (popup, lifetime) in sorted(world.get_components(Popup, Lifetime), key=lambda found: found[0]):
        if _is_for(team, popup.team):
            _popup(draw, popup, lifetime.share, *tile_centre(draw, heights, popup.cell))


def _popup(draw: DrawContext, popup: Popup, share: float, x: float, y: float) -> None:
    viewport = draw.viewport
    zoom = draw.zoom
    opacity = min(1, 4 * (1 - share))
    rise = (1 - (1 - share) ** 4) * zoom
    if popup.kind is PopupKind.WOUNDS:
        # Above the middle, where the arrows end.
        y = y - 40 * zoom - 22 * rise
        draw.icon("burst", x, y, 84 * zoom, opacity)
        viewport.text(popup.text, x, y, 44 * zoom, WHITE, face=Face.TITLE, align=CENTRE, opacity=opacity)
    elif popup.kind is PopupKind.WORD:
        area = around(x, y + 66 * zoom - 20 * rise, viewport.width_of(popup.text, 32) + 28, 44)
        widgets.chip(viewport, area, popup.colour, opacity=opacity)
        viewport.text(popup.text, *area.center, 32, INK, align=CENTRE, opacity=opacity)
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
        size = min(40, area.height - 14)
        picture = area.height if announcement.order is not None else 0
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
            draw.kind(announcement.order, announcement.seat, area.left + 14 + picture / 2, area.centery, 0.52 * picture)
