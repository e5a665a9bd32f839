"""The shelves of replays, of levels and of unfinished matches."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.arena.files.levels import Level
from game.arena.files.reading import FileError
from game.arena.screens.evening import Evening
from game.arena.screens.learning import LessonScene, PuzzleScene
from game.arena.screens.learning.puzzle import check_puzzle
from game.arena.screens.replays.reel import cut
from game.arena.screens.replays.viewer import ReplayViewer
from game.arena.screens.shelves.entries import Entry, entries_in
from game.arena.screens.shelves.shelf import Action, Shelf
from game.arena.screens.ways import Ways
from game.paths import LEVELS
from game.shell.i18n import _


class _WorkshopShelf(Shelf):
    watches_first = False
    """Also a game that is not over."""

    def __init__(self, evening: Evening, ways: Ways, edit: Callable[[Level], None] | None = None) -> None:
        super().__init__(evening)
        self._ways, self._edit = ways, edit

    def actions(self, entry: Entry) -> Sequence[Action]:
        if entry.contents is None:
            return []
        level, view = entry.contents
        over = view.actor is None
        play = partial(self._ways.level, cut(level, 0) if over else level)
        actions = [Action(_("Play from the start") if over else _("Play"), play)]
        if level.actions:
            actions.insert(0 if over or self.watches_first else 1, Action(_("Watch"), partial(self._watch, level)))
        if level.steps:
            actions.insert(0, Action(_("Learn"), partial(self._exercise, LessonScene, level)))
        elif level.solution and not over:
            actions.insert(0, Action(_("Solve"), partial(self._solve, level)))
        if self._edit:
            actions.append(Action(_("Edit"), partial(self._edit, level)))
        return actions

    def _solve(self, level: Level) -> None:
        try:
            check_puzzle(level)
        except FileError as error:
            self.app.notify(f"{level.path.name}: {error.problem}")
        else:
            self._exercise(PuzzleScene, level)

    def _exercise(self, scene: type[LessonScene | PuzzleScene], level: Level) -> None:
        self.app.push(scene(self.evening, level, lambda _done: self.app.pop()))

    def _watch(self, level: Level) -> None:
        self.app.push(ReplayViewer(self.evening, self._ways, level))


class ReplayShelf(_WorkshopShelf):
    watches_first = True

    def folder(self) -> Path:
        return self.evening.archive.replays

    def title(self) -> str:
        return _("Replays")

    def advice(self) -> str:
        return _("Finished games are kept here. You can add other people's too.")


class LevelShelf(_WorkshopShelf):
    def folder(self) -> Path:
        return self.evening.sandbox_file.levels

    def listing(self) -> Sequence[Entry]:
        return entries_in(self.folder(), deep=True) + entries_in(LEVELS / "examples", built_in=True)

    def title(self) -> str:
        return _("Levels")

    def advice(self) -> str:
        return _("Save a level in the sandbox, or add other people's.")


class SaveShelf(_WorkshopShelf):
    def folder(self) -> Path:
        return self.evening.archive.saves

    def title(self) -> str:
        return _("Unfinished matches")

    def advice(self) -> str:
        return _("Every match that was left can go on.")

    def actions(self, entry: Entry) -> Sequence[Action]:
        """Watching or editing one would show its secrets."""
        if entry.contents is None:
            return []
        return [
            Action(_("Continue"), partial(self._ways.level, entry.contents.level)),
            Action(_("Move to the replays"), partial(self._retire, entry)),
        ]

    def _retire(self, entry: Entry) -> None:
        if save := self.evening.archive.open(entry.path):
            self.evening.archive.move_to_replays(save)
        self.remove(entry)
