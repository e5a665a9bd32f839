"""How a quick match or a run of puzzles went, and the initials for a high score."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.arena.files.records import PUZZLES, WINS, HighScore
from game.arena.screens.kiosk.boards import BOARD_SIZE, draw_scores
from game.arena.screens.kiosk.booth import Booth
from game.arena.screens.kiosk.keypad import LETTERS, Keypad
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button
from game.shell.colours import GOLD
from game.shell.i18n import _
from game.shell.intents import Intent, Press
from game.shell.menu import Menu, Row
from game.shell.text import Face
from game.shell.viewport import CENTRE, Viewport, around
from game.shell.widgets import hint

_DEAF_SECONDS = 1
"""Time runs out in the middle of a press."""


class Result(NamedTuple):
    mode: str
    headline: str
    detail: str
    score: HighScore | None = None
    """If it is among the day's best."""


class Outcome(Scene):
    def __init__(self, booth: Booth, result: Result) -> None:
        self._booth, self._app, self.result = booth, booth.evening.app, result
        self._opened, self._unsigned = self._app.seconds, result.score
        self.menu = Menu(self._rows, self._app.audio)

    @property
    def awaits_initials(self) -> bool:
        return self._unsigned is not None

    def _rows(self) -> list[Row]:
        ways = self._booth.ways
        return [
            *([Row(_("Enter your initials"), partial(self._ask, self._unsigned))] if self._unsigned else []),
            Row(_("Play again"), partial(ways.begin, self.result.mode)),
            Row(_("Back to the menu"), ways.welcome),
            Row(_("Finish"), ways.reset),
        ]

    def _ask(self, score: HighScore) -> None:
        def sign(initials: str) -> str | None:
            if self._booth.config.blocks(initials):
                return _("Please choose other initials.")
            self.result, self._unsigned = self.result._replace(score=self._booth.register.sign(score, initials)), None
            self._app.pop()
            return None

        self._app.push(Keypad(self._app, LETTERS, _("Enter your initials"), sign, lambda: self.result.detail))

    def handle(self, intent: Intent) -> None:
        if self._app.seconds - self._opened < _DEAF_SECONDS:
            return
        if isinstance(intent, Press) and intent.button is Button.BACK:
            self._app.audio.play("back")
            self._booth.ways.welcome()
        else:
            self.menu.handle(intent)

    def draw(self, viewport: Viewport, between: float) -> None:
        easel, result = self._booth.evening.easel(viewport), self.result
        easel.arena()
        if self is not self._app.scenes[-1]:
            return
        viewport.dim(0.55)
        widgets.shade_foot(viewport, 975)
        widgets.panel(viewport, FRect(210, 50, 1500, 190), GOLD, "#701820")
        widgets.heading(viewport, result.headline, 120, 84, 1420)
        viewport.text(result.detail, 960, 198, 38, align=CENTRE, within=1420)
        widgets.panel(viewport, around(570, 620, *BOARD_SIZE))
        easel.icon("battle-start" if result.score else "monolith", 570, 385, 150)
        words = _("A high score!") if result.score else _("Thanks for playing!")
        viewport.text(words, 570, 510, 46, GOLD, face=Face.TITLE, align=CENTRE, within=660)
        self.menu.draw(viewport, 570, 580, 600, 92)
        board = PUZZLES if result.mode == "puzzles" else WINS
        draw_scores(viewport, self._booth, board, around(1350, 620, *BOARD_SIZE), result.score)
        widgets.hints(viewport, self._app.device, [*self.menu.row.hints, hint(_("Back"), Button.BACK)])
