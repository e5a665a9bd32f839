"""What a player means, whatever the device."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from game.shell.bindings import Button

if TYPE_CHECKING:
    from game.shell.device import Device


@dataclass(frozen=True)
class Press:
    device: Device
    button: Button


@dataclass(frozen=True)
class Steer:
    """One step. Both parts are -1, 0 or 1, with down and right positive."""

    device: Device
    x: int
    y: int
    repeated: bool = False


@dataclass(frozen=True)
class Point:
    """The mouse moved onto, or clicked, a hotspot's target."""

    device: Device
    target: object
    click: bool = False


@dataclass(frozen=True)
class Touch:
    """A physical control went down, bound or not."""

    device: Device
    control: str


@dataclass(frozen=True)
class Type:
    device: Device
    text: str


Intent: TypeAlias = Press | Steer | Point | Touch | Type
