"""The menu between two matches of an evening."""

from collections.abc import Sequence

from game.core.evening.evening import Evening
from game.core.i18n import _
from game.screens.evening.people import People
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row


class EveningMenu(SessionDialog):
    """Leads to the people, has the options of the matches, and ends the evening."""

    def __init__(self, session: Session, evening: Evening) -> None:
        self._evening = evening
        super().__init__(session)

    def title(self) -> str:
        return _("The evening")

    def rows(self) -> Sequence[Row]:
        session = self.session
        return [
            Row(_("Resume"), self.leave),
            Row(_("Who is playing?"), lambda: self.app.push(People(session, self._evening))),
            *session.screens.lobby.option_rows(),
            Row(_("Title screen"), session.navigator.title, about=_("The evening is kept, and can go on later.")),
            Row(_("End the evening"), lambda: self.app.push(EndEvening(session))),
        ]

    def close(self) -> None:
        self.session.settings_store.save()


class EndEvening(SessionDialog):
    """Asks before an evening's standings are forgotten."""

    def title(self) -> str:
        return _("Forget the standings?")

    def rows(self) -> Sequence[Row]:
        return [Row(_("No, keep them"), self.leave), Row(_("Yes, end the evening"), self._end)]

    def _end(self) -> None:
        self.session.evenings.end()
        self.session.navigator.title()
