"""A seat's panel in Brawl: its name, its hand and its buttons."""

from functools import partial

from pygame import FRect

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Aim, Status
from game.arena.play.components.mouse_targets import SlotMouseTarget
from game.arena.play.render.board import shapes
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.brawl import options_of
from game.arena.rules.tiles import TileKind
from game.core.i18n import _
from game.shell.draw import svg
from game.shell.draw.colours import EMPTY_SLOT, GOLD, IVORY, PLAYERS, SUCCESS, WARNING
from game.shell.draw.viewport import CENTRE, around
from game.shell.ui import widgets
from game.shell.world import World

SEAT_HEIGHT = 200
PROMPT_HEIGHT = 72
_RADIUS = 58
_PITCH = 134
_PIP = svg.polygon(shapes.corners(15, 1))


def draw_seat(draw: DrawContext, world: World, aim: Aim, area: FRect, *, hides_choice: bool = False) -> None:
    """Draw a panel, with a line and the buttons under it. `hides_choice` keeps a bot's tile from its rivals."""
    hud = aim.seat_state.hud
    hand = aiming.hand_of(world, aim)
    plays = options_of(aiming.view_of_round(world)).plays[aim.seat]
    choice = None if hides_choice else (aim.seat_state.cursor.slot, aim.held)
    key = area, hand, hud.name, aim.is_on, aim.status, tuple(aim.placed), choice

    def draw_panel() -> None:
        _draw_head(draw, aim, area, plays)
        _draw_hand(draw, aim, hand, area, hides_choice=hides_choice)

    draw.viewport.cached(("hand", aim.seat), key, draw_panel, may_lag=True)
    foot = FRect(area.left, area.bottom + 4, area.width, PROMPT_HEIGHT)
    buttons = hud.button_prompts, hud.device and (hud.device.family, hud.device.bindings)
    told = foot, aim.status, hud.instruction, hud.refused, buttons
    if not draw.viewport.is_covered:
        draw.viewport.cached(("foot", aim.seat), told, partial(_draw_foot, draw, aim, foot), may_lag=True)


def _draw_head(draw: DrawContext, aim: Aim, area: FRect, plays: int) -> None:
    """Draw the seat's name, and a pip for each tile that it may place."""
    viewport = draw.viewport
    colour = PLAYERS[aim.seat]
    y = area.top + 30
    widgets.seat_panel(viewport, area, aim.seat, active=aim.is_on)
    widgets.shield(viewport, aim.seat, area.left + 36, y + 2)
    viewport.text(aim.seat_state.hud.name, area.left + 70, y, 36, colour, within=area.width - 100 - 36 * plays)
    for number in range(plays):
        pip = svg.inked(_PIP, colour, 4) if number < len(aim.placed) else svg.line(_PIP, colour, 3)
        viewport.shape(pip, (44, 44), area.right - 34 - 36 * (plays - 1 - number), y)


def _draw_hand(draw: DrawContext, aim: Aim, hand: tuple[TileKind, ...], area: FRect, *, hides_choice: bool) -> None:
    viewport = draw.viewport
    y = area.top + 126
    for slot, kind in enumerate(hand):
        x = area.centerx + _PITCH * (slot - (len(hand) - 1) / 2)
        if slot in aim.placed and not hides_choice:
            viewport.shape(shapes.slot(EMPTY_SLOT, is_round=False, chosen=False), (260, 260), x, y, _RADIUS / 100)
            continue
        is_chosen = aim.is_on and not hides_choice and slot == aim.seat_state.cursor.slot
        if is_chosen:
            ring = shapes.slot(PLAYERS[aim.seat], is_round=False, chosen=True)
            viewport.shape(ring, (260, 260), x, y + 2, _RADIUS / 100)
        is_passed_over = aim.held is not None and not is_chosen and not hides_choice
        draw.kind(kind, aim.seat, x, y, _RADIUS, dim=aim.status is not Status.WAITING or is_passed_over)
        viewport.hotspot(around(x, y, 2 * _RADIUS, 2 * _RADIUS), SlotMouseTarget(aim.seat, slot))


def _draw_foot(draw: DrawContext, aim: Aim, foot: FRect) -> None:
    viewport = draw.viewport
    hud = aim.seat_state.hud
    if aim.status is Status.READY:
        widgets.tick(viewport, *foot.center, PLAYERS[aim.seat])
    elif aim.status is Status.LATE:
        viewport.text(_("Too late"), *foot.center, 40, WARNING, align=CENTRE)
    elif aim.status is Status.FIRST:
        draw.icon("entrenched", foot.left + 40, foot.centery, 56)
        viewport.text(_("First! Blocks one Wound"), foot.left + 78, foot.centery, 34, GOLD, within=foot.width - 84)
    else:
        buttons = FRect(foot.left, foot.top + 30, foot.width, foot.height - 30) if hud.instruction else foot
        size, ink = (34, SUCCESS) if hud.instruction == aim.advice.words else (28, IVORY)
        ink = WARNING if hud.refused else ink
        viewport.text(hud.instruction, foot.centerx, foot.top + 16, size, ink, align=CENTRE, within=foot.width - 4)
        if hud.device is not None:
            widgets.draw_button_prompts(viewport, hud.device, hud.button_prompts, buttons, 30)
