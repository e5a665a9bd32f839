"""Turns the positions of a device's controls into intents."""

import math
from collections.abc import Mapping

from game.core.buttons import DIRECTIONS
from game.shell.input.bindings import is_axis
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Press, RawInput

_DOWN = 0.6
_UP = 0.4
"""Apart, so that a trigger which hovers at the threshold presses once."""
_RELEASE = 0.7
"""The share of the dead zone to which a stick must return before it can step at once again."""
_SETTLED_SECONDS = 0.15
"""A worn stick may not return so far. After this long inside the dead zone it is at rest wherever it lies."""
_STUCK_SECONDS = 10
"""A stick that is held one way for longer is taken to be stuck, and no longer repeats."""
_FIRST_REPEAT = 0.32
_VERTICAL = 15
_LEVEL = 30
"""Degrees either side. What is left for a diagonal is centred near 60 degrees, which suits hexes."""


def set_controls(device: Device, positions: Mapping[str, float]) -> list[Intent]:
    """Take the positions, from 0 to 1, of controls that changed together."""
    pressed = [name for name, value in positions.items() if value >= _DOWN and name not in device.down]
    for name, value in positions.items():
        if is_axis(name):
            device.stick.axes[name] = value
        if value <= _UP:
            device.down.pop(name, None)
    device.stale = frozenset(name for name in device.stale if name in device.down)
    device.down |= dict.fromkeys(pressed, 0.0)
    intents: list[Intent] = [RawInput(device, name) for name in pressed]
    buttons = (device.bindings.get(name) for name in pressed)
    intents += [Press(device, button) for button in buttons if button is not None and button not in DIRECTIONS]
    heading = _heading(*_push(device, {name: 1 for name in pressed if not is_axis(name)}))
    return intents + _first_step(device, heading)


def step_device(device: Device, seconds: float) -> list[Intent]:
    """Read the stick only now, when both of its axes have arrived, and repeat what is held."""
    for name in device.down:
        device.down[name] += seconds
    before = device.stick.heading
    is_pushed = _read_stick(device, seconds)
    # A stick that rolls to the next heading waits for the repeat; one that swings round steps at once.
    if is_pushed and device.stick.heading[0] * before[0] + device.stick.heading[1] * before[1] <= 0:
        return _first_step(device, device.stick.heading)
    heading = _heading(*_push(device, {name: 1 for name in device.down if not is_axis(name)}))
    if not any(heading) and is_pushed and device.stick.pushed_for < _STUCK_SECONDS:
        heading = device.stick.heading
    device.stick.until_repeat -= seconds
    if not any(heading) or device.stick.until_repeat > 0:
        return []
    device.stick.until_repeat = 1 / device.settings.repeat_rate
    return [DirectionInput(device, *heading, repeated=True)]


def _read_stick(device: Device, seconds: float) -> bool:
    """Take its heading. True if it is outside the dead zone."""
    push = _push(device, device.stick.axes)
    share = math.hypot(*push) / (device.settings.dead_zone / 100)
    if share >= 1:
        heading = _heading(*push)
        device.stick.pushed_for = device.stick.pushed_for + seconds if heading == device.stick.heading else 0
        device.stick.heading = heading
        device.stick.slack_for = 0
        return True
    device.stick.slack_for += seconds
    if share < _RELEASE or device.stick.slack_for >= _SETTLED_SECONDS:
        device.stick.heading = (0, 0)
    return False


def _first_step(device: Device, heading: tuple[int, int]) -> list[Intent]:
    if not any(heading):
        return []
    device.stick.until_repeat = _FIRST_REPEAT
    return [DirectionInput(device, *heading)]


def _push(device: Device, positions: Mapping[str, float]) -> tuple[float, float]:
    x = y = 0.0
    for name, value in positions.items():
        if (button := device.bindings.get(name)) in DIRECTIONS:
            x = x + DIRECTIONS[button][0] * value
            y = y + DIRECTIONS[button][1] * value
    return x, y


def _heading(x: float, y: float) -> tuple[int, int]:
    slope = math.degrees(math.atan2(abs(y), abs(x)))
    across = 0 if slope > 90 - _VERTICAL else _sign(x)
    down = 0 if slope < _LEVEL else _sign(y)
    return across, down


def _sign(value: float) -> int:
    return int(math.copysign(1, value)) if value else 0
