"""The operator's chart of how many games were played in each hour."""

from pygame import FRect

from game.core.buttons import Button
from game.core.files.kiosk_records import GAMES, LESSONS, PUZZLE_RUNS, ActivityHour
from game.core.i18n import N_, _
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.sheet import draw_sheet
from game.shell.app import Scene
from game.shell.draw.colours import EDGE, GOLD, IVORY, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

_ACTIVITIES = {
    GAMES: (N_("Matches: {count}"), GOLD),
    LESSONS: (N_("Lessons: {count}"), "#5aa8ff"),
    PUZZLE_RUNS: (N_("Puzzle runs: {count}"), "#b8508c"),
}


class GamesByHour(Scene):
    """The chart of one day's games."""

    opaque = False

    def __init__(self, kiosk: KioskContext) -> None:
        self._app = kiosk.session.app
        self._hours = kiosk.records.hours
        self._days = sorted({kiosk.records.today, *(hour.day for hour in self._hours)})
        self._page = self._days.index(kiosk.records.today)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, DirectionInput) or (isinstance(intent, Pointer) and intent.click):
            self._page = (self._page + (intent.x if isinstance(intent, DirectionInput) else -1)) % len(self._days)
        elif isinstance(intent, Press) and intent.button in (Button.BACK, Button.CONFIRM, Button.MENU):
            self._app.audio.play("back")
            self._app.pop()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw_sheet(viewport, _("Games by hour"))
        day = self._days[self._page]
        viewport.text(day, 330, 210, 38, align=CENTRE)
        for place, (activity, (words, colour)) in enumerate(_ACTIVITIES.items()):
            total = sum(self._hours[ActivityHour(day, hour, activity)] for hour in range(24))
            viewport.fill(FRect(560 + 390 * place, 196, 28, 28), colour)
            viewport.text(_(words).format(count=total), 600 + 390 * place, 210, 34, within=330)
        totals = [sum(self._hours[ActivityHour(day, hour, activity)] for activity in _ACTIVITIES) for hour in range(24)]
        for hour, total in enumerate(totals):
            x = 247 + 62 * hour
            top = 860.0
            viewport.fill(FRect(x - 24, top, 48, 4), EDGE)
            for activity, (_words, colour) in _ACTIVITIES.items():
                height = 540 * self._hours[ActivityHour(day, hour, activity)] / max(1, *totals)
                top -= height
                if height:
                    viewport.fill(FRect(x - 24, top, 48, height), colour)
            viewport.text(str(total or ""), x, top - 24, 28, IVORY, face=Face.TITLE, align=CENTRE)
            viewport.text(str(hour), x, 904, 28, MUTED, face=Face.TITLE, align=CENTRE)
        other = [button_prompt(_("Another day"), Button.LEFT)] if len(self._days) > 1 else []
        widgets.draw_button_prompts(viewport, self._app.device, [*other, button_prompt(_("Back"), Button.BACK)])
