"""What a machine needs that stands among strangers: an idle watch, the operator's chord, a PIN and a lock-down."""

import os
import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from game.core.buttons import Button
from game.shell.input.bindings import is_axis
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, RawInput, TextInput

OPERATOR_COMBO = frozenset({Button.SWITCH, Button.ACTIONS, Button.MENU})
"""Even the smallest arcade panel has these."""
COMBO_SECONDS = 3
_FIRST_WAIT = 2
_LONGEST_WAIT = 120

_HINTS = {
    # SDL would turn SIGTERM into the event that a closed window sends, which a kiosk ignores.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "0",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
}


def ask_sdl_to_lock_down() -> None:
    """Set SDL's hints for a kiosk, before SDL starts. An `Overlay` and `Window.hold` do the rest."""
    os.environ.update(_HINTS)


def is_activity(intent: Intent) -> bool:
    """A stick's Touch takes a firm push from near the middle. Drift only steers, and a stuck key only types."""
    return not isinstance(intent, DirectionInput | TextInput)


def is_any_button(intent: Intent) -> bool:
    if isinstance(intent, RawInput):
        return not is_axis(intent.control) and not intent.control.startswith("wheel")
    return isinstance(intent, Press) or (isinstance(intent, Pointer) and intent.click)


class OperatorCombo:
    """Watches for the buttons that an operator holds to be asked for the PIN."""

    def __init__(self) -> None:
        self._was_held = False

    def was_entered(self, devices: Iterable[Device]) -> bool:
        """Whether a device has just held the whole combination long enough. It is True once for each time."""
        was_held = self._was_held
        self._was_held = any(map(_holds_combo, devices))
        return self._was_held and not was_held


def _holds_combo(device: Device) -> bool:
    held = (name for name, seconds in device.down.items() if seconds >= COMBO_SECONDS and name in device.bindings)
    return {device.bindings[name] for name in held} == OPERATOR_COMBO


@dataclass
class PinLock:
    """Checks a PIN. Each wrong one doubles the wait for the next try."""

    wait: float = 0
    _next_wait: float = _FIRST_WAIT

    def step(self, seconds: float) -> None:
        self.wait = max(0, self.wait - seconds)

    def opens(self, tried: str, pin: str) -> bool:
        if self.wait:
            return False
        if secrets.compare_digest(tried, pin):
            self._next_wait = _FIRST_WAIT
            return True
        self.wait = self._next_wait
        self._next_wait = min(_LONGEST_WAIT, 2 * self._next_wait)
        return False
