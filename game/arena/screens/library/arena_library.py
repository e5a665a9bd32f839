"""Arena's levels in the shared Workshop."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.arena.files.exercise_checks import check_puzzle
from game.arena.files.levels import ArenaLevel
from game.arena.play.text.log_text import result_of
from game.arena.play.text.names import short_name
from game.arena.rules.state import State
from game.arena.screens.context import draw_context
from game.arena.screens.learning.lesson import LessonScene
from game.arena.screens.learning.puzzle import PuzzleScene
from game.arena.screens.library.preview import draw_preview
from game.arena.screens.sandbox.sandbox_file import SandboxFile
from game.arena.screens.sandbox.scene import Sandbox
from game.arena.screens.sandbox.validation import EditError
from game.core.files.level import AnyLevel
from game.core.i18n import _
from game.core.paths import LEVELS
from game.core.rules import Team
from game.core.toml.errors import FileError
from game.session.game_screens import EntryAction
from game.session.seating import Seating
from game.session.session import Session
from game.shell.draw.viewport import Viewport
from game.shell.ui.menu import Row


class ArenaLibrary:
    """Implements `GameLibrary`."""

    examples = LEVELS / "examples"
    moves_a_step = 400

    def __init__(self, session: Session) -> None:
        self._session = session
        self._app = session.app
        self.sandbox_file = SandboxFile(session.store)

    def editor_rows(self) -> list[Row]:
        return [Row(_("Sandbox"), self.edit, about=_("Set up any position, or settle a Battle of the board game."))]

    def edits(self, level: AnyLevel) -> list[EntryAction]:
        return [EntryAction(_("Edit"), partial(self.edit, level))]

    def exercises(self, level: AnyLevel, view: State) -> list[EntryAction]:
        assert isinstance(level, ArenaLevel)
        if level.steps:
            return [EntryAction(_("Learn"), partial(self._open, LessonScene, level))]
        if level.solution and view.actor is not None:
            return [EntryAction(_("Solve"), partial(self._solve, level))]
        return []

    def edit(self, level: AnyLevel | None = None) -> None:
        if level is not None and level.start.options.brawl:
            self._app.notify(_("The sandbox cannot edit a bout of Brawl."))
            return
        if level is not None and level.start.options.twist:
            self._app.notify(_("The sandbox cannot edit a fight with a twist."))
            return
        try:
            self._app.push(Sandbox(self._session, self.sandbox_file, level))
        except EditError as error:
            self._app.notify(str(error))

    def faction_names(self, view: State) -> list[str]:
        return [short_name(faction) for faction in view.options.factions]

    def result_in_words(self, winner: Team | None, seating: Seating) -> str:
        return result_of(winner, seating)

    def draw_preview(self, viewport: Viewport, view: State, names: Sequence[str], card: FRect, steps: int) -> None:
        draw_preview(draw_context(self._session, viewport), view, names, card, cells=steps)

    def _solve(self, level: ArenaLevel) -> None:
        try:
            check_puzzle(level)
        except FileError as error:
            self._app.notify(f"{level.path.name}: {error.message}")
        else:
            self._open(PuzzleScene, level)

    def _open(self, scene: type[LessonScene | PuzzleScene], level: ArenaLevel) -> None:
        self._app.push(scene(self._session, level, lambda _done: self._app.pop()))
