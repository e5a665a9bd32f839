"""Why some of the user's faction files are not on offer."""

from game.arena.files.factions import faction_errors
from game.core.buttons import Button
from game.core.i18n import _
from game.core.words import escaped
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.colours import GOLD, MUTED
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.input.intents import DirectionInput, Intent, Press
from game.shell.ui import widgets
from game.shell.ui.widgets import button_prompt

_PANEL = around(MIDDLE_X, 500, 1400, 600)
_MOST_LINES = 6


class FactionErrors(Scene):
    """Shows why each of the user's bad faction files was left out."""

    opaque = False
    notice_top = 20

    def __init__(self, session: Session) -> None:
        self._app = session.app
        self._errors = faction_errors()
        self._shown = 0

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press) and intent.button in (Button.BACK, Button.MENU):
            self._app.audio.play("back")
            self._app.pop()
        elif isinstance(intent, DirectionInput):
            self._turn(intent.x or intent.y)
        elif isinstance(intent, Press) and intent.button is Button.CONFIRM:
            self._turn(1)

    def _turn(self, step: int) -> None:
        if len(self._errors) > 1:
            self._shown = (self._shown + step) % len(self._errors)
            self._app.audio.play("cursor")

    def draw(self, viewport: Viewport, between: float) -> None:
        viewport.dim(0.5)
        widgets.panel(viewport, _PANEL)
        widgets.heading(viewport, _("Faction files with errors"), _PANEL.top + 62, 48, within=_PANEL.width - 60)
        left = _PANEL.left + 50
        width = _PANEL.width - 100
        for error in self._errors[self._shown : self._shown + 1]:
            viewport.text(escaped(error.path.name), left, _PANEL.top + 150, 36, GOLD, within=width - 160)
            count = f"{self._shown + 1} / {len(self._errors)}"
            viewport.text(count, left + width, _PANEL.top + 150, 30, MUTED, align=RIGHT)
            for n, line in enumerate(viewport.wrap(error.message, 32, width)[:_MOST_LINES]):
                viewport.text(line, left, _PANEL.top + 216 + 46 * n, 32, within=width)
        advice = _("{command} lists all of a file's errors.").format(command="monolith-arena check FILE")
        viewport.text(advice, _PANEL.centerx, _PANEL.bottom - 50, 28, MUTED, align=CENTRE, within=width)
        viewport.hotspot(_PANEL, Button.CONFIRM)
        turning = [button_prompt(_("Next file"), Button.CONFIRM)] if len(self._errors) > 1 else []
        widgets.draw_button_prompts(viewport, self._app.device, [*turning, button_prompt(_("Back"), Button.BACK)])
