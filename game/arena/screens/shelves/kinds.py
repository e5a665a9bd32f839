"""The shelves of replays, of levels and of unfinished matches."""

from collections.abc import Callable, Sequence
from functools import partial

from game.arena.files.levels import Level
from game.arena.files.reading import FileError
from game.arena.screens.archive import replays_folder, saves_folder
from game.arena.screens.evening import Evening
from game.arena.screens.learning import LessonScene, PuzzleScene
from game.arena.screens.learning.puzzle import check_puzzle
from game.arena.screens.replays.reel import cut
from game.arena.screens.replays.viewer import ReplayViewer
from game.arena.screens.shelves.entries import Entry, entries_in, newest_first
from game.arena.screens.shelves.shelf import Action, Shelf
from game.arena.screens.ways import Ways
from game.paths import LEVELS, data_folder
from game.shell.bindings import Button
from game.shell.i18n import _

_BUTTONS = (Button.CONFIRM, Button.SWITCH, Button.FINISH)


class _WorkshopShelf(Shelf):
    watches_first = False
    """Also a game that is not over."""

    def __init__(self, evening: Evening, ways: Ways, edit: Callable[[Level], None] | None = None) -> None:
        super().__init__(evening, self.listing())
        self._ways, self._edit = ways, edit

    def listing(self) -> Sequence[Entry]:
        raise NotImplementedError

    def actions(self, entry: Entry) -> Sequence[Action]:
        if entry.contents is None:
            return []
        level, view = entry.contents
        over = view.actor is None
        play = partial(self._ways.level, cut(level, 0) if over else level)
        uses: list[tuple[str, Callable[[], None]]] = [(_("Play from the start") if over else _("Play"), play)]
        if level.actions:
            uses.insert(0 if over or self.watches_first else 1, (_("Watch"), partial(self._watch, level)))
        if level.steps:
            uses.insert(0, (_("Learn"), partial(self._exercise, LessonScene, level)))
        elif level.solution and not over:
            uses.insert(0, (_("Solve"), partial(self._solve, level)))
        actions = [Action(button, *use) for button, use in zip(_BUTTONS, uses, strict=False)]
        return [*actions, Action(Button.ACTIONS, _("Edit"), partial(self._edit, level))] if self._edit else actions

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

    def listing(self) -> Sequence[Entry]:
        return newest_first(entries_in(replays_folder()))

    def title(self) -> str:
        return _("Replays")

    def advice(self) -> str:
        return _("Finished games are kept here. Put other replays in this folder: {folder}").format(
            folder=replays_folder()
        )


class LevelShelf(_WorkshopShelf):
    def listing(self) -> Sequence[Entry]:
        return entries_in(data_folder() / "levels", deep=True) + entries_in(LEVELS / "examples", built_in=True)

    def title(self) -> str:
        return _("Levels")

    def advice(self) -> str:
        return _("Put level files in this folder: {folder}").format(folder=data_folder() / "levels")


class SaveShelf(_WorkshopShelf):
    def listing(self) -> Sequence[Entry]:
        return newest_first(entries_in(saves_folder()))

    def title(self) -> str:
        return _("Unfinished matches")

    def advice(self) -> str:
        return _("Every move is saved in this folder: {folder}").format(folder=saves_folder())

    def actions(self, entry: Entry) -> Sequence[Action]:
        """Watching or editing one would show its secrets."""
        if entry.contents is None:
            return []
        return [
            Action(Button.CONFIRM, _("Continue"), partial(self._ways.level, entry.contents[0])),
            Action(Button.SWITCH, _("Move to the replays"), partial(self._retire, entry)),
        ]

    def _retire(self, entry: Entry) -> None:
        self.evening.archive.close(entry.path, "unfinished", partial(entry.path.read_text, "utf-8", "replace"))
        self.remove(entry)
