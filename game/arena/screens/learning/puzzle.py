"""A puzzle: win this turn, in any way."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum

from game.arena.files.levels import ArenaLevel
from game.arena.play.components.seat import MenuCommand
from game.arena.rules.goals import after_moves_if_legal, turn_is_over
from game.arena.rules.moves import Move
from game.arena.rules.state import FULL_HAND, State
from game.arena.rules.tiles import team_of
from game.arena.screens.learning.defence import winning_line
from game.arena.screens.learning.drawing import ExerciseText
from game.arena.screens.learning.exercise import ExerciseScene
from game.arena.screens.learning.pointer import LessonPointer, point_out, prompt_to_go_back, still_to_make
from game.core.buttons import Button
from game.core.files.level import translate_level_text
from game.core.files.progress import MOST_STARS
from game.core.i18n import _
from game.session.session import Session
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_HINT_POSITIONS = 600
_MANY_FAILURES = 3


class Help(IntEnum):
    """How much of a puzzle's solution has been given away."""

    NONE = 0
    CLUE = 1
    TILE = 2
    MOVES = 3


class PuzzleScene(ExerciseScene):
    """Lets the player try to win in one turn."""

    def __init__(
        self, session: Session, level: ArenaLevel, then: Callable[[bool], None], *, hints: bool = True, place: str = ""
    ) -> None:
        """`place` says where it stands among others."""
        self.level = level
        self._button_prompts = hints
        self._place = place
        self.help = Help.NONE
        self._failures = 0
        start = level.replay().state
        self._solution = replace(level, start=start, actions=level.solution).replay().moves
        self._team = team_of(start.turn.seat)
        self._line: tuple[object, list[Move]] = None, []
        super().__init__(session, start, then)

    def check_result(self, view: State) -> None:
        if turn_is_over(self.context.match.start, view):
            self._failures += not self._is_won(view)
            self.conclude(good=self._is_won(view))

    @property
    def stars(self) -> int:
        """A hint or a failed try costs one star. Seeing a tile of the solution, or three failures, costs another."""
        slipped = self.help >= Help.CLUE or self._failures > 0
        struggled = self.help >= Help.TILE or self._failures >= _MANY_FAILURES
        return MOST_STARS - slipped - struggled

    def give_stars(self) -> None:
        """Note the puzzle as solved in the current profile."""
        puzzle, stars = self.level.path.stem, self.stars
        self._session.profiles.change(lambda profile: profile.solve(puzzle, stars))

    def _is_won(self, state: State) -> bool:
        return state.actor is None and state.leader == self._team

    def go_on(self) -> None:
        self._then(True)

    def retry(self) -> None:
        self.set_up(self.context.match.start)

    def scripted(self) -> Move | None:
        made = self.context.match.moves
        return next(iter(self._solution[len(made) :]), None) if made == self._solution[: len(made)] else None

    @property
    def _may_hint(self) -> bool:
        return self._button_prompts and self.help < Help.MOVES and not self.is_done

    def update(self) -> None:
        super().update()
        offers = {MenuCommand.CLUE: self._may_hint, MenuCommand.RESTART: bool(self.context.match.moves)}
        self.seat_state.choices.offers = tuple(extra for extra, is_offered in offers.items() if is_offered)
        request = self.seat_state.inbox.take_request(*offers)
        if request is MenuCommand.CLUE:
            self._give_hint()
        elif request is MenuCommand.RESTART:
            self._app.audio.play("back")
            self.retry()

    def ask_for_help(self) -> None:
        if self._may_hint:
            self._give_hint()

    def _give_hint(self) -> None:
        self._app.audio.play("ping")
        self.help = Help(max(self.help + 1, Help.CLUE if self.level.clue else Help.TILE))
        if self.verdict is not None or (self.help > Help.CLUE and not self.line()):
            self.retry()

    def line(self) -> list[Move]:
        """The moves that win from here: the rest of the solution, or another way that is quickly found."""
        match = self.context.match
        if self._line[0] != (match, match.revision):
            rest = still_to_make(self._solution, match.moves)
            end = after_moves_if_legal(match.start, [*match.moves, *rest])
            kept_to = rest and match.moves == self._solution[: len(match.moves)]
            if not (kept_to or (end is not None and self._is_won(end))):
                rest = list(winning_line(match.view(match.start.turn.seat), _HINT_POSITIONS) or ())
            self._line = (match, match.revision), rest
        return self._line[1]

    def buttons(self) -> list[ButtonPrompt]:
        *shown, leave = super().buttons()
        if self._may_hint and self.verdict is not None:
            shown.append(button_prompt(_("Hint"), Button.ACTIONS))
        elif self._may_hint and self.seat_state.question is None:
            with_hint = button_prompt(_("Actions, hint"), Button.ACTIONS)
            shown = [with_hint if one.buttons == with_hint.buttons else one for one in shown]
        return [*shown, leave]

    def notes(self) -> ExerciseText:
        start = self.context.match.start
        is_last = start.waiting == ()
        words = (
            _("Win this turn: end the last Battle ahead.") if is_last else _("Win this turn: bring their Banner to 0.")
        )
        pointer = LessonPointer()
        if len(start.hands[start.turn.seat]) >= FULL_HAND and not start.turn.owes_discard:
            words = " ".join((_("Your discard is already made."), words))
        if self.verdict is not None:
            words = _("Solved!") if self.verdict.good else self._why_not()
        elif self.help >= Help.CLUE:
            words = translate_level_text(self.level, self.level.clue) or words
        if self.help >= Help.TILE and self.awaits_move:
            if line := self.line():
                pointer = point_out(self.seat_state, line, whole=self.help is Help.MOVES)
            else:
                pointer = LessonPointer(prompt_to_go_back(self.seat_state, _("This is not the way shown: undo")))
        return ExerciseText(
            translate_level_text(self.level, self.level.title),
            self._place,
            words,
            pointer,
            stars=self.stars if self.is_done else 0,
        )

    def _why_not(self) -> str:
        view = self.context.match.view()
        if view.health[self._team] <= 0:
            return _("Your own Banner fell.")
        left = view.health[1 - self._team]
        words = _("Their Banner still has {count} health.")
        return words.format(count=left)
