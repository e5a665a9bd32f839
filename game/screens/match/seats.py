"""The dialog that gives seats to devices and to bots during a match."""

from collections.abc import Sequence

from game.core.i18n import _
from game.core.rules import Seat
from game.session.session import SessionDialog
from game.shell.ui.menu import Row


class Seats(SessionDialog):
    """Gives each seat to a device or to a bot."""

    def title(self) -> str:
        return _("Seats")

    def rows(self) -> Sequence[Row]:
        return [*map(self._row, range(len(self.session.seating.players))), Row(_("Done"), self.leave)]

    def _row(self, seat: Seat) -> Row:
        seating = self.session.seating
        device = self.app.device
        player = seating.players[seat]
        return Row(
            label=player.name or _("Player {number}").format(number=seat + 1),
            choose=lambda: seating.give(seat, device),
            value=seating.name(seat) if player.bot else seating.holder(seat),
            change=lambda _step: seating.give(seat, None, bot=None if player.bot else self.session.usual_bot),
            about=_("Choose a seat to play it with {device}. Left and right give it to a bot, or back.").format(
                device=device.label
            ),
        )
