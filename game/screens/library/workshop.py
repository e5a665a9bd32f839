"""The Workshop menu: unfinished matches, replays, levels and the sandbox."""

from collections.abc import Sequence
from functools import partial

from game.core.i18n import N_, _
from game.screens.library.file_list import FileList
from game.screens.library.lists import LevelList, ReplayList, SaveList
from game.session.session import SessionDialog
from game.shell.ui.menu import Row

_LISTS = (
    (N_("Levels"), LevelList, N_("Positions to play: the examples, and your own.")),
    (N_("Replays"), ReplayList, N_("Watch a finished match, and take over anywhere.")),
    (N_("Unfinished matches"), SaveList, N_("Every match that was left can go on.")),
)


class Workshop(SessionDialog):
    """Leads to the game's editor if it has one, and to the lists of files."""

    def title(self) -> str:
        return _("Workshop")

    def rows(self) -> Sequence[Row]:
        lists = [Row(_(name), partial(self._open, kind), about=_(about)) for name, kind, about in _LISTS]
        return [*self.session.screens.library.editor_rows(), *lists, Row(_("Done"), self.leave)]

    def _open(self, kind: type[FileList]) -> None:
        self.app.push(kind(self.session))
