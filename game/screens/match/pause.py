"""The pause menu, and the question before a match is given up."""

from collections.abc import Callable, Sequence

from game.core.i18n import _
from game.core.rules import Seat
from game.screens.evening.menu import EveningMenu
from game.screens.evening.people import People
from game.screens.match.seats import Seats
from game.screens.settings.scene import SettingsScreen
from game.session.displays import MatchDisplay
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row


class Pause(SessionDialog):
    """The menu that stops a match."""

    def __init__(
        self, session: Session, display: MatchDisplay, start_again: Callable[[], None], evening_key: str
    ) -> None:
        super().__init__(session)
        self._display = display
        self._start_again = start_again
        self._evening_key = evening_key
        self._opener = self.app.device
        # A pad without a seat has opened the menu to take one.
        if self._opener.is_pad and self._bots_to_relieve():
            self.menu.index = 1

    def title(self) -> str:
        return _("Paused")

    def rows(self) -> Sequence[Row]:
        session = self.session
        app = self.app
        return [
            Row(_("Resume"), self.leave),
            *(self._take_over_row(seat) for seat in self._bots_to_relieve()),
            Row(_("How to play"), lambda: app.push(self._display.how_to_play())),
            Row(_("Seats"), lambda: app.push(Seats(session))),
            *self._evening_rows(),
            *self._display.pause_rows(),
            Row(_("Settings"), lambda: app.push(SettingsScreen(session))),
            Row(_("Codex"), lambda: app.push(self._display.codex(self._opener))),
            Row(_("Start again"), lambda: app.push(GiveUp(session, self._start_again))),
            self._leave_row(),
        ]

    def _evening_rows(self) -> list[Row]:
        evening = self.session.evenings.current
        if evening is None or evening.playing is None or evening.key != self._evening_key:
            return []
        about = _("People can come and go. Anybody may finish this match for them.")
        return [
            Row(_("Who is playing?"), lambda: self.app.push(People(self.session, evening)), about=about),
            Row(_("The evening"), lambda: self.app.push(EveningMenu(self.session, evening))),
        ]

    def _leave_row(self) -> Row:
        to_title = self.session.navigator.title
        if self.session.save_store.failing:
            return Row(_("Leave the match"), lambda: self.app.push(GiveUp(self.session, to_title)))
        return Row(_("Save and leave"), to_title)

    def _bots_to_relieve(self) -> list[Seat]:
        seating = self.session.seating
        latecomer = self.app.device not in seating.devices and (bool(seating.devices) or not seating.people)
        return [seat for seat, player in enumerate(seating.players) if player.bot and latecomer]

    def _take_over_row(self, seat: Seat) -> Row:
        def take_over() -> None:
            self.session.seating.give(seat, self.app.device)
            self.leave()

        faction = self._display.faction_name(seat)
        return Row(_("Take over from bot {number} ({faction})").format(number=seat + 1, faction=faction), take_over)


class GiveUp(SessionDialog):
    """Asks before a match is given up."""

    def __init__(self, session: Session, then: Callable[[], None]) -> None:
        super().__init__(session)
        self._then = then

    def title(self) -> str:
        return _("Give this match up?")

    def rows(self) -> Sequence[Row]:
        return [Row(_("No, keep it"), self.leave), Row(_("Yes, give it up"), self._then)]
