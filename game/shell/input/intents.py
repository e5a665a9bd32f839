"""What a player means, whatever the device."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from game.core.buttons import Button
from game.shell.input.bindings import Family, is_axis
from game.shell.input.device import Device


@dataclass(frozen=True)
class Press:
    """A button went down."""

    device: Device
    button: Button


@dataclass(frozen=True)
class DirectionInput:
    """One step of a stick or a d-pad. Both parts are -1, 0 or 1, with down and right positive."""

    device: Device
    x: int
    y: int
    repeated: bool = False


@dataclass(frozen=True)
class Pointer:
    """The mouse moved onto, or clicked, a hotspot's target."""

    device: Device
    target: object
    click: bool = False


@dataclass(frozen=True)
class RawInput:
    """A physical control went down, bound or not."""

    device: Device
    control: str


@dataclass(frozen=True)
class TextInput:
    """Text was typed."""

    device: Device
    text: str


Intent: TypeAlias = Press | DirectionInput | Pointer | RawInput | TextInput


def opens_menu(press: Press, can_cancel: Callable[[Device], bool]) -> bool:
    """Whether a press is Menu, or the Escape key with nothing to cancel, as in other games."""
    is_escape = press.button is Button.BACK and press.device.family is Family.KEYBOARD
    return press.button is Button.MENU or (is_escape and not can_cancel(press.device))


def is_activity(intent: Intent) -> bool:
    """Whether a person must have done it. A drifting stick only steers, and a stuck key only types."""
    return not isinstance(intent, DirectionInput | TextInput)


def is_any_button(intent: Intent) -> bool:
    if isinstance(intent, RawInput):
        return not is_axis(intent.control) and not intent.control.startswith("wheel")
    return isinstance(intent, Press) or (isinstance(intent, Pointer) and intent.click)
