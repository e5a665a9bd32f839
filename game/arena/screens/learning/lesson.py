"""A lesson: its steps in turn, each judged by its result."""

from collections.abc import Callable, Sequence

from game.arena.files.lessons import LessonStep
from game.arena.files.levels import ArenaLevel
from game.arena.rules.goals import after_moves_if_legal, turn_is_over
from game.arena.rules.moves import DECISIONS, Move, Verb
from game.arena.rules.state import State
from game.arena.screens.learning.drawing import ExerciseText
from game.arena.screens.learning.exercise import ExerciseScene
from game.arena.screens.learning.pointer import LessonPointer, next_to_enter, point_out, still_to_make
from game.core.files.level import translate_level_text
from game.core.i18n import _
from game.session.session import Session
from game.shell.app import STEP

_FAILURES_BEFORE_LEADING = 2
_REFUSALS_BEFORE_LEADING = 5
_STUCK_AFTER_SECONDS = 25
"""After this long in one step, even a player who was to find the way alone is shown it."""


class LessonScene(ExerciseScene):
    """Takes the player through a lesson's steps."""

    def __init__(self, session: Session, lesson: ArenaLevel, then: Callable[[bool], None]) -> None:
        self.lesson = lesson
        self.number = 0
        self._begun_at = [0] * len(lesson.steps)
        """By step, how many moves had been made."""
        self._failures = 0
        self._entered = session.app.seconds
        self._refusals = 0
        self._error_seconds = 0.0
        self._tried: tuple[Sequence[Move], bool] = (), False
        super().__init__(session, lesson.steps[0].start, then)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def is_done(self) -> bool:
        return super().is_done and self.number == len(self.lesson.steps) - 1

    @property
    def shows_forecast(self) -> bool:
        return super().shows_forecast and (self.step.forecast or self.verdict is not None)

    @property
    def _made(self) -> list[Move]:
        return self.context.match.moves[self._begun_at[self.number] :]

    def _goes_on(self, number: int) -> bool:
        """Whether that step is played on the board of the one before."""
        steps = self.lesson.steps
        return 0 < number < len(steps) and steps[number].start is steps[number - 1].start

    def check_result(self, view: State) -> None:
        while len(self.context.match.moves) < self._begun_at[self.number]:
            self.number -= 1  # by an undo
        step = self.step
        made = self._made
        if turn_is_over(step.start, view):
            good = step.goal.is_met(step.start, view)
            while good and self._goes_on(self.number + 1):
                self._enter(self.number + 1)
                good = self.step.goal.is_met(step.start, view)
            self.conclude(good=good)
        elif made and not step.ends_turn and step.goal.is_met(step.start, view):
            if self._goes_on(self.number + 1) and not step.right:
                self.go_on()
            else:
                self.conclude(good=True)
        elif not step.ends_turn and _actions_in(made) >= _actions_in(step.solution):
            self.conclude(good=False)

    def go_on(self) -> None:
        if self.number == len(self.lesson.steps) - 1:
            self._then(True)
            return
        self.verdict = None
        # On the same board, a later step may yet fail by what was done in this one.
        if not self._goes_on(self.number + 1):
            self._failures = self._refusals = 0
            self.set_up(self.lesson.steps[self.number + 1].start)
        self._enter(self.number + 1)

    def _enter(self, number: int) -> None:
        self.number = number
        self._begun_at[number] = len(self.context.match.moves)
        self._entered = self._app.seconds

    def retry(self) -> None:
        """Go back to the latest point from which the solution still works."""
        moves = self.context.match.moves
        self._failures += 1
        while self._goes_on(self.number) and not self._works(
            [*moves[: self._begun_at[self.number]], *self.step.solution]
        ):
            self.number -= 1
        self.set_up(self.step.start, moves[: self._begun_at[self.number]])

    def take_back(self) -> None:
        self._failures += 1
        super().take_back()

    def _works(self, moves: Sequence[Move]) -> bool:
        state = after_moves_if_legal(self.step.start, moves)
        return state is not None and state.decision is None and self.step.goal.is_met(self.step.start, state)

    def scripted(self) -> Move | None:
        rest = still_to_make(self.step.solution, self._made)
        return rest[0] if rest and len(rest) + len(self._made) == len(self.step.solution) else None

    def notes(self) -> ExerciseText:
        step = self.step
        steps = self.lesson.steps
        count = _("Step {number} of {count}").format(number=self.number + 1, count=len(steps))
        if self.verdict is not None:
            words = (
                (translate_level_text(self.lesson, step.right) or _("Well done!"))
                if self.verdict.good
                else translate_level_text(self.lesson, step.wrong)
            )
            return ExerciseText(translate_level_text(self.lesson, self.lesson.title), count, words)
        marks = () if self._made else step.mark
        return ExerciseText(
            title=translate_level_text(self.lesson, self.lesson.title),
            place=count,
            words=translate_level_text(self.lesson, step.say),
            pointer=self._pointer(),
            marks=marks,
        )

    def _rest(self) -> list[Move]:
        """What is left of the step's solution. A move of the player's own takes the place of one of its moves."""
        made = self._made
        solution = self.step.solution
        rest = still_to_make(solution, made)
        rest = rest[min(len(rest) + len(made) - len(solution), len(rest) - 1) :]
        while rest and not self.seat_state.is_legal(rest[0]):
            del rest[0]
        return rest

    def update(self) -> None:
        super().update()
        # An error message's time only grows when there is a new one.
        seconds = self.seat_state.error.seconds
        if seconds > max(0, self._error_seconds):
            self._refusals += 1
        self._error_seconds = seconds
        is_stuck = self._failures >= _FAILURES_BEFORE_LEADING or self._refusals >= _REFUSALS_BEFORE_LEADING
        if is_stuck and self.awaits_move:
            self._lead()

    def _lead(self) -> None:
        """Offer the solution as a hint, which takes the cursor along, so that Confirm alone makes it."""
        hint = self.seat_state.hint
        if hint.asked_at is None and (rest := self._rest()):
            hint.asked_at = len(self.context.match.moves)
            hint.rest = tuple(rest)
            # The cursor only gets there in the next step.
            self.seat_state.inbox.guard.ignore_confirm_for = 2 * STEP

    def _pointer(self) -> LessonPointer:
        is_stuck = self._failures > 0 or self._app.seconds - self._entered > _STUCK_AFTER_SECONDS
        if not self.awaits_move or not (self.step.guide or is_stuck):
            return LessonPointer()
        rest = self._rest()
        if not rest:
            return LessonPointer()
        # The player may be aiming at something just as good.
        place = next_to_enter(self.seat_state, rest)
        if (aimed := self.seat_state.aimed) and aimed != rest[place]:
            line = (*self.context.match.moves, *rest[:place], aimed, *rest[place + 1 :])
            if self._tried[0] != line:
                self._tried = line, self._works(line)
            rest[place] = aimed if self._tried[1] else rest[place]
        pointer = point_out(self.seat_state, rest)
        # Before a tile is taken, a newcomer would mistake its ghost for a tile.
        return pointer if self.seat_state.question is not None else pointer._replace(ghosts=())


def _actions_in(moves: Sequence[Move]) -> int:
    return sum(move.verb not in DECISIONS and move.verb is not Verb.DISCARD for move in moves)
