"""The Workshop menu: unfinished matches, replays, levels and the sandbox."""

from collections.abc import Sequence
from functools import partial

from game.arena.files.levels import Level
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.arena.screens.sandbox.scene import Sandbox
from game.arena.screens.sandbox.soundness import EditError
from game.arena.screens.shelves.kinds import LevelShelf, ReplayShelf, SaveShelf
from game.arena.screens.ways import Ways
from game.shell.i18n import N_, _
from game.shell.menu import Row

_SHELVES = (
    (N_("Levels"), LevelShelf, N_("Positions to play: the examples, and your own.")),
    (N_("Replays"), ReplayShelf, N_("Watch a finished match, and take over anywhere.")),
    (N_("Unfinished matches"), SaveShelf, N_("Every match that was left can go on.")),
)


class Workshop(Dialogue):
    def __init__(self, evening: Evening, ways: Ways) -> None:
        super().__init__(evening)
        self._ways = ways

    def title(self) -> str:
        return _("Workshop")

    def rows(self) -> Sequence[Row]:
        return [
            Row(_("Sandbox"), self._edit, about=_("Set up any position, or settle a Battle of the board game.")),
            *(Row(_(name), partial(self._browse, shelf), about=_(about)) for name, shelf, about in _SHELVES),
            Row(_("Done"), self.leave),
        ]

    def _browse(self, shelf: type[LevelShelf | ReplayShelf | SaveShelf]) -> None:
        self.app.push(shelf(self.evening, self._ways, self._edit))

    def _edit(self, level: Level | None = None) -> None:
        try:
            self.app.push(Sandbox(self.evening, self._ways, level))
        except EditError as error:
            self.app.notify(str(error))
