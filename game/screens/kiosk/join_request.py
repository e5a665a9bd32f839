"""Asks the players whether a newcomer may take a bot's seat."""

from collections.abc import Callable, Sequence

from game.core.i18n import _
from game.session.session import Session, SessionDialog
from game.shell.input.device import Device
from game.shell.ui.menu import Row


class JoinRequest(SessionDialog):
    """The players say whether a newcomer may take a bot's seat."""

    def __init__(self, session: Session, newcomer: Device, admit: Callable[[], None]) -> None:
        super().__init__(session)
        self._newcomer = newcomer
        self._admit = admit

    def title(self) -> str:
        return _("{device} wants to join").format(device=self._newcomer.name)

    def rows(self) -> Sequence[Row]:
        about = _("Only those who are playing can answer.")
        return [
            Row(_("No, play on"), self.leave, about=about),
            Row(_("Yes, in place of the bot"), self._agree, about=about),
        ]

    def _agree(self) -> None:
        self.leave()
        self._admit()
