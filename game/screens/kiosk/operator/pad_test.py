"""The operator's test of all devices."""

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.operator.sheet import SHEET, draw_sheet
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, INK, MUTED
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Intent, Press, RawInput
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

_MOST_TESTED = 8


class PadTest(Scene):
    """Shows what each device presses. Every button is tried here, so it takes Back twice in a row to leave."""

    opaque = False

    def __init__(self, kiosk: KioskContext) -> None:
        self._app = kiosk.session.app
        self._backs = 0
        self._last: dict[Device, str] = {}

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, RawInput):
            self._last[intent.device] = intent.control
            intent.device.rumble(0.6, 0.15)
        elif isinstance(intent, Press | DirectionInput):
            self._backs = self._backs + 1 if isinstance(intent, Press) and intent.button is Button.BACK else 0
            if self._backs == 2:
                self._app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw_sheet(viewport, _("Pad test"))
        devices = self._app.devices
        for n, device in enumerate([*devices.pads, devices.keyboard][:_MOST_TESTED]):
            row = FRect(SHEET.left + 40, 200 + 94 * n, SHEET.width - 80, 82)
            widgets.chip(viewport, row, None, EDGE)
            viewport.text(device.name, row.left + 24, row.centery, 38, GOLD, within=220)
            model = device.plain_model if device.is_pad else ""
            viewport.text(model, row.left + 260, row.centery, 30, MUTED, within=540)
            field = FRect(row.right - 700, row.top + 12, 684, row.height - 24)
            widgets.chip(viewport, field, GOLD if device.down else None)
            words = "  ".join(list(device.down)[:3]) or self._last.get(device, _("Press any button"))
            viewport.text(words, *field.center, 32, INK if device.down else MUTED, align=CENTRE, within=660)
        widgets.draw_button_prompts(viewport, self._app.device, [button_prompt(_("Twice: back"), Button.BACK)])
