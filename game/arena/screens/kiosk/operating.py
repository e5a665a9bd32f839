"""The operator's side: the PIN, the menu behind it, the pad test and the games by hour."""

import math
from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from game.arena.files.kiosk import LONGEST_PIN, SHORTEST_PIN
from game.arena.files.records import GAMES, LESSONS, PUZZLE_RUNS, Hour
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.kiosk.booth import Booth, KioskMenu
from game.arena.screens.kiosk.keypad import DIGITS, Keypad
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.colours import GOLD, INK, IVORY, MUTED
from game.shell.device import Device
from game.shell.i18n import N_, _
from game.shell.intents import Intent, Point, Press, Steer, Touch
from game.shell.menu import Row
from game.shell.text import Face
from game.shell.unattended import PinLock
from game.shell.viewport import CENTRE, Viewport
from game.shell.widgets import hint

_SHEET = FRect(160, 70, 1600, 900)
_ACTIVITIES = {
    GAMES: (N_("Matches: {count}"), GOLD),
    LESSONS: (N_("Lessons: {count}"), "#5aa8ff"),
    PUZZLE_RUNS: (N_("Puzzle runs: {count}"), "#b8508c"),
}
_MOST_TESTED = 8
_PATIENCE_SECONDS = 1


class OperatorMenu(Dialogue):
    """Any device may work it."""

    def __init__(self, booth: Booth, quit_kiosk: Callable[[], None]) -> None:
        super().__init__(booth.evening)
        self._booth = booth
        self._quit_kiosk = quit_kiosk

    def title(self) -> str:
        return _("Operator")

    def rows(self) -> list[Row]:
        return _operators_rows(self._booth, self._quit_kiosk)


def ask_for_new_pin(booth: Booth) -> None:
    app, first = booth.evening.app, list[str]()

    def submit(pin: str) -> str:
        if not first:
            first.append(pin)
        elif first.pop() != pin:
            return _("The two differed. Start again.")
        else:
            booth.config = replace(booth.config, pin=pin)
            booth.register.change_config(pin=pin)
            booth.ways.reset()
            # The operator is still there, and must know if the PIN will not last.
            app.scribe.finish(_PATIENCE_SECONDS)
            app.notify(booth.register.trouble)
        return ""

    def about() -> str:
        words = _("Once more, to be sure.") if first else _("{least} to {most} digits. It opens the operator's menu.")
        return words.format(least=SHORTEST_PIN, most=LONGEST_PIN)

    app.push(Keypad(app, DIGITS, _("Choose a PIN"), submit, about, may_leave=False))


def ask_for_pin(booth: Booth, lock: PinLock, quit_kiosk: Callable[[], None]) -> None:
    app = booth.evening.app

    def submit(pin: str) -> str | None:
        was_waiting = lock.wait > 0
        if not lock.opens(pin, booth.config.pin):
            return "" if was_waiting else _("Wrong PIN.")
        app.pop()
        app.push(OperatorMenu(booth, quit_kiosk))
        return None

    def about() -> str:
        return _("Wait {count} s before the next try.").format(count=math.ceil(lock.wait)) if lock.wait else ""

    app.push(Keypad(app, DIGITS, _("Operator's PIN"), submit, about))


def _operators_rows(booth: Booth, quit_kiosk: Callable[[], None]) -> list[Row]:
    app, register = booth.evening.app, booth.register

    def change_volume(step: int) -> None:
        booth.config = replace(booth.config, volume=min(100, max(0, booth.config.volume + 10 * step)))
        booth.set_volume()
        booth.register.change_config(volume=booth.config.volume)

    def clear() -> None:
        register.clear_scores()
        app.pop()
        app.notify(_("The scores are cleared."))

    def ask_to_clear() -> None:
        rows = [Row(_("No, keep them"), app.pop), Row(_("Yes, clear them"), clear)]
        app.push(KioskMenu(booth.evening, lambda: _("Clear all scores?"), lambda: rows))

    return [
        Row(_("Resume"), app.pop, about=register.trouble),
        Row(_("Volume"), None, f"{booth.config.volume}%", change_volume),
        Row(_("Pad test"), lambda: app.push(PadTest(booth))),
        Row(_("Games by hour"), lambda: app.push(GamesByHour(booth))),
        Row(_("Clear the scores"), ask_to_clear),
        Row(_("Quit"), quit_kiosk),
    ]


def _draw_sheet(viewport: Viewport, title: str) -> None:
    viewport.dim(0.4)
    widgets.panel(viewport, _SHEET)
    widgets.heading(viewport, title, 140)


class PadTest(Scene):
    """Every button is tried here, so it takes Back twice in a row to leave."""

    opaque = False

    def __init__(self, booth: Booth) -> None:
        self._app, self._backs = booth.evening.app, 0
        self._last: dict[Device, str] = {}

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Touch):
            self._last[intent.device] = intent.control
            intent.device.rumble(0.6, 0.15)
        elif isinstance(intent, Press | Steer):
            self._backs = self._backs + 1 if isinstance(intent, Press) and intent.button is Button.BACK else 0
            if self._backs == 2:
                self._app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        _draw_sheet(viewport, _("Pad test"))
        devices = self._app.devices
        for n, device in enumerate([*devices.pads, devices.desk][:_MOST_TESTED]):
            row = FRect(_SHEET.left + 40, 200 + 94 * n, _SHEET.width - 80, 82)
            widgets.chip(viewport, row, None, "#3d3750")
            viewport.text(device.name, row.left + 24, row.centery, 38, GOLD, within=220)
            model = device.plain_model if device.is_pad else ""
            viewport.text(model, row.left + 260, row.centery, 30, MUTED, within=540)
            field = FRect(row.right - 700, row.top + 12, 684, row.height - 24)
            widgets.chip(viewport, field, GOLD if device.down else None)
            words = "  ".join(list(device.down)[:3]) or self._last.get(device, _("Press any button"))
            viewport.text(words, *field.center, 32, INK if device.down else MUTED, align=CENTRE, within=660)
        widgets.hints(viewport, self._app.device, [hint(_("Twice: back"), Button.BACK)])


class GamesByHour(Scene):
    opaque = False

    def __init__(self, booth: Booth) -> None:
        self._app, self._hours = booth.evening.app, booth.register.hours
        self._days = sorted({booth.register.today, *(hour.day for hour in self._hours)})
        self._page = self._days.index(booth.register.today)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Steer) or (isinstance(intent, Point) and intent.click):
            self._page = (self._page + (intent.x if isinstance(intent, Steer) else -1)) % len(self._days)
        elif isinstance(intent, Press) and intent.button in (Button.BACK, Button.CONFIRM, Button.MENU):
            self._app.audio.play("back")
            self._app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        _draw_sheet(viewport, _("Games by hour"))
        day = self._days[self._page]
        viewport.text(day, 330, 210, 38, align=CENTRE)
        for place, (activity, (words, colour)) in enumerate(_ACTIVITIES.items()):
            total = sum(self._hours[Hour(day, hour, activity)] for hour in range(24))
            viewport.fill(FRect(560 + 390 * place, 196, 28, 28), colour)
            viewport.text(_(words).format(count=total), 600 + 390 * place, 210, 34, within=330)
        totals = [sum(self._hours[Hour(day, hour, activity)] for activity in _ACTIVITIES) for hour in range(24)]
        for hour, total in enumerate(totals):
            x, top = 247 + 62 * hour, 860.0
            viewport.fill(FRect(x - 24, top, 48, 4), "#3d3750")
            for activity, (_words, colour) in _ACTIVITIES.items():
                height = 540 * self._hours[Hour(day, hour, activity)] / max(1, *totals)
                top -= height
                if height:
                    viewport.fill(FRect(x - 24, top, 48, height), colour)
            viewport.text(str(total or ""), x, top - 24, 28, IVORY, face=Face.TITLE, align=CENTRE)
            viewport.text(str(hour), x, 904, 28, MUTED, face=Face.TITLE, align=CENTRE)
        other = [hint(_("Another day"), Button.LEFT)] * (len(self._days) > 1)
        widgets.hints(viewport, self._app.device, [*other, hint(_("Back"), Button.BACK)])
