"""The way to the operator's menu: a combination of buttons, and a PIN."""

import math
import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from game.core.buttons import Button
from game.core.i18n import _
from game.core.kiosk.config import LONGEST_PIN, SHORTEST_PIN
from game.screens.kiosk.context import KioskContext
from game.shell.app import Scene
from game.shell.input.device import Device
from game.shell.scenes.keypad import DELETE, DONE, Keypad, Keys

PIN_KEYS = Keys(f"123456789{DELETE}0{DONE}", 3, SHORTEST_PIN, LONGEST_PIN, secret=True, home=4)
OPERATOR_COMBO = frozenset({Button.SWITCH, Button.ACTIONS, Button.MENU})
"""Even the smallest arcade panel has these."""
COMBO_SECONDS = 3
_FIRST_WAIT = 2
_LONGEST_WAIT = 120


class OperatorCombo:
    """Watches for the buttons that an operator holds to be asked for the PIN."""

    def __init__(self) -> None:
        self._was_held = False

    def entered_by(self, devices: Iterable[Device]) -> Device | None:
        """Find the device that has just held the whole combination long enough. It is given once for each time."""
        was_held = self._was_held
        device = next(filter(_holds_combo, devices), None)
        self._was_held = device is not None
        return None if was_held else device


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


def asks_for_pin(scene: Scene) -> bool:
    return isinstance(scene, Keypad) and scene.keys is PIN_KEYS


def ask_for_new_pin(kiosk: KioskContext, then: Callable[[], None]) -> None:
    app = kiosk.session.app
    first = list[str]()

    def submit(pin: str) -> str:
        if not first:
            first.append(pin)
        elif first.pop() != pin:
            return _("The two differed. Start again.")
        else:
            kiosk.change_config(pin=pin)
            then()
            # The operator is still there, and must know if the PIN will not last.
            kiosk.records.wait_for_the_disk()
            app.notify(kiosk.records.last_error)
        return ""

    def about() -> str:
        words = _("Once more, to be sure.") if first else _("{least} to {most} digits. It opens the operator's menu.")
        return words.format(least=SHORTEST_PIN, most=LONGEST_PIN)

    app.push(Keypad(app, PIN_KEYS, _("Choose a PIN"), submit, about, may_leave=bool(kiosk.config.pin)))


def ask_for_pin(kiosk: KioskContext, lock: PinLock, then: Callable[[], None]) -> None:
    app = kiosk.session.app

    def submit(pin: str) -> str | None:
        was_waiting = lock.wait > 0
        if not lock.opens(pin, kiosk.config.pin):
            return "" if was_waiting else _("Wrong PIN.")
        app.pop()
        then()
        return None

    def about() -> str:
        return _("Wait {count} s before the next try.").format(count=math.ceil(lock.wait)) if lock.wait else ""

    app.push(Keypad(app=app, keys=PIN_KEYS, title=_("Operator's PIN"), submit=submit, about=about))
