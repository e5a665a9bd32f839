"""The menu that stops a lesson."""

from collections.abc import Callable, Sequence

from game.core.i18n import _
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row
from game.the_monolith.screens.how_to_play import HowToPlay


class LessonMenu(SessionDialog):
    """Asks whether a lesson goes on."""

    def __init__(self, session: Session, stop: Callable[[], None]) -> None:
        self._stop = stop
        super().__init__(session)

    def title(self) -> str:
        return _("Paused")

    def rows(self) -> Sequence[Row]:
        return [
            Row(_("Resume"), self.leave),
            Row(_("How to play"), lambda: self.app.push(HowToPlay(self.session))),
            Row(_("Leave the lesson"), self._leave_the_lesson),
        ]

    def _leave_the_lesson(self) -> None:
        self.leave()
        self._stop()
