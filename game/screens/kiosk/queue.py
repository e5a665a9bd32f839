"""The pads that wait for their turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.shell.input.device import Device

CALL_SECONDS = 15


@dataclass
class Queue:
    """Those who have said that they are next. All of them are called together, since Brawl has room for four."""

    waiting: list[Device] = field(default_factory=list)
    called: list[Device] = field(default_factory=list)
    """The kiosk is kept for these, for a while."""
    _call_left: float = 0

    def add(self, device: Device) -> None:
        self.waiting.append(device)
        device.rumble(0.4, 0.25)

    def remove(self, device: Device) -> None:
        self.waiting = [other for other in self.waiting if other is not device]

    def call(self) -> None:
        self.called = self.waiting
        self.waiting = []
        self._call_left = CALL_SECONDS
        for device in self.called:
            device.rumble(0.8, 0.6)

    def step(self, seconds: float, playing: Sequence[Device]) -> None:
        """Let the call run out. Once one of the called plays, the others are first in the queue again."""
        self._call_left -= seconds
        if playing:
            self.waiting = self.called + self.waiting
        if playing or self._call_left <= 0:
            self.called = []
        self.waiting = [device for device in self.waiting if device.connected and device not in playing]
        self.called = [device for device in self.called if device.connected]


def names_of(devices: Sequence[Device]) -> str:
    """Name some devices. In a long list, only the first pad has more than its number."""
    first = next((device for device in devices if device.is_pad), None)
    is_long = len(devices) > 2
    ordered = sorted(devices, key=lambda device: not device.is_pad)
    return ", ".join(str(one.number) if is_long and one.is_pad and one is not first else one.name for one in ordered)
