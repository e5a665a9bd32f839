"""Runs a game in the real loop with four pads, and times every frame. Each game's frame benchmark builds on it."""

import random
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from game.core.buttons import Button
from game.screens.frontend import Frontend
from game.screens.launch import open_game
from game.shell.app import STEP
from game.shell.draw.layout import DESIGN_SIZE
from game.shell.input.bindings import PAD, Family
from game.shell.input.device import Device, InputSettings
from game.shell.input.intents import DirectionInput, Press
from game.shell.ui.menu import Menu
from game.shell.window import Window

BETWEEN_PRESSES = 12
BETWEEN_REPEATS = 8
"""As fast as a held stick repeats."""


class TimedSession:
    """The game with four pads, and a clock that moves one step a frame."""

    def __init__(self, frontend: Frontend, pack: Path) -> None:
        self._window = Window("Benchmark", DESIGN_SIZE)
        self._seconds: defaultdict[str, list[float]] = defaultdict(list)
        self._now = 0.0
        self._part = "title"
        self._rng = random.Random(0)
        self._session = open_game(frontend, self._window, pack, None, seed=0, clock=lambda: self._now)
        self.app = self._session.app
        self._pads = [Device(Family.XBOX, "benchmark", PAD, InputSettings(), number=seat + 1) for seat in range(4)]

    def finish(self) -> dict[str, list[float]]:
        """Close the game. Returns the seconds that each frame took to update and draw, by the part of the session."""
        self.app.quit()
        self.app.writer.finish()
        self._window.close()
        return self._seconds

    def _frame(self, first: Callable[[], object] = lambda: None) -> None:
        self._now += STEP
        start = time.perf_counter()
        first()
        self.app.advance()
        self.app.draw()
        self._seconds[self._part].append(time.perf_counter() - start)

    def _wait(self, frames: int) -> None:
        for _frame in range(frames):
            self._frame()

    def _press(self, button: Button, pad: Device | None = None) -> None:
        self.app.post(Press(pad or self._pads[0], button))
        self._wait(BETWEEN_PRESSES)

    def _steer(self, x: int, y: int, pad: Device | None = None) -> None:
        self.app.post(DirectionInput(pad or self._pads[0], x, y))
        self._wait(BETWEEN_PRESSES)

    def _go_to(self, label: str) -> None:
        menu: Menu = vars(self.app.top)["menu"]
        for _row in range(([row.label for row in menu.rows()].index(label) - menu.index) % len(menu.rows())):
            self._steer(0, 1)

    def _choose(self, label: str, part: str = "") -> None:
        self._go_to(label)
        self._part = part or self._part
        self._press(Button.CONFIRM)
