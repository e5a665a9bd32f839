"""The lessons one after another, and puzzles against the clock."""

import math
from functools import partial

from pygame import FRect

from game.arena.files.records import PUZZLES
from game.arena.play.components import Playback
from game.arena.play.world import the
from game.arena.screens.kiosk.boards import feat
from game.arena.screens.kiosk.booth import Booth, KioskMenu
from game.arena.screens.kiosk.outcome import Outcome, Result
from game.arena.screens.kiosk.welcome import MODE_NAMES
from game.arena.screens.learning.lesson import LessonScene
from game.arena.screens.learning.library import built_in_lessons, level_at, paths_in
from game.arena.screens.learning.puzzle import PuzzleScene
from game.shell import widgets
from game.shell.app import STEP
from game.shell.colours import GOLD, IVORY, WARNING
from game.shell.i18n import N_, _
from game.shell.menu import Row
from game.shell.text import Face
from game.shell.viewport import CENTRE, Viewport

_RUNGS = 16
"""A run takes one puzzle by lot from each of so many grades, so runs differ and are still alike in difficulty."""
_URGENT_SECONDS = 10


def teach(booth: Booth, number: int = 0) -> None:
    evening, ways, lessons = booth.evening, booth.ways, built_in_lessons()

    def rows(*, finished: bool) -> list[Row]:
        match = [Row(_(MODE_NAMES["match"]), partial(ways.begin, "match"))] * ("match" in booth.config.modes)
        following = [
            Row(_("Next lesson: {title}").format(title=_(lesson.title)), partial(teach, booth, number + 1))
            for lesson in lessons[number + 1 :][:1]
        ]
        resume = [Row(_("Resume"), evening.app.pop)] * (not finished)
        return [*resume, *following, *match, Row(_("Back to the menu"), ways.welcome)]

    def then(finished: bool) -> None:
        title = N_("Well done!") if finished else N_("What next?")
        evening.app.push(KioskMenu(evening, lambda: _(title), partial(rows, finished=finished)))

    evening.app.show(LessonScene(evening, lessons[number], then))


class PuzzleRun:
    def __init__(self, booth: Booth) -> None:
        self._booth, self._app = booth, booth.evening.app
        self.left, self.solved = float(booth.config.puzzle_seconds), 0
        self._menu: KioskMenu | None = None
        paths, lots = paths_in("puzzles"), booth.evening.lots
        size = math.ceil(len(paths) / _RUNGS)
        first = [lots.choice(paths[low : low + size]) for low in range(0, len(paths), size)]
        self._ahead = first + [path for path in reversed(paths) if path not in first]
        self._next()

    @property
    def is_on(self) -> bool:
        """Its menu does not stop the clock, or it would be the place to think."""
        return self._app.scenes[-1] in (self.scene, self._menu)

    def _next(self) -> None:
        if self.left <= 0 or not self._ahead:
            self._finish()
        else:
            self.scene = PuzzleScene(self._booth.evening, level_at(self._ahead.pop(0)), self._then, hints=False)
            self.scene.way_out, self.scene.when_done = N_("Skip or stop"), self._count
            self._app.show(self.scene)

    def _count(self) -> None:
        self.solved += 1
        self.scene.way_out = N_("Next")

    def _then(self, solved: bool) -> None:
        if solved or self.left <= 0:
            self._next()
            return
        rows = [Row(_("Skip this puzzle"), self._next), Row(_("End the run"), self._finish)]
        self._menu = KioskMenu(self._booth.evening, lambda: _("What next?"), lambda: rows)
        self._app.push(self._menu)

    def update(self) -> None:
        before, self.left = self.left, max(0, self.left - STEP)
        if self.left < _URGENT_SECONDS and math.ceil(self.left) != math.ceil(before):
            self._app.audio.play("tick")
        # A Battle that was called in time is fought to its end.
        self.scene.stage.enter()
        is_fighting = self._app.scenes[-1] is self.scene and the(Playback).busy
        if self.left <= 0 and (self.scene.is_done or not is_fighting):
            self._then(self.scene.is_done)

    def _finish(self) -> None:
        score = self._booth.register.enter(PUZZLES, self.solved) if self.solved else None
        headline = _("Time is up") if self.left <= 0 else _("The run is over")
        detail = _("You solved {feat}.").format(feat=feat(PUZZLES, self.solved))
        self._app.audio.play("victory" if score else "time-up")
        self._app.show(Outcome(self._booth, Result("puzzles", headline, detail, score)))

    def draw(self, viewport: Viewport) -> None:
        area, (minutes, seconds) = FRect(1480, 14, 400, 110), divmod(math.ceil(self.left), 60)
        urgent = self.left <= _URGENT_SECONDS
        widgets.panel(viewport, area, WARNING if urgent else GOLD, "#701820")
        ink = WARNING if urgent else IVORY
        viewport.text(f"{minutes}:{seconds:02}", 1578, area.centery, 64, ink, face=Face.TITLE, align=CENTRE, within=170)
        viewport.text(_("Solved: {count}").format(count=self.solved), 1680, area.centery, 38, GOLD, within=184)
