"""All devices, as SDL reports them: pads that come and go, and the keyboard with its mouse."""

import itertools
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.shell import bindings
from game.shell.bindings import Bindings, Family
from game.shell.device import Device, Feel
from game.shell.intents import Intent, Type

KEYBOARD_MODEL = "keyboard"

_AT_ONE_END = 0.9
_PAD_BUTTONS = (
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick",
    "leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright",
)  # fmt: skip
_PAD_AXES = ("leftx", "lefty", "rightx", "righty", "lefttrigger", "righttrigger")
_FAMILY_SIGNS = {
    Family.PLAYSTATION: ("4c05", ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5")),
    Family.NINTENDO: ("7e05", ("nintendo", "switch", "joy-con")),
}
"""The maker's id as it stands in a GUID, and words in a pad's name."""


@dataclass
class _Pad:
    device: Device
    joystick: pygame.joystick.JoystickType
    known: controller.Controller | None
    """Kept because a Controller that is collected goes silent."""
    rests: dict[int, float] = field(default_factory=dict)


class Devices:
    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._feel = Feel()
        self._custom: Mapping[str, Bindings] = {}
        self._pads: dict[int, _Pad] = {}
        self.desk = Device(Family.KEYBOARD, KEYBOARD_MODEL, {}, self._feel)
        """The keyboard and the mouse, which are one player's."""
        self._rebind()
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    @property
    def pads(self) -> list[Device]:
        return [pad.device for pad in self._pads.values()]

    def configure(self, feel: Feel, custom: Mapping[str, Bindings]) -> None:
        self._feel, self._custom = feel, custom
        for device in (self.desk, *self.pads):
            device.feel = feel
            device.is_stranger &= device.model not in custom
        self._rebind()

    def _rebind(self) -> None:
        """Give every device its model's own bindings, or else the usual ones."""
        keys = self._custom.get(KEYBOARD_MODEL, bindings.KEYBOARD)
        self.desk.bindings = {**keys, **bindings.FIXED_KEYS, **bindings.MOUSE}
        for pad in self._pads.values():
            usual = bindings.PAD if pad.known else bindings.stick_bindings(pad.joystick.get_numbuttons())
            pad.device.bindings = self._custom.get(pad.device.model, usual)

    def step(self, seconds: float) -> list[Intent]:
        return [intent for device in (self.desk, *self.pads) for intent in device.step(seconds)]

    def feed(self, event: pygame.event.Event) -> list[Intent]:
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.JOYDEVICEREMOVED:
            if gone := self._pads.pop(event.instance_id, None):
                gone.device.connected = False
                gone.device.down.clear()
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            # A known pad reports everything twice, as a controller and as a joystick.
            return pad.device.set(_controller_positions(event) if pad.known else _joystick_positions(pad, event))
        else:
            return self._feed_desk(event)
        return []

    def _feed_desk(self, event: pygame.event.Event) -> list[Intent]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.desk.family = Family.KEYBOARD
            return self.desk.set({pygame.key.name(event.key): event.type == pygame.KEYDOWN})
        if event.type == pygame.TEXTINPUT:
            return [Type(self.desk, event.text)]
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_RIGHT:
            self.desk.family = Family.MOUSE
            return self.desk.set({"mouse right": event.type == pygame.MOUSEBUTTONDOWN})
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.desk.family = Family.MOUSE
            notch = "wheel up" if event.y > 0 else "wheel down"
            return self.desk.set({notch: 1}) + self.desk.set({notch: 0})
        return []

    def _open(self, index: int) -> None:
        # The pad may be gone again by the time that its arrival is read.
        with suppress(pygame.error):
            joystick = pygame.joystick.Joystick(index)
            if joystick.get_instance_id() in self._pads:
                return
            known = controller.Controller(index) if controller.is_controller(index) else None
            number = next(n for n in itertools.count(1) if all(pad.number != n for pad in self.pads))
            name = joystick.get_name() or "pad"
            family = family_of(name, joystick.get_guid()) if known else Family.STICK
            device = Device(family, name if known else f"{name} (stick)", {}, self._feel, number, joystick.rumble)
            device.is_stranger = not known and device.model not in self._custom
            self._pads[joystick.get_instance_id()] = _Pad(device, joystick, known, _triggers(joystick))
            self._rebind()


def family_of(name: str, guid: str) -> Family:
    for family, (maker, words) in _FAMILY_SIGNS.items():
        if guid[8:12] == maker or any(word in name.casefold() for word in words):
            return family
    return Family.XBOX


def _triggers(joystick: pygame.joystick.JoystickType) -> dict[int, float]:
    """The axes that lie at one end already. Some systems only tell with an axis's first event."""
    positions = {axis: joystick.get_axis(axis) for axis in range(joystick.get_numaxes())}
    return {axis: value for axis, value in positions.items() if abs(value) > _AT_ONE_END}


def _halves(axis: str, value: float) -> dict[str, float]:
    return {f"{axis}+": max(0, value), f"{axis}-": max(0, -value)}


def _controller_positions(event: pygame.event.Event) -> dict[str, float]:
    if event.type == pygame.CONTROLLERAXISMOTION:
        axis, value = _PAD_AXES[event.axis], event.value / 32767
        return {axis: value} if axis.endswith("trigger") else _halves(axis, value)
    if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        name = _PAD_BUTTONS[event.button] if event.button < len(_PAD_BUTTONS) else f"button {event.button}"
        return {name: event.type == pygame.CONTROLLERBUTTONDOWN}
    return {}


def _joystick_positions(pad: _Pad, event: pygame.event.Event) -> dict[str, float]:
    if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        return {f"button {event.button}": event.type == pygame.JOYBUTTONDOWN}
    if event.type == pygame.JOYHATMOTION:
        x, y = event.value
        ways = {"up": y > 0, "down": y < 0, "left": x < 0, "right": x > 0}
        return {f"hat {event.hat} {way}": pointing for way, pointing in ways.items()}
    if event.type == pygame.JOYAXISMOTION:
        # A trigger rests at one end, and must not count as held. The first two axes are the stick.
        rest = pad.rests.setdefault(event.axis, event.value)
        is_trigger = event.axis > 1 and abs(rest) > _AT_ONE_END
        return _halves(f"axis {event.axis}", (event.value - rest) / 2 if is_trigger else event.value)
    return {}
