"""Finds a pad that the system shows twice, as it does under Steam Input or DS4Windows, and silences the copy."""

from collections.abc import Collection
from dataclasses import dataclass

from game.shell.input.device import Device
from game.shell.input.intents import Intent, RawInput

_ECHO_SECONDS = 0.06


@dataclass
class _Press:
    device: Device
    meaning: object
    control: str
    withheld: list[Intent]
    age: float = 0
    echoed_by: Device | None = None


class DuplicatePads:
    """Two pads of different models are twins if every press on one has come on the other at the same moment.

    A single press without its echo parts them for good, so two people who happen to begin together lose one press.
    """

    def __init__(self) -> None:
        self._original_of: dict[Device, Device] = {}
        self._apart: set[frozenset[Device]] = set()
        self._recent: list[_Press] = []

    def is_copy(self, device: Device) -> bool:
        return device in self._original_of

    def filter(self, device: Device, intents: list[Intent]) -> list[Intent]:
        """What to pass on of the intents that one event of a pad has made."""
        touch = next((intent for intent in intents if isinstance(intent, RawInput)), None)
        if touch is not None:
            meaning = device.bindings.get(touch.control, touch.control)
            first = next((press for press in self._recent if self._is_echo(press, device, meaning)), None)
            if first is None:
                self._recent.append(_Press(device, meaning, touch.control, intents if self.is_copy(device) else []))
            else:
                first.echoed_by = device
                if not self.is_copy(first.device):
                    self._original_of[device] = first.device
        return [] if self.is_copy(device) else intents

    def step(self, seconds: float, pads: Collection[Device]) -> list[Intent]:
        """Age the withheld presses, and return those of pads that have turned out to be no copies."""
        released: list[Intent] = []
        for press in self._recent:
            press.age += seconds
            if press.age > _ECHO_SECONDS:
                self._apart |= {frozenset((press.device, other)) for other in pads if other is not press.echoed_by}
                released += press.withheld if press.echoed_by is None else []
        self._recent = [press for press in self._recent if press.age <= _ECHO_SECONDS]
        self._apart = {pair for pair in self._apart if all(device.connected for device in pair)}
        self._original_of = {
            copy: original
            for copy, original in self._original_of.items()
            if copy.connected and original.connected and frozenset((copy, original)) not in self._apart
        }
        return released

    def _is_echo(self, press: _Press, device: Device, meaning: object) -> bool:
        other = press.device
        may_be_twins = other.model != device.model and frozenset((other, device)) not in self._apart
        return may_be_twins and press.meaning == meaning and press.control in other.down and press.echoed_by is None
