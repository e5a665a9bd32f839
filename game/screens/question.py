"""The dialog that asks before something is lost."""

from collections.abc import Callable, Sequence

from game.core.i18n import _
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row


class Question(SessionDialog):
    """Its cursor starts on the answer that keeps everything."""

    def __init__(self, session: Session, question: str, yes: str, then: Callable[[], None]) -> None:
        super().__init__(session)
        self._question = question
        self._yes = yes
        self._then = then

    def title(self) -> str:
        return self._question

    def rows(self) -> Sequence[Row]:
        return [Row(_("No, keep it"), self.leave), Row(self._yes, self._agree)]

    def _agree(self) -> None:
        self.leave()
        self._then()


def ask_to_give_up(session: Session, then: Callable[[], None], *, is_run: bool = False) -> None:
    question = _("Give this run up?") if is_run else _("Give this match up?")
    session.app.push(Question(session, question, _("Yes, give it up"), then))
