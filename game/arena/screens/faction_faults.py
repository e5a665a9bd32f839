"""Why some of the user's faction files are not on offer."""

from game.arena.files.factions import faction_faults
from game.arena.files.faults import escaped
from game.arena.screens.evening import Evening
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.colours import GOLD, MUTED
from game.shell.i18n import _
from game.shell.intents import Intent, Press, Steer
from game.shell.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.widgets import hint

_PANEL = around(960, 500, 1400, 600)
_MOST_LINES = 6


class FactionFaults(Scene):
    opaque = False
    notice_top = 20

    def __init__(self, evening: Evening) -> None:
        self._app, self._faults, self._shown = evening.app, faction_faults(), 0

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.button in (Button.BACK, Button.MENU):
            self._app.audio.play("back")
            self._app.pop()
        elif isinstance(intent, Steer):
            self._turn(intent.x or intent.y)
        elif isinstance(intent, Press) and intent.button is Button.CONFIRM:
            self._turn(1)

    def _turn(self, step: int) -> None:
        if len(self._faults) > 1:
            self._shown = (self._shown + step) % len(self._faults)
            self._app.audio.play("cursor")

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(0.5)
        widgets.panel(viewport, _PANEL)
        widgets.heading(viewport, _("Faction files with errors"), _PANEL.top + 62, 48, within=_PANEL.width - 60)
        left, width = _PANEL.left + 50, _PANEL.width - 100
        for fault in self._faults[self._shown : self._shown + 1]:
            viewport.text(escaped(fault.path.name), left, _PANEL.top + 150, 36, GOLD, within=width - 160)
            count = f"{self._shown + 1} / {len(self._faults)}"
            viewport.text(count, left + width, _PANEL.top + 150, 30, MUTED, align=RIGHT)
            for n, line in enumerate(viewport.wrap(fault.problem, 32, width)[:_MOST_LINES]):
                viewport.text(line, left, _PANEL.top + 216 + 46 * n, 32, within=width)
        advice = _("{command} lists all of a file's errors.").format(command="monolith-arena check FILE")
        viewport.text(advice, _PANEL.centerx, _PANEL.bottom - 50, 28, MUTED, align=CENTRE, within=width)
        viewport.hotspot(_PANEL, Button.CONFIRM)
        turning = [hint(_("Next file"), Button.CONFIRM)] * (len(self._faults) > 1)
        widgets.hints(viewport, self._app.device, [*turning, hint(_("Back"), Button.BACK)])
