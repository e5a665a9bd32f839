"""A seat's panel in Brawl: its name, its hand and its buttons."""

from functools import partial

from pygame import FRect

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Aim, Round, RoundStage
from game.arena.play.components.mouse_targets import SlotMouseTarget
from game.arena.play.render.board import shapes
from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.brawl import options_of
from game.arena.rules.tiles import TileKind
from game.shell.draw import svg
from game.shell.draw.colours import EMPTY_SLOT, PLAYERS, SUCCESS, WARNING
from game.shell.draw.viewport import CENTRE
from game.shell.ui import widgets
from game.shell.world import World

SEAT_HEIGHT = 200
PROMPT_HEIGHT = 68
_RADIUS = 58
_PITCH = 134
_PIP = svg.polygon(shapes.corners(15, 1))


def draw_seat(draw: DrawContext, world: World, aim: Aim, area: FRect, *, hides_choice: bool = False) -> None:
    """Draw a panel, with the buttons under it. `hides_choice` keeps a bot's tile a secret from its rivals."""
    hud = aim.seat_state.hud
    hand = aiming.hand_of(world, aim)
    is_ready = world.singleton(Round).stage is not RoundStage.GETTING_READY and aiming.is_done(world, aim)
    plays = options_of(aiming.view_of_round(world)).plays[aim.seat]
    choice = None if hides_choice else (aim.seat_state.cursor.slot, aim.held)
    device = hud.device and (hud.device.family, hud.device.bindings)
    key = (
        area,
        hand,
        hud.name,
        aim.is_on,
        is_ready,
        len(aim.placed),
        choice,
        hud.button_prompts,
        hud.instruction,
        device,
    )
    panel = partial(_draw_panel, draw, aim, hand, area, plays, is_ready=is_ready, hides_choice=hides_choice)
    draw.viewport.cached(("brawl seat", aim.seat), key, panel)


def _draw_panel(
    draw: DrawContext,
    aim: Aim,
    hand: tuple[TileKind, ...],
    area: FRect,
    plays: int,
    *,
    is_ready: bool,
    hides_choice: bool,
) -> None:
    viewport = draw.viewport
    seat = aim.seat
    hud = aim.seat_state.hud
    y = area.top + 30
    widgets.seat_panel(viewport, area, seat, active=aim.is_on)
    widgets.shield(viewport, seat, area.left + 36, y + 2)
    viewport.text(hud.name, area.left + 70, y, 36, PLAYERS[seat], within=area.width - 100 - 36 * plays)
    # One pip for each tile that the seat may place.
    for number in range(plays):
        pip = svg.inked(_PIP, PLAYERS[seat], 4) if number < len(aim.placed) else svg.line(_PIP, PLAYERS[seat], 3)
        viewport.shape(pip, (44, 44), area.right - 34 - 36 * (plays - 1 - number), y)
    for slot, kind in enumerate(hand):
        x = area.centerx + _PITCH * (slot - (len(hand) - 1) / 2)
        if slot in aim.placed and not hides_choice:
            viewport.shape(shapes.slot(EMPTY_SLOT, is_round=False, chosen=False), (260, 260), x, y + 98, _RADIUS / 100)
            continue
        is_chosen = aim.is_on and not hides_choice and slot == aim.seat_state.cursor.slot
        if is_chosen:
            viewport.shape(
                shapes.slot(PLAYERS[seat], is_round=False, chosen=True), (260, 260), x, y + 98, _RADIUS / 100
            )
        is_passed_over = aim.held is not None and not is_chosen and not hides_choice
        draw.kind(kind, seat, x, y + 96, _RADIUS, dim=is_ready or is_passed_over)
        viewport.hotspot(FRect(x - _RADIUS, y + 36, 2 * _RADIUS, 2 * _RADIUS), SlotMouseTarget(seat, slot))
    foot = FRect(area.left, area.bottom + 4, area.width, PROMPT_HEIGHT)
    if is_ready:
        widgets.tick(viewport, *foot.center, SUCCESS)
    elif hud.instruction and not viewport.is_covered:
        for row, line in enumerate(lines := viewport.wrap(hud.instruction, 30, foot.width)):
            viewport.text(
                line, foot.centerx, foot.centery + 30 * (row - (len(lines) - 1) / 2), 30, WARNING, align=CENTRE
            )
    elif hud.device is not None and hud.button_prompts:
        widgets.draw_button_prompts(viewport, hud.device, hud.button_prompts, foot, 34)
