"""Turns what a seat's buttons do into the row of prompts that it is shown."""

from collections.abc import Iterable
from dataclasses import replace

from game.arena.play.components.hiding import Hiding
from game.arena.play.components.seat import Command, MenuCommand, Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.picks import Question
from game.arena.play.selection.button_actions import (
    HURRY_BUTTON,
    SKIP_BUTTON,
    ButtonAction,
    actions_for,
    hiding_actions,
    switch_is_taken,
)
from game.core.buttons import SHORTCUTS, Button
from game.core.i18n import _, pgettext
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_TURNING = (Command.TURN_LEFT, Command.TURN_RIGHT)


def prompts_for(seat_state: SeatState, device: Device) -> list[ButtonPrompt]:
    actions = [action for action in actions_for(seat_state) if action.label]
    prompts = _steering(seat_state)
    if turning := [action for action in actions if action.command in _TURNING]:
        prompts.append(button_prompt(turning[0].label, *turning_buttons(turning, device)))
    return prompts + _prompts(action for action in actions if action.command not in _TURNING)


def turning_buttons(actions: Iterable[ButtonAction], device: Device) -> tuple[Button, ...]:
    """Choose which of the buttons that turn a tile to show: the shoulders or the wheel, if the device has them."""
    buttons = [action.button for action in actions if action.command in _TURNING]
    wanted = (Button.NEXT,) if device.family is Family.MOUSE else (Button.PREVIOUS, Button.NEXT)
    if all(button in buttons and button in device.bindings.values() for button in wanted):
        return wanted
    return tuple(button for button in buttons if button not in SHORTCUTS)


def hiding_prompts(hiding: Hiding, family: Family) -> list[ButtonPrompt]:
    move = button_prompt(pgettext("cursor", "Move"), Button.UP)
    if hiding.move is not None or not hiding.is_choosing:
        return _prompts(hiding_actions(hiding))
    if family is Family.MOUSE:
        # A click always hides openly, so the mouse has no codes.
        actions = hiding_actions(replace(hiding, openly=True))
        return [move, *_prompts(action for action in actions if action.command is not Command.SWITCH_HIDING_STYLE)]
    prompts = _prompts(hiding_actions(hiding))
    if hiding.openly:
        return [move, *prompts]
    return prompts if hiding.is_typed_out else [button_prompt(_("Code"), Button.UP), *prompts]


def battle_prompts(*, is_alone: bool) -> list[ButtonPrompt]:
    """Give the prompts for watching a Battle. Unless one device plays alone, both teams must hold to skip."""
    skip = _("Skip") if is_alone else _("Hold to skip")
    return [button_prompt(_("Hold: faster"), HURRY_BUTTON), button_prompt(skip, SKIP_BUTTON)]


def _prompts(actions: Iterable[ButtonAction]) -> list[ButtonPrompt]:
    return [button_prompt(action.label, action.button) for action in actions]


def _steering(seat_state: SeatState) -> list[ButtonPrompt]:
    inspection = seat_state.draft.inspection
    if inspection is not None:
        return [] if inspection.what is MenuCommand.PEEK else [button_prompt(_("Browse"), Button.LEFT)]
    if seat_state.question is Question.TURN:
        return []
    is_on_a_tile = seat_state.question is None and seat_state.zone is Zone.HAND and not seat_state.is_on_end_turn
    if is_on_a_tile and switch_is_taken(seat_state):
        return [button_prompt(_("Up: board"), Button.UP)]
    return [button_prompt(pgettext("cursor", "Move"), Button.UP)]
