"""The operator's PIN, and the menu behind it."""

import math
from collections.abc import Callable
from dataclasses import replace

from game.core.files.kiosk_config import LONGEST_PIN, SHORTEST_PIN
from game.core.i18n import _
from game.screens.kiosk.context import KioskContext, KioskMenu
from game.screens.kiosk.games_by_hour import GamesByHour
from game.screens.kiosk.lockdown import PinLock
from game.screens.kiosk.pad_test import PadTest
from game.session.session import SessionDialog
from game.shell.scenes.keypad import DELETE, DONE, Keypad, Keys
from game.shell.ui.menu import Row

PIN_KEYS = Keys(f"123456789{DELETE}0{DONE}", 3, SHORTEST_PIN, LONGEST_PIN, secret=True, home=4)
_WRITE_TIMEOUT = 1


class OperatorMenu(SessionDialog):
    """The menu behind the PIN. Any device may work it."""

    def __init__(self, kiosk: KioskContext, quit_kiosk: Callable[[], None]) -> None:
        super().__init__(kiosk.session)
        self._kiosk = kiosk
        self._quit_kiosk = quit_kiosk

    def title(self) -> str:
        return _("Operator")

    def rows(self) -> list[Row]:
        return _operators_rows(self._kiosk, self._quit_kiosk)


def ask_for_new_pin(kiosk: KioskContext) -> None:
    app = kiosk.session.app
    first = list[str]()

    def submit(pin: str) -> str:
        if not first:
            first.append(pin)
        elif first.pop() != pin:
            return _("The two differed. Start again.")
        else:
            kiosk.config = replace(kiosk.config, pin=pin)
            kiosk.records.change_config(pin=pin)
            kiosk.navigator.reset()
            # The operator is still there, and must know if the PIN will not last.
            app.writer.finish(_WRITE_TIMEOUT)
            app.notify(kiosk.records.last_error)
        return ""

    def about() -> str:
        words = _("Once more, to be sure.") if first else _("{least} to {most} digits. It opens the operator's menu.")
        return words.format(least=SHORTEST_PIN, most=LONGEST_PIN)

    app.push(Keypad(app=app, keys=PIN_KEYS, title=_("Choose a PIN"), submit=submit, about=about, may_leave=False))


def ask_for_pin(kiosk: KioskContext, lock: PinLock, quit_kiosk: Callable[[], None]) -> None:
    app = kiosk.session.app

    def submit(pin: str) -> str | None:
        was_waiting = lock.wait > 0
        if not lock.opens(pin, kiosk.config.pin):
            return "" if was_waiting else _("Wrong PIN.")
        app.pop()
        app.push(OperatorMenu(kiosk, quit_kiosk))
        return None

    def about() -> str:
        return _("Wait {count} s before the next try.").format(count=math.ceil(lock.wait)) if lock.wait else ""

    app.push(Keypad(app=app, keys=PIN_KEYS, title=_("Operator's PIN"), submit=submit, about=about))


def _operators_rows(kiosk: KioskContext, quit_kiosk: Callable[[], None]) -> list[Row]:
    app = kiosk.session.app
    records = kiosk.records

    def change_volume(step: int) -> None:
        kiosk.config = replace(kiosk.config, volume=min(100, max(0, kiosk.config.volume + 10 * step)))
        kiosk.set_volume()
        kiosk.records.change_config(volume=kiosk.config.volume)

    def clear() -> None:
        records.clear_scores()
        app.pop()
        app.notify(_("The scores are cleared."))

    def ask_to_clear() -> None:
        rows = [Row(_("No, keep them"), app.pop), Row(_("Yes, clear them"), clear)]
        app.push(KioskMenu(kiosk.session, lambda: _("Clear all scores?"), lambda: rows))

    return [
        Row(_("Resume"), app.pop, about=records.last_error),
        Row(_("Volume"), None, f"{kiosk.config.volume}%", change_volume),
        Row(_("Pad test"), lambda: app.push(PadTest(kiosk))),
        Row(_("Games by hour"), lambda: app.push(GamesByHour(kiosk))),
        Row(_("Clear the scores"), ask_to_clear),
        Row(_("Quit"), quit_kiosk),
    ]
