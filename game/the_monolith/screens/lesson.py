"""A lesson: steps to read, each with the moves that the learner and the bots then make."""

from collections.abc import Callable
from functools import cache

from game.core.buttons import Button
from game.core.files.level import translate_level_text
from game.core.files.table_options import TableOptions
from game.core.match import Match
from game.core.paths import LEVELS
from game.screens.lesson_menu import LessonMenu
from game.session.match_setup import MatchSetup
from game.session.seating import Player, Seating
from game.session.session import Session
from game.shell.app import STEP, Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.confirm_guard import ConfirmGuard
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press, opens_menu
from game.the_monolith.files.levels import MonolithLevel, read_level
from game.the_monolith.play.render.frame import draw_frame
from game.the_monolith.rules.moves import Move
from game.the_monolith.screens.context import draw_context, open_world

_READING_SECONDS = 0.6
"""A press within this time was meant for the step before."""


@cache
def built_in_lesson() -> MonolithLevel:
    return read_level(LEVELS / "the-monolith/lesson.toml")


class LessonScene(Scene):
    """Leads through a level's steps. One with a move of the learner's ends by itself, and any other on a press."""

    def __init__(self, session: Session, level: MonolithLevel, then: Callable[[bool], None]) -> None:
        """`then` is called with whether the lesson was finished."""
        self._session = session
        self._app = session.app
        self._level = level
        self._then = then
        self.match = Match(level.rules, level.start)
        seating = Seating([Player(bot=bot) for bot in level.bots], level.rules.team_of)
        if seating.people and self._app.device.is_pad:
            seating.give(seating.people[0], self._app.device)
        self.world = open_world(session, MatchSetup(seating, TableOptions(hints=False, undo="off")), self.match)
        self._script: list[Move] = []
        self.world.context.script = self._script
        self.step = -1
        self._step_from = 0
        """How many moves were made before the present step."""
        self._guard = ConfirmGuard()
        self._next_step()

    @property
    def is_step_over(self) -> bool:
        return len(self.match.moves) == len(self._script) and self.world.has_caught_up

    def _next_step(self) -> None:
        if self.step + 1 == len(self._level.steps):
            self._then(True)
            return
        self.step += 1
        self._step_from = len(self._script)
        self._script += self._level.steps[self.step].moves
        self._guard = ConfirmGuard(_READING_SECONDS)

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Press | DirectionInput | Pointer):
            return
        is_click = isinstance(intent, Pointer) and intent.click
        confirms = is_click or (isinstance(intent, Press) and intent.button is Button.CONFIRM)
        if isinstance(intent, Press) and opens_menu(intent, self.world.can_cancel):
            self._app.audio.play("pause")
            self._app.push(LessonMenu(self._session, lambda: self._then(False)))
        elif confirms and self.is_step_over:
            if self._guard.accepts_press():
                self._app.audio.play("confirm")
                self._next_step()
        else:
            self.world.post(intent)

    def update(self) -> None:
        self._guard.step(STEP)
        self.world.step()
        movers = {entry.before.actor for entry in self.match.history[self._step_from :]}
        has_moved = not movers.isdisjoint(self.world.context.seating.people)
        if has_moved and self.is_step_over and self.step + 1 < len(self._level.steps):
            self._next_step()

    def draw(self, viewport: Viewport, between: float) -> None:
        saying = translate_level_text(self._level, self._level.steps[self.step].say)
        draw_frame(draw_context(self._session, viewport, between, self.world.playback.speed), self.world, saying)

    def close(self) -> None:
        self.world.close()
