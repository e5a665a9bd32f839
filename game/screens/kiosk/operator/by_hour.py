"""The operator's chart of visitors and games in each hour."""

from pygame import FRect

from game.core.buttons import Button
from game.core.i18n import _
from game.core.kiosk.days import Tallies, Tally
from game.core.kiosk.figures import grouped, hours_shown, of_day, total
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.operator.sheet import draw_sheet
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, MUTED, PLAYERS
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

_CHART = FRect(220, 320, 1480, 540)


class ByHour(Scene):
    """The chart of one day. Left and right turn to the others."""

    opaque = False

    def __init__(self, kiosk: KioskContext, tallies: Tallies) -> None:
        self._app = kiosk.session.app
        self._tallies = tallies
        self._days = sorted({kiosk.records.today, *(slot.day for slot in tallies)})
        self._page = self._days.index(kiosk.records.today)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, DirectionInput) or (isinstance(intent, Pointer) and intent.click):
            self._page = (self._page + (intent.x if isinstance(intent, DirectionInput) else -1)) % len(self._days)
        elif isinstance(intent, Press) and intent.button in (Button.BACK, Button.CONFIRM, Button.MENU):
            self._app.audio.play("back")
            self._app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw_sheet(viewport, _("Figures by hour"))
        day = self._days[self._page]
        by_hour = grouped(of_day(self._tallies, day), lambda slot: slot.hour)
        whole = total(by_hour.values())
        viewport.text(day, 400, 220, 38, align=CENTRE)
        legend = ((_("Visitors"), whole.visitors, PLAYERS[1]), (_("Games"), whole.games, GOLD))
        for place, (name, count, colour) in enumerate(legend):
            viewport.fill(FRect(760 + 420 * place, 206, 28, 28), colour)
            viewport.text(f"{name} ({count})", 800 + 420 * place, 220, 34, within=360)
        hours = hours_shown([*by_hour] or [9])
        highest = max([1, *(max(one.visitors, one.games) for one in by_hour.values())])
        pitch = _CHART.width / len(hours)
        for n, hour in enumerate(hours):
            x = _CHART.left + pitch * (n + 0.5)
            tally = by_hour.get(hour, Tally())
            viewport.fill(FRect(x - 0.45 * pitch, _CHART.bottom, 0.9 * pitch, 4), EDGE)
            viewport.text(str(hour), x, _CHART.bottom + 44, 30, MUTED, align=CENTRE)
            for side, count, colour in ((-1, tally.visitors, PLAYERS[1]), (1, tally.games, GOLD)):
                height = _CHART.height * count / highest
                bar = FRect(x + pitch * (0.22 * side - 0.2), _CHART.bottom - height, 0.4 * pitch, height)
                viewport.fill(bar, colour)
                viewport.text(str(count or ""), bar.centerx, bar.top - 20, 28, colour, align=CENTRE)
        other = [button_prompt(_("Another day"), Button.LEFT)] if len(self._days) > 1 else []
        widgets.draw_button_prompts(viewport, self._app.device, [*other, button_prompt(_("Back"), Button.BACK)])
