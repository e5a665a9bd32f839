"""One pad as SDL reports it: what it is, and where its controls are."""

from dataclasses import dataclass, field
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.shell import sdl
from game.shell.input import bindings
from game.shell.input.bindings import Bindings, Family

_AT_ONE_END = 0.9
_NEAR_THE_MIDDLE = 0.3
_STICK_AXES = 2
_PAD_BUTTONS = (
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick",
    "leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright",
)  # fmt: skip
_PAD_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_FAMILY_OF_TYPE = {
    **dict.fromkeys((1, 2), Family.XBOX),
    **dict.fromkeys((3, 4, 7), Family.PLAYSTATION),
    **dict.fromkeys((5, 13), Family.NINTENDO),
    **dict.fromkeys((11, 12), Family.JOY_CON),
}
"""By SDL_GameControllerType."""
_FAMILY_VENDORS_AND_NAMES = {
    Family.PLAYSTATION: ("054c", ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5")),
    Family.NINTENDO: ("057e", ("nintendo", "switch", "joy-con")),
}
"""For a pad of no type: the maker's id, and words in its name."""


class Identity(NamedTuple):
    """What tells a pad from others when it comes back."""

    guid: str
    name: str
    serial: bytes


@dataclass
class Pad:
    """An open SDL joystick."""

    joystick: pygame.joystick.JoystickType
    known: controller.Controller | None
    """Kept because a Controller that is collected goes silent."""
    identity: Identity
    family: Family
    _rests: dict[int, float] = field(default_factory=dict)
    """Where each axis of an unknown pad was found."""

    @property
    def models(self) -> tuple[str, str]:
        """The name with the maker's and the product's ids, since different pads share a name; and the name alone."""
        name = self.identity.name if self.known else f"{self.identity.name} (stick)"
        maker, product = _ids(self.identity.guid)
        return (name if maker == "0000" else f"{name} [{maker}:{product}]"), name

    @property
    def usual_bindings(self) -> Bindings:
        if self.family is Family.JOY_CON:
            return bindings.JOY_CON
        return bindings.PAD if self.known else bindings.stick_bindings(self.joystick.get_numbuttons())

    def positions(self, event: pygame.event.Event) -> dict[str, float]:
        """The controls that an event moves. A known pad reports everything twice, as a controller and a joystick."""
        return _controller_positions(event) if self.known else self._joystick_positions(event)

    def _joystick_positions(self, event: pygame.event.Event) -> dict[str, float]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return {f"button {event.button}": event.type == pygame.JOYBUTTONDOWN}
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            ways = {"up": y > 0, "down": y < 0, "left": x < 0, "right": x > 0}
            return {f"hat {event.hat} {way}": pointing for way, pointing in ways.items()}
        if event.type == pygame.JOYAXISMOTION:
            return _halves(f"axis {event.axis}", self._travel(event.axis, event.value))
        return {}

    def _travel(self, axis: int, value: float) -> float:
        """An axis that was found at one end is not being held: it is a trigger, or a pedal in the stick's place."""
        rest = self._rests.setdefault(axis, value)
        if abs(rest) <= _AT_ONE_END:
            return value
        if axis >= _STICK_AXES:
            return (value - rest) / 2
        if abs(value) < _NEAR_THE_MIDDLE:
            self._rests[axis] = 0
        return 0


def open_pad(index: int) -> Pad:
    """Raises pygame.error if it has gone again."""
    joystick = pygame.joystick.Joystick(index)
    known = controller.Controller(index) if controller.is_controller(index) else None
    identity = Identity(joystick.get_guid(), _name_of(joystick), sdl.serial_number(joystick.get_instance_id()))
    family = family_of(identity.name, identity.guid, sdl.controller_type(index)) if known else Family.STICK
    # Some systems only tell an axis's position with its first event.
    positions = {axis: joystick.get_axis(axis) for axis in range(joystick.get_numaxes())}
    rests = {axis: value for axis, value in positions.items() if abs(value) > _AT_ONE_END}
    return Pad(joystick=joystick, known=known, identity=identity, family=family, _rests=rests)


def family_of(name: str, guid: str, controller_type: int = 0) -> Family:
    if controller_type in _FAMILY_OF_TYPE:
        return _FAMILY_OF_TYPE[controller_type]
    for family, (maker, words) in _FAMILY_VENDORS_AND_NAMES.items():
        if _ids(guid)[0] == maker or any(word in name.casefold() for word in words):
            return family
    return Family.XBOX


def _ids(guid: str) -> tuple[str, str]:
    """The maker's and the product's. A GUID without them holds the start of the name instead."""
    if guid[12:16] != "0000":
        return "0000", "0000"
    return guid[10:12] + guid[8:10], guid[18:20] + guid[16:18]


def _name_of(joystick: pygame.joystick.JoystickType) -> str:
    try:
        name = joystick.get_name() or ""
    except UnicodeDecodeError as error:
        name = error.object.decode(errors="replace")
    # The name is a key in the settings, whose reader trims it.
    return "".join(letter for letter in name if letter.isprintable()).strip() or "pad"


def _halves(axis: str, value: float) -> dict[str, float]:
    return {f"{axis}+": max(0, value), f"{axis}-": max(0, -value)}


def _controller_positions(event: pygame.event.Event) -> dict[str, float]:
    if event.type == pygame.CONTROLLERAXISMOTION:
        axis = _PAD_AXES[event.axis]
        value = event.value / 32767
        return {axis: value} if axis.endswith("trigger") else _halves(axis, value)
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        name = _PAD_BUTTONS[event.button] if event.button < len(_PAD_BUTTONS) else f"button {event.button}"
        return {name: event.type == pygame.CONTROLLERBUTTONDOWN}
    return {}
