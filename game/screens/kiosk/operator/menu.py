"""The menu behind the PIN, with today's figures."""

from collections.abc import Callable

from pygame import FRect

from game.core.i18n import _
from game.core.kiosk.figures import main_figures, of_day, recorded, total
from game.screens.kiosk.branding import draw_branding
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.dialog import KioskMenu
from game.screens.kiosk.operator.by_hour import ByHour
from game.screens.kiosk.operator.options import Options
from game.screens.kiosk.operator.pad_test import PadTest
from game.screens.question import Question
from game.session.session import SessionDialog
from game.shell.draw.colours import GOLD, MUTED
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport
from game.shell.ui import widgets
from game.shell.ui.menu import Row

_DAYS_CHARTED = 14
_BESIDE = FRect(1414, 250, 480, 520)


class OperatorMenu(SessionDialog):
    """The operator's menu."""

    def __init__(self, kiosk: KioskContext, resume: Callable[[], None], quit_kiosk: Callable[[], None]) -> None:
        super().__init__(kiosk.session)
        self._kiosk = kiosk
        self._resume = resume
        self._quit_kiosk = quit_kiosk
        self._options = Options(kiosk)
        kiosk.records.wait_for_the_disk()
        self._tallies = recorded(days=_DAYS_CHARTED).tallies
        self._today = total(of_day(self._tallies, kiosk.records.today).values())

    def title(self) -> str:
        return _("Operator")

    def rows(self) -> list[Row]:
        kiosk = self._kiosk
        app = self.app
        options = self._options

        def page(title: str, rows: Callable[[], list[Row]]) -> Row:
            return Row(title, lambda: app.push(KioskMenu(kiosk.session, lambda: title, rows)))

        return [
            Row(_("Resume"), self.leave, about=kiosk.records.last_error),
            options.number_row("volume"),
            Row(_("Pad test"), lambda: app.push(PadTest(kiosk))),
            Row(_("Figures by hour"), lambda: app.push(ByHour(kiosk, self._tallies))),
            page(_("What is offered"), options.offer_rows),
            page(_("Time limits"), options.time_rows),
            Row(_("Your name and link"), lambda: app.push(BrandingMenu(kiosk, options.branding_rows))),
            page(_("Scores and PIN"), options.score_and_pin_rows),
            Row(
                _("Quit"),
                lambda: app.push(Question(kiosk.session, _("Close the kiosk?"), _("Yes, close it"), self._quit_kiosk)),
            ),
        ]

    def leave(self) -> None:
        self._resume()

    def draw(self, viewport: Viewport, between: float) -> None:
        super().draw(viewport, between)
        if self.is_covered:
            return
        widgets.panel(viewport, _BESIDE)
        viewport.text(
            _("Today"), _BESIDE.centerx, _BESIDE.top + 52, 44, GOLD, face=Face.TITLE, align=CENTRE, within=440
        )
        for n, (name, figure) in enumerate(main_figures(self._today).items()):
            y = _BESIDE.top + 122 + 58 * n
            viewport.text(name, _BESIDE.left + 28, y, 34, MUTED, within=300)
            viewport.text(figure, _BESIDE.right - 28, y, 42, align=RIGHT, within=120)


class BrandingMenu(KioskMenu):
    """Shows the operator's plate beside the rows that change it."""

    def __init__(self, kiosk: KioskContext, rows: Callable[[], list[Row]]) -> None:
        super().__init__(kiosk.session, lambda: _("Your name and link"), rows)
        self._kiosk = kiosk

    def draw(self, viewport: Viewport, between: float) -> None:
        super().draw(viewport, between)
        if not self.is_covered:
            draw_branding(viewport, self._kiosk, _BESIDE.inflate(0, 140))
