"""The dialog for a seat whose pad has gone."""

from collections.abc import Sequence

from game.core.buttons import Button
from game.core.i18n import _
from game.core.rules import Seat
from game.screens.match.base import announce_seat_taken
from game.session.session import Session, SessionDialog
from game.shell.input.bindings import Family
from game.shell.input.intents import Intent, Press
from game.shell.ui.menu import Row


class Dropout(SessionDialog):
    """Holds the match up until a seat has a device again, or the others have decided without it."""

    may_leave = False

    def __init__(self, session: Session, seat: Seat) -> None:
        super().__init__(session)
        lost = session.seating.players[seat].device
        self._seat = seat
        self._lost = lost
        self._title = _("{name}: {device} dropped out").format(
            name=session.seating.name(seat), device=lost.name if lost else ""
        )

    def title(self) -> str:
        return self._title

    def rows(self) -> Sequence[Row]:
        about = _("Press a button on this pad, or on a free one, and play goes on.")
        return [
            Row(_("Keep waiting"), lambda: None, about=about),
            Row(_("Share another device"), lambda: self._give(None), about=about),
            Row(_("Let a bot play"), lambda: self._give(self.session.usual_bot), about=about),
        ]

    def handle(self, intent: Intent) -> None:
        device = intent.device
        if isinstance(intent, Press) and (device is self._lost or device not in self.session.seating.devices):
            # The keyboard may also be the host's, who is only working this menu.
            by_keyboard = intent.button is Button.CONFIRM and self.menu.index == 0 and device.family is Family.KEYBOARD
            if device.is_pad or by_keyboard:
                self.session.seating.give(self._seat, device)
                announce_seat_taken(self.app, self.session.seating, device, self._seat)
                self.app.pop()
                return
        super().handle(intent)

    def _give(self, bot: str | None) -> None:
        self.session.seating.give(self._seat, None, bot=bot)
        self.app.pop()
