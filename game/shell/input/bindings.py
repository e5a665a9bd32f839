"""What a player can press, and which physical control does it on each family of device."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeAlias

from game.core.buttons import Button


class Family(Enum):
    """The kinds of device. Each has its own pictures of buttons."""

    XBOX = "xbox"
    PLAYSTATION = "playstation"
    NINTENDO = "nintendo"
    JOY_CON = "joy-con"
    """One alone, held sideways."""
    STICK = "stick"
    KEYBOARD = "keyboard"
    MOUSE = "mouse"


Bindings: TypeAlias = Mapping[str, Button]
"""By the name of a control. Half an axis ends in + or -. The first control of a button is the one shown."""


def _bindings(**controls: str) -> dict[str, Button]:
    return {control: Button(button) for button, names in controls.items() for control in names.split(", ")}


PAD_STEERING = _bindings(up="dpup, lefty-", down="dpdown, lefty+", left="dpleft, leftx-", right="dpright, leftx+")
PAD = PAD_STEERING | _bindings(
    confirm="a",
    back="b",
    switch="x",
    actions="y",
    menu="start",
    previous="leftshoulder",
    next="rightshoulder",
    finish="righttrigger",
)
JOY_CON = {control: button for control, button in PAD.items() if control != "righttrigger"}

FIXED_KEYS = _bindings(up="up", down="down", left="left", right="right", confirm="return", back="escape")
"""No mapping changes these, nor the mouse, so the menus can always be reached."""
# The letters name places on a US keyboard.
KEYBOARD = FIXED_KEYS | _bindings(
    up="w",
    down="s",
    left="a",
    right="d",
    confirm="space, enter",
    back="backspace",
    switch="tab",
    actions="f",
    menu="p",
    previous="q",
    next="e",
    finish="t",
)
MOUSE = _bindings(back="mouse right", previous="wheel up", next="wheel down")


def stick_bindings(buttons: int) -> dict[str, Button]:
    """A guess for a device that SDL does not know. Most encoders put Start on button 8 or 10, or else last."""
    steering = _bindings(
        up="hat 0 up, axis 1-", down="hat 0 down, axis 1+", left="hat 0 left, axis 0-", right="hat 0 right, axis 0+"
    )
    starts = [n for n in (9, 7) if n < buttons] or [max(4, buttons - 1)]
    front = (Button.CONFIRM, Button.BACK, Button.SWITCH, Button.ACTIONS, Button.PREVIOUS, Button.NEXT)
    named = dict(enumerate(front[:buttons])) | dict.fromkeys(starts, Button.MENU)
    return steering | {f"button {n}": button for n, button in named.items()}


def is_axis(control: str) -> bool:
    return len(control) > 1 and control.endswith(("+", "-"))
