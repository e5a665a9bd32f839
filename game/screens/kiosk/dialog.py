"""The kiosk's dialog."""

from collections.abc import Callable, Sequence

from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row


class KioskMenu(SessionDialog):
    """A dialog of the kiosk. Its title and rows are asked for each time, since the language may change."""

    def __init__(self, session: Session, title: Callable[[], str], rows: Callable[[], Sequence[Row]]) -> None:
        self._title = title
        self._rows = rows
        super().__init__(session)

    def title(self) -> str:
        return self._title()

    def rows(self) -> Sequence[Row]:
        return self._rows()
