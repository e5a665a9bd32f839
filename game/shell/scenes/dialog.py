"""A menu in a panel over another scene."""

from collections.abc import Sequence

from game.core.buttons import Button
from game.core.i18n import _
from game.shell.app import App, Scene
from game.shell.draw.colours import BEHIND_A_DIALOG, MUTED
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.paragraphs import draw_lines
from game.shell.draw.viewport import Viewport, around
from game.shell.input.intents import Intent, Press
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_WIDTH = 860
_PITCH = 66
_TALLEST_MENU = 726


class Dialog(Scene):
    """A menu in a panel over another scene. A subclass gives its title and its rows."""

    opaque = False
    may_leave = True
    notice_top = 20

    def __init__(self, app: App) -> None:
        self.app = app
        self.menu = Menu(self.rows, self.app.audio)
        self.app.notify("")

    def title(self) -> str:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def button_prompts(self) -> list[ButtonPrompt]:
        return self.menu.row.button_prompts + ([button_prompt(_("Back"), Button.BACK)] if self.may_leave else [])

    def leave(self) -> None:
        self.app.pop()

    def handle(self, intent: Intent) -> None:
        if self.may_leave and isinstance(intent, Press) and intent.button in (Button.BACK, Button.MENU):
            self.app.audio.play("back")
            self.leave()
        else:
            self.menu.handle(intent)

    def draw(self, viewport: Viewport, between: float) -> None:
        if self.is_covered:
            return
        viewport.dim(BEHIND_A_DIALOG)
        rows = self.rows()
        pitch = min(_PITCH, _TALLEST_MENU // len(rows))
        area = around(MIDDLE_X, 510, _WIDTH, 150 + pitch * len(rows) + (80 if (any(row.about for row in rows)) else 0))
        widgets.panel(viewport, area)
        widgets.heading(viewport, self.title(), area.top + 62, 48, within=_WIDTH - 60)
        self.menu.draw(viewport, area.centerx, area.top + 122, _WIDTH - 80, pitch)
        lines = viewport.wrap(self.menu.row.about, 28, _WIDTH - 90)[:2]
        draw_lines(viewport, lines, area.centerx, area.bottom - 78, 28, MUTED, pitch=34)
        widgets.draw_button_prompts(viewport, self.app.device, self.button_prompts())
