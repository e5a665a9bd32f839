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

    def call(self) -> None:
        self.called = self.waiting
        self.waiting = []
        self._call_left = CALL_SECONDS
        for device in self.called:
            device.rumble(0.8, 0.6)

    def step(self, seconds: float, playing: Sequence[Device]) -> None:
        self._call_left -= seconds
        self.waiting = [device for device in self.waiting if device.connected and device not in playing]
        self.called = [device for device in self.called if device.connected and self._call_left > 0 and not playing]


def names_of(devices: Sequence[Device]) -> str:
    return ", ".join(device.name for device in devices)
