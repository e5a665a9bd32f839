"""Drawing the brief lobby: the seats and three buttons, so that a newcomer has next to nothing to read."""

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.screens.lobby.seat_cards import draw_seat_cards
from game.session.session import Session
from game.shell.draw.colours import GOLD, HEADER_TINT, SUCCESS, SUCCESS_TINT
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import Viewport, around
from game.shell.input.device import Device
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt


def draw_brief_lobby(viewport: Viewport, session: Session, device: Device, joiner: Device | None) -> None:
    """`device` is the one whose buttons are shown, and `joiner` one that could still join."""
    viewport.dim(0.6)
    areas = draw_seat_cards(viewport, session, 110, 470, names_bots=joiner is None)
    for seat, area in areas.items():
        player = session.seating.players[seat]
        foot = FRect(area.left + 20, area.bottom - 100, area.width - 40, 76)
        if player.device is not None:
            widgets.tick(viewport, *foot.center, SUCCESS, 1.3)
        elif joiner is not None:
            _draw_joining(viewport, joiner, foot)
    # A duel has no card left for a third, who makes it a game of four.
    if joiner is not None and all(player.device for player in session.seating.players):
        _draw_joining(viewport, joiner, around(MIDDLE_X, 640, 400, 76))
    buttons = (
        (_("Warm-up"), Button.ACTIONS, SUCCESS, SUCCESS_TINT, around(MIDDLE_X - 290, 790, 540, 130)),
        (_("Start"), Button.MENU, GOLD, HEADER_TINT, around(MIDDLE_X + 290, 790, 540, 130)),
    )
    for label, button, edge, tint, area in buttons:
        widgets.panel(viewport, area, edge, tint)
        widgets.draw_button_prompts(viewport, device, [button_prompt(label, button)], area.inflate(-30, -20), 64)
        viewport.hotspot(area, button)
    widgets.shade_foot(viewport)
    prompts = [button_prompt(_("Options"), Button.SWITCH), button_prompt(_("Back"), Button.BACK)]
    widgets.draw_button_prompts(viewport, device, prompts, size=34)


def _draw_joining(viewport: Viewport, joiner: Device, area: FRect) -> None:
    widgets.chip(viewport, area, None, GOLD)
    widgets.draw_button_prompts(viewport, joiner, [button_prompt(_("Join"), Button.CONFIRM)], area, 46)
    # The prompt is for another device, so the mouse must not press it.
    viewport.hotspot(area, None)
