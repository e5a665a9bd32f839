"""A menu in a panel over another scene."""

from collections.abc import Sequence

from game.arena.screens.evening import Evening
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.colours import MUTED
from game.shell.i18n import _
from game.shell.intents import Intent, Press
from game.shell.menu import Menu, Row
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import hint

_WIDTH = 860
_PITCH = 66
_TALLEST_MENU = 726


class Dialogue(Scene):
    opaque = False
    may_leave = True
    notice_top = 20

    def __init__(self, evening: Evening) -> None:
        self.evening, self.app = evening, evening.app
        self.menu = Menu(self.rows, self.app.audio)
        self.app.notify("")

    def title(self) -> str:
        raise NotImplementedError

    def rows(self) -> Sequence[Row]:
        raise NotImplementedError

    def leave(self) -> None:
        self.app.pop()

    def handle(self, intent: Intent) -> None:
        if self.may_leave and isinstance(intent, Press) and intent.button in (Button.BACK, Button.MENU):
            self.app.audio.play("back")
            self.leave()
        else:
            self.menu.handle(intent)

    def draw(self, viewport: Viewport, between: float) -> None:
        if self is not self.app.scenes[-1]:
            return
        viewport.dim(0.4)
        rows = self.rows()
        pitch = min(_PITCH, _TALLEST_MENU // len(rows))
        area = around(960, 510, _WIDTH, 150 + pitch * len(rows) + 80 * any(row.about for row in rows))
        widgets.panel(viewport, area)
        widgets.heading(viewport, self.title(), area.top + 62, 48, within=_WIDTH - 60)
        self.menu.draw(viewport, area.centerx, area.top + 122, _WIDTH - 80, pitch)
        for n, line in enumerate(viewport.wrap(self.menu.row.about, 28, _WIDTH - 90)[:2]):
            viewport.text(line, area.centerx, area.bottom - 78 + 34 * n, 28, MUTED, align=CENTRE)
        widgets.hints(viewport, self.app.device, self.menu.row.hints + [hint(_("Back"), Button.BACK)] * self.may_leave)
