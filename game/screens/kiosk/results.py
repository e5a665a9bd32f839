"""How a quick match or a run of puzzles went, and the initials for a high score."""

import string
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.buttons import Button
from game.core.files.kiosk_config import INITIALS
from game.core.files.kiosk_records import PUZZLES, WINS, HighScore
from game.core.i18n import _
from game.core.rules import Seat
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.high_scores import BOARD_SIZE, draw_scores
from game.shell.app import STEP, Scene
from game.shell.draw.colours import GOLD, HEADER_TINT
from game.shell.draw.layout import MIDDLE_X
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, RIGHT, Viewport, around
from game.shell.input.confirm_guard import ConfirmGuard
from game.shell.input.intents import Intent, Press
from game.shell.scenes.keypad import DELETE, DONE, Keypad, Keys
from game.shell.ui import widgets
from game.shell.ui.menu import Menu, Row
from game.shell.ui.widgets import button_prompt

LETTER_KEYS = Keys(f"{string.ascii_uppercase}{DELETE}{DONE}", 7, INITIALS, INITIALS, secret=False)
_IGNORE_INPUT_SECONDS = 1
"""Time runs out in the middle of a press."""


class Summary(NamedTuple):
    """What the kiosk's results screen tells."""

    mode: str
    headline: str
    detail: str
    score: HighScore | None = None
    """If it is among the day's best."""
    places: Sequence[tuple[Seat, int]] = ()
    """The seats of a free-for-all with their points, the winner first."""


class KioskResults(Scene):
    """The screen after a quick match or a puzzle run."""

    def __init__(self, kiosk: KioskContext, result: Summary) -> None:
        self._kiosk = kiosk
        self._app = kiosk.session.app
        self.result = result
        self._guard = ConfirmGuard(_IGNORE_INPUT_SECONDS)
        self._unsigned = result.score
        self.menu = Menu(self._rows, self._app.audio)

    @property
    def awaits_initials(self) -> bool:
        return self._unsigned is not None

    def _rows(self) -> list[Row]:
        navigator = self._kiosk.navigator
        rows = [
            Row(_("Play again"), partial(navigator.begin, self.result.mode)),
            Row(_("Back to the menu"), navigator.welcome),
            Row(_("Finish"), navigator.reset),
        ]
        if self._unsigned:
            rows.insert(0, Row(_("Enter your initials"), partial(self._ask, self._unsigned)))
        return rows

    def _ask(self, score: HighScore) -> None:
        def sign(initials: str) -> str | None:
            if self._kiosk.config.blocks(initials):
                return _("Please choose other initials.")
            self.result = self.result._replace(score=self._kiosk.records.sign(score, initials))
            self._unsigned = None
            self._app.pop()
            return None

        self._app.push(
            Keypad(
                app=self._app,
                keys=LETTER_KEYS,
                title=_("Enter your initials"),
                submit=sign,
                about=lambda: self.result.detail,
            )
        )

    def handle(self, intent: Intent) -> None:
        if not self._guard.accepts_press():
            return
        if isinstance(intent, Press) and intent.button is Button.BACK:
            self._app.audio.play("back")
            self._kiosk.navigator.welcome()
        else:
            self.menu.handle(intent)

    def update(self) -> None:
        self._guard.step(STEP)

    def draw(self, viewport: Viewport, between: float) -> None:
        result = self.result
        self._kiosk.session.screens.draw_backdrop(viewport)
        if self.is_covered:
            return
        viewport.dim(0.55)
        widgets.shade_foot(viewport)
        widgets.panel(viewport, FRect(210, 50, 1500, 190), GOLD, HEADER_TINT)
        widgets.heading(viewport, result.headline, 120, 84, 1420)
        viewport.text(result.detail, MIDDLE_X, 198, 38, align=CENTRE, within=1420)
        widgets.panel(viewport, around(570, 620, *BOARD_SIZE))
        self._kiosk.offer(result.mode).draw_result_icon(viewport, 570, 385, is_high_score=result.score is not None)
        words = _("A high score!") if result.score else _("Thanks for playing!")
        viewport.text(words, 570, 510, 46, GOLD, face=Face.TITLE, align=CENTRE, within=660)
        self.menu.draw(viewport, 570, 580, 600, 92)
        area = around(1350, 620, *BOARD_SIZE)
        if result.places:
            self._draw_places(viewport, area)
        else:
            draw_scores(viewport, self._kiosk, PUZZLES if result.mode == "puzzles" else WINS, area, result.score)
        widgets.draw_button_prompts(
            viewport, self._app.device, [*self.menu.row.button_prompts, button_prompt(_("Back"), Button.BACK)]
        )

    def _draw_places(self, viewport: Viewport, area: FRect) -> None:
        widgets.panel(viewport, area)
        viewport.text(
            _("Final score"),
            area.centerx,
            area.top + 58,
            40,
            GOLD,
            face=Face.TITLE,
            align=CENTRE,
            within=area.width - 50,
        )
        for place, (seat, points) in enumerate(self.result.places):
            row = FRect(area.left + 30, area.top + 120 + 140 * place, area.width - 60, 116)
            widgets.seat_panel(viewport, row, seat, active=not place)
            widgets.shield(viewport, seat, row.left + 60, row.centery, 1.4)
            viewport.text(self._kiosk.session.seating.name(seat), row.left + 116, row.centery, 44, within=390)
            viewport.text(str(points), row.right - 30, row.centery, 64, GOLD, face=Face.TITLE, align=RIGHT)
