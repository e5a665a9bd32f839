"""The lessons one after another, and puzzles against the clock."""

import math
from functools import partial

from pygame import FRect

from game.arena.screens.learning.built_in import built_in_lessons, level_at, paths_in
from game.arena.screens.learning.lesson import LessonScene
from game.arena.screens.learning.puzzle import PuzzleScene
from game.core.files.kiosk_records import PUZZLES
from game.core.i18n import N_, _
from game.screens.kiosk.context import KioskContext, KioskMenu
from game.screens.kiosk.high_scores import score_in_words
from game.screens.kiosk.results import KioskResults, Summary
from game.shell.app import STEP
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets
from game.shell.ui.menu import Row

_RUNGS = 16
"""A run takes one puzzle by lot from each of so many grades, so runs differ and are still alike in difficulty."""
_URGENT_SECONDS = 10


def start_lesson(kiosk: KioskContext, number: int = 0) -> None:
    session = kiosk.session
    navigator = kiosk.navigator
    lessons = built_in_lessons()

    def rows(*, finished: bool) -> list[Row]:
        match = (
            [Row(kiosk.game.name("match"), partial(navigator.begin, "match"))] if "match" in kiosk.config.modes else []
        )
        following = [
            Row(_("Next lesson: {title}").format(title=_(lesson.title)), partial(start_lesson, kiosk, number + 1))
            for lesson in lessons[number + 1 :][:1]
        ]
        resume = [Row(_("Resume"), session.app.pop)] if not finished else []
        return [*resume, *following, *match, Row(_("Back to the menu"), navigator.welcome)]

    def then(finished: bool) -> None:
        title = N_("Well done!") if finished else N_("What next?")
        session.app.push(KioskMenu(session, lambda: _(title), partial(rows, finished=finished)))

    session.app.show(LessonScene(session, lessons[number], then))


class PuzzleRun:
    """Puzzles one after another, against the clock."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._app = kiosk.session.app
        self.left = float(kiosk.config.puzzle_seconds)
        self.solved = 0
        self._menu: KioskMenu | None = None
        paths = paths_in("puzzles")
        rng = kiosk.session.rng
        size = math.ceil(len(paths) / _RUNGS)
        first = [rng.choice(paths[low : low + size]) for low in range(0, len(paths), size)]
        self._ahead = first + [path for path in reversed(paths) if path not in first]
        self._next()

    @property
    def is_on(self) -> bool:
        """Whether the run's clock is running. Its menu does not stop the clock, or it would be the place to think."""
        return self._app.top in (self.scene, self._menu)

    def _next(self) -> None:
        if self.left <= 0 or not self._ahead:
            self._finish()
        else:
            self.scene = PuzzleScene(self._kiosk.session, level_at(self._ahead.pop(0)), self._then, hints=False)
            self.scene.way_out = N_("Skip or stop")
            self.scene.when_done = self._count
            self._app.show(self.scene)

    def _count(self) -> None:
        self.solved += 1
        self.scene.way_out = N_("Next")

    def _then(self, solved: bool) -> None:
        if solved or self.left <= 0:
            self._next()
            return
        rows = [Row(_("Skip this puzzle"), self._next), Row(_("End the run"), self._finish)]
        self._menu = KioskMenu(self._kiosk.session, lambda: _("What next?"), lambda: rows)
        self._app.push(self._menu)

    def update(self) -> None:
        before = self.left
        self.left = max(0, self.left - STEP)
        if self.left < _URGENT_SECONDS and math.ceil(self.left) != math.ceil(before):
            self._app.audio.play("tick")
        # A Battle that was called in time is fought to its end.
        is_fighting = self._app.top is self.scene and self.scene.world.is_animating
        if self.left <= 0 and (self.scene.is_done or not is_fighting):
            self._then(self.scene.is_done)

    def _finish(self) -> None:
        score = self._kiosk.records.enter(PUZZLES, self.solved) if self.solved else None
        headline = _("Time is up") if self.left <= 0 else _("The run is over")
        detail = _("You solved {feat}.").format(feat=score_in_words(PUZZLES, self.solved))
        self._app.audio.play("victory" if score else "time-up")
        self._app.show(KioskResults(self._kiosk, Summary("puzzles", headline, detail, score)))

    def draw(self, viewport: Viewport) -> None:
        area = FRect(1480, 14, 400, 110)
        minutes, seconds = divmod(math.ceil(self.left), 60)
        urgent = self.left <= _URGENT_SECONDS
        widgets.panel(viewport, area, WARNING if urgent else GOLD, HEADER_TINT)
        ink = WARNING if urgent else IVORY
        viewport.text(f"{minutes}:{seconds:02}", 1578, area.centery, 64, ink, face=Face.TITLE, align=CENTRE, within=170)
        viewport.text(_("Solved: {count}").format(count=self.solved), 1680, area.centery, 38, GOLD, within=184)
