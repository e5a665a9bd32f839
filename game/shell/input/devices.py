"""All devices: pads that come and go, and the keyboard with its mouse."""

import itertools
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from game.shell.input import bindings
from game.shell.input.bindings import Bindings, Family
from game.shell.input.controls_to_intents import set_controls, step_device
from game.shell.input.device import Device, InputSettings
from game.shell.input.duplicate_pads import DuplicatePads
from game.shell.input.intents import Intent, TextInput
from game.shell.input.keyboard import Layout
from game.shell.input.pads import Identity, Pad, open_pad

KEYBOARD_MODEL = "keyboard"

_SCAN_SECONDS = 1
_MOST_ABSENT = 16


@dataclass
class _Absent:
    identity: Identity
    device: Device
    is_distinct: bool = True
    """False once a pad that looks the same has been away with it."""


class Devices:
    """All input devices. A pad that comes back is the same `Device`, unless it cannot be told from another."""

    def __init__(self) -> None:
        pygame.joystick.init()
        controller.init()
        self._settings = InputSettings()
        self._custom: Mapping[str, Bindings] = {}
        self._pads: dict[int, tuple[Pad, Device]] = {}
        self._absent: list[_Absent] = []
        self._twins = DuplicatePads()
        self._layout = Layout()
        self._until_scan = 0.0
        self.keyboard = Device(Family.KEYBOARD, KEYBOARD_MODEL, {}, self._settings)
        """The keyboard and the mouse, which are one player's."""
        self._rebind()
        self._scan()

    @property
    def pads(self) -> list[Device]:
        return [device for _pad, device in self._pads.values()]

    def configure(self, settings: InputSettings, custom: Mapping[str, Bindings]) -> None:
        self._settings = settings
        self._custom = custom
        self._rebind()

    def _rebind(self) -> None:
        """Give every device its model's own bindings, or else the usual ones."""
        keys = self._custom.get(KEYBOARD_MODEL) or self._layout.usual_bindings()
        self.keyboard.bindings = {**keys, **bindings.FIXED_KEYS, **bindings.MOUSE}
        self.keyboard.settings = self._settings
        for pad, device in self._pads.values():
            own = next((self._custom[model] for model in pad.models if model in self._custom), None)
            device.bindings = own or pad.usual_bindings
            device.is_unmapped &= own is None
            device.settings = self._settings

    def step(self, seconds: float) -> list[Intent]:
        self._until_scan -= seconds
        if self._until_scan <= 0:
            self._scan()
        intents = self._twins.step(seconds, self.pads)
        for device in (self.keyboard, *self.pads):
            steps = step_device(device, seconds)
            if not self._twins.is_copy(device):
                intents += steps
        return intents

    def feed(self, event: pygame.event.Event) -> list[Intent]:
        if event.type == pygame.JOYDEVICEADDED:
            # The event's index is stale if another pad has left since.
            self._until_scan = 0
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._remove(event.instance_id)
        elif event.type == pygame.KEYMAPCHANGED:
            self._layout.read()
            self._rebind()
        elif found := self._pads.get(getattr(event, "instance_id", -1)):
            pad, device = found
            return self._twins.filter(device, set_controls(device, pad.positions(event)))
        else:
            return self._feed_keyboard(event)
        return []

    def _feed_keyboard(self, event: pygame.event.Event) -> list[Intent]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            name = self._layout.name_of(event)
            self._rebind()
            self.keyboard.family = Family.KEYBOARD
            return set_controls(self.keyboard, {name: event.type == pygame.KEYDOWN})
        if event.type == pygame.TEXTINPUT:
            return [TextInput(self.keyboard, event.text)]
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) and event.button == pygame.BUTTON_RIGHT:
            self.keyboard.family = Family.MOUSE
            return set_controls(self.keyboard, {"mouse right": event.type == pygame.MOUSEBUTTONDOWN})
        if event.type == pygame.MOUSEWHEEL and event.y:
            self.keyboard.family = Family.MOUSE
            notch = "wheel up" if event.y > 0 else "wheel down"
            return set_controls(self.keyboard, {notch: 1}) + set_controls(self.keyboard, {notch: 0})
        return []

    def _scan(self) -> None:
        """Open every pad that is not open yet. One that cannot be opened is tried again at the next scan."""
        self._until_scan = _SCAN_SECONDS
        for index in range(pygame.joystick.get_count()):
            with suppress(pygame.error):
                instance_id = pygame.joystick.Joystick(index).get_instance_id()
                if instance_id not in self._pads:
                    pad = open_pad(index)
                    self._pads[instance_id] = pad, self._device_for(pad)
                    self._rebind()

    def _remove(self, instance_id: int) -> None:
        if instance_id not in self._pads:
            return
        pad, device = self._pads.pop(instance_id)
        device.disconnect()
        gone = _Absent(pad.identity, device)
        for other in self._absent:
            if other.identity == gone.identity:
                other.is_distinct = gone.is_distinct = False
        self._absent = [*self._absent, gone][-_MOST_ABSENT:]

    def _device_for(self, pad: Pad) -> Device:
        absent = next((absent for absent in self._absent if absent.identity == pad.identity), None)
        if absent is not None:
            self._absent.remove(absent)
        if absent is not None and absent.is_distinct:
            device = absent.device
        else:
            model, plain_model = pad.models
            device = Device(pad.family, model, {}, self._settings, plain_model=plain_model, is_unmapped=not pad.known)
        taken = {other.number for other in self.pads}
        if not device.number or device.number in taken:
            device.number = next(number for number in itertools.count(1) if number not in taken)
        device.motor = pad.joystick.rumble
        device.connected = True
        return device
