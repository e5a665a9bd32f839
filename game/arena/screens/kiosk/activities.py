"""The lessons one after another, and puzzles against the clock."""

import math
from functools import partial

from pygame import FRect

from game.arena.screens.learning.built_in import built_in_lessons, level_at, paths_in
from game.arena.screens.learning.lesson import LessonScene
from game.arena.screens.learning.puzzle import PuzzleScene
from game.core.i18n import N_, _
from game.core.kiosk.modes import MATCH, PUZZLE_RUN, mode_name
from game.core.kiosk.scores import PUZZLES
from game.core.words import minutes_and_seconds
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.dialog import KioskMenu
from game.screens.kiosk.high_scores import score_in_words
from game.screens.kiosk.results import KioskResults, Summary, show_closing_card
from game.shell.app import STEP
from game.shell.draw.colours import GOLD, HEADER_TINT, IVORY, WARNING
from game.shell.draw.text import Face
from game.shell.draw.viewport import CENTRE, Viewport
from game.shell.ui import widgets
from game.shell.ui.menu import Row

_GRADES = 16
"""A run takes one puzzle by lot from each of so many grades, so runs differ and are still alike in difficulty."""
_URGENT_SECONDS = 10
_VERDICT_SECONDS = 1.0
_GRACE_SECONDS = 45
"""For the step that is on when the time is up."""


class Lessons:
    """The lessons one after another. A visit's limit ends them at a verdict."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._app = kiosk.session.app
        self._passed: set[int] = set()
        self._open(0)

    @property
    def is_on(self) -> bool:
        return self._app.scenes[0] is self.scene

    def _open(self, number: int) -> None:
        self._number = number
        self._verdict_for = 0.0
        self.scene = LessonScene(self._kiosk.session, built_in_lessons()[number], self._then)
        self.scene.has_own_menu = False
        self.scene.when_done = self._count
        self._app.show(self.scene)

    def _count(self) -> None:
        self._passed.add(self._number)
        self._kiosk.visit.finish_game()

    def _then(self, finished: bool) -> None:
        if finished and self._kiosk.must_hand_over:
            self._close()
            return
        title = N_("Well done!") if finished else N_("What next?")
        self._app.push(KioskMenu(self._kiosk.session, lambda: _(title), partial(self._rows, finished=finished)))

    def _rows(self, *, finished: bool) -> list[Row]:
        navigator = self._kiosk.navigator
        following = self._number + 1
        rows = [] if finished else [Row(_("Resume"), self._app.pop)]
        finish = Row(_("Finish"), self._close)
        if self._kiosk.must_hand_over:
            return [*rows, finish]
        if following < len(built_in_lessons()):
            title = _(built_in_lessons()[following].title)
            rows.append(Row(_("Next lesson: {title}").format(title=title), partial(self._open, following)))
        if MATCH in self._kiosk.modes:
            rows.append(Row(mode_name(MATCH), partial(navigator.begin, MATCH)))
        return [*rows, Row(_("More games"), navigator.welcome), finish]

    def update(self) -> None:
        scene = self.scene
        left = self._kiosk.seconds_left
        if scene.context.match.moves:
            self._kiosk.visit.count_game()
        self._verdict_for = self._verdict_for + STEP if scene.verdict else 0
        is_between_steps = self._verdict_for > _VERDICT_SECONDS or scene.is_covered
        if (left <= 0 and is_between_steps) or (left <= -_GRACE_SECONDS and not scene.world.is_animating):
            self._close()

    def _close(self) -> None:
        show_closing_card(self._kiosk, _("Lessons passed: {count}").format(count=len(self._passed)))

    def draw(self, viewport: Viewport) -> None:
        """The lessons have no clock of their own."""


class PuzzleRun:
    """Puzzles one after another, against the clock."""

    def __init__(self, kiosk: KioskContext) -> None:
        self._kiosk = kiosk
        self._app = kiosk.session.app
        self.left = min(float(kiosk.config.puzzle_seconds), kiosk.seconds_left)
        self.solved = 0
        paths = paths_in("puzzles")
        rng = kiosk.session.rng
        size = math.ceil(len(paths) / _GRADES)
        first = [rng.choice(paths[low : low + size]) for low in range(0, len(paths), size)]
        self._ahead = first + [path for path in reversed(paths) if path not in first]
        self._next()

    @property
    def is_on(self) -> bool:
        """Whether the run's clock is running. No menu stops it, or that would be the place to think."""
        return self._app.scenes[0] is self.scene

    def _next(self) -> None:
        if self.left <= 0 or not self._ahead:
            self._finish()
        else:
            self.scene = PuzzleScene(self._kiosk.session, level_at(self._ahead.pop(0)), self._then, hints=False)
            self.scene.has_own_menu = False
            self.scene.when_done = self._count
            self._app.show(self.scene)

    def _count(self) -> None:
        self.solved += 1

    def _then(self, solved: bool) -> None:
        if solved or self.left <= 0:
            self._next()
            return
        rows = [Row(_("Skip this puzzle"), self._next), Row(_("End the run"), self._finish)]
        self._app.push(KioskMenu(self._kiosk.session, lambda: _("What next?"), lambda: rows))

    def update(self) -> None:
        if self.scene.context.match.moves:
            self._kiosk.visit.count_game()
        before = self.left
        self.left = max(0, self.left - STEP)
        if self.left < _URGENT_SECONDS and math.ceil(self.left) != math.ceil(before):
            self._app.audio.play("tick")
        # A Battle that was called in time is fought to its end.
        is_fighting = self._app.top is self.scene and self.scene.world.is_animating
        if self.left <= 0 and (self.scene.is_done or not is_fighting):
            self._then(self.scene.is_done)

    def _finish(self) -> None:
        if self.solved or self.left <= 0:
            self._kiosk.visit.finish_game()
        score = self._kiosk.records.enter(PUZZLES, self.solved) if self.solved else None
        headline = _("Time is up") if self.left <= 0 else _("The run is over")
        detail = _("You solved {feat}.").format(feat=score_in_words(PUZZLES, self.solved))
        self._app.audio.play("victory" if score else "time-up")
        self._app.show(KioskResults(self._kiosk, Summary(PUZZLE_RUN, headline, detail, score)))

    def draw(self, viewport: Viewport) -> None:
        area = FRect(1480, 14, 400, 110)
        urgent = self.left <= _URGENT_SECONDS
        widgets.panel(viewport, area, WARNING if urgent else GOLD, HEADER_TINT)
        ink = WARNING if urgent else IVORY
        viewport.text(
            minutes_and_seconds(math.ceil(self.left)),
            1578,
            area.centery,
            64,
            ink,
            face=Face.TITLE,
            align=CENTRE,
            within=170,
        )
        viewport.text(_("Solved: {count}").format(count=self.solved), 1680, area.centery, 38, GOLD, within=184)
