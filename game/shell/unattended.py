"""What a machine needs that stands among strangers: an idle watch, the operator's chord, a PIN and a lock-down."""

import os
import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from game.shell.bindings import Button, is_axis
from game.shell.device import Device
from game.shell.intents import Intent, Point, Press, Steer, Touch, Type

CHORD = frozenset({Button.SWITCH, Button.ACTIONS, Button.MENU})
"""Even the smallest arcade panel has these."""
CHORD_SECONDS = 3
_FIRST_WAIT, _LONGEST_WAIT = 2, 120

_HINTS = {
    # SDL would turn SIGTERM into the event that a closed window sends, which a kiosk ignores.
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "0",
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
    "SDL_WINDOWS_NO_CLOSE_ON_ALT_F4": "1",
}


def ask_sdl_to_lock_down() -> None:
    """Before SDL starts. An `Usher` and `Window.hold` do the rest."""
    os.environ.update(_HINTS)


def is_activity(intent: Intent) -> bool:
    """A stick's Touch takes a firm push from near the middle. Drift only steers, and a stuck key only types."""
    return not isinstance(intent, Steer | Type)


def is_any_button(intent: Intent) -> bool:
    if isinstance(intent, Touch):
        return not is_axis(intent.control) and not intent.control.startswith("wheel")
    return isinstance(intent, Press) or (isinstance(intent, Point) and intent.click)


class Chord:
    def __init__(self) -> None:
        self._was_held = False

    def struck(self, devices: Iterable[Device]) -> bool:
        """True once for each time that one device has held all of it long enough."""
        was_held, self._was_held = self._was_held, any(map(_holds_chord, devices))
        return self._was_held and not was_held


def _holds_chord(device: Device) -> bool:
    held = (name for name, seconds in device.down.items() if seconds >= CHORD_SECONDS and name in device.bindings)
    return {device.bindings[name] for name in held} == CHORD


@dataclass
class PinLock:
    """Each wrong PIN doubles the wait for the next try."""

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
        self.wait, self._next_wait = self._next_wait, min(_LONGEST_WAIT, 2 * self._next_wait)
        return False
