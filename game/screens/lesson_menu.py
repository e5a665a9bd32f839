"""The menu that pauses a lesson or a puzzle."""

from collections.abc import Callable, Sequence

from game.core.i18n import _
from game.screens.settings.scene import SettingsScreen
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row


class LessonMenu(SessionDialog):
    """Menu opens it, as it opens the pause menu of a match."""

    def __init__(self, session: Session, stop: Callable[[], None]) -> None:
        self._stop = stop
        super().__init__(session)

    def title(self) -> str:
        return _("Paused")

    def rows(self) -> Sequence[Row]:
        return [
            Row(_("Resume"), self.leave),
            Row(_("How to play"), lambda: self.app.push(self.session.screens.how_to_play())),
            Row(_("Settings"), lambda: self.app.push(SettingsScreen(self.session))),
            Row(_("Leave"), self._leave_the_lesson),
        ]

    def _leave_the_lesson(self) -> None:
        self.leave()
        self._stop()
