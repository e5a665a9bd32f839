"""Choosing the operator's PIN, and being asked for it."""

import math
from collections.abc import Callable

from game.core.i18n import _
from game.core.kiosk.config import LONGEST_PIN, SHORTEST_PIN
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.lockdown import PinLock
from game.shell.app import Scene
from game.shell.scenes.keypad import DELETE, DONE, Keypad, Keys

PIN_KEYS = Keys(f"123456789{DELETE}0{DONE}", 3, SHORTEST_PIN, LONGEST_PIN, secret=True, home=4)
_WRITE_TIMEOUT = 1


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
            app.writer.finish(_WRITE_TIMEOUT)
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
