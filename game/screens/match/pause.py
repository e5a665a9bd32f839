"""The pause menu."""

from collections.abc import Callable, Sequence

from game.core.i18n import _
from game.core.rules import Seat
from game.screens.evening.menu import EveningMenu
from game.screens.evening.people import People
from game.screens.match.seats import Seats
from game.screens.question import ask_to_give_up
from game.screens.settings.scene import SettingsScreen
from game.session.displays import MatchDisplay
from game.session.match_setup import MatchSetup
from game.session.session import Session, SessionDialog
from game.shell.ui.menu import Row


class Pause(SessionDialog):
    """The menu that stops a match."""

    def __init__(
        self, session: Session, display: MatchDisplay, start_again: Callable[[], None], setup: MatchSetup
    ) -> None:
        super().__init__(session)
        self._display = display
        self._start_again = start_again
        self._setup = setup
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
            *([] if self._setup.run else [Row(_("Seats"), lambda: app.push(Seats(session)))]),
            *self._evening_rows(),
            *self._display.pause_rows(),
            Row(_("Settings"), lambda: app.push(SettingsScreen(session))),
            Row(_("Codex"), lambda: app.push(self._display.codex(self._opener))),
            Row(
                _("Give the run up") if self._setup.run else _("Start again"),
                lambda: ask_to_give_up(session, self._start_again, is_run=bool(self._setup.run)),
            ),
            self._leave_row(),
        ]

    def _evening_rows(self) -> list[Row]:
        evening = self.session.evenings.current
        if evening is None or evening.playing is None or evening.key != self._setup.evening:
            return []
        about = _("People can come and go. Anybody may finish this match for them.")
        return [
            Row(_("Who is playing?"), lambda: self.app.push(People(self.session, evening)), about=about),
            Row(_("The evening"), lambda: self.app.push(EveningMenu(self.session, evening))),
        ]

    def _leave_row(self) -> Row:
        to_title = self.session.navigator.title
        if self.session.save_store.failing:
            return Row(_("Leave the match"), lambda: ask_to_give_up(self.session, to_title))
        return Row(_("Save and leave"), to_title)

    def _bots_to_relieve(self) -> list[Seat]:
        seating = self.session.seating
        latecomer = self.app.device not in seating.devices and (bool(seating.devices) or not seating.people)
        return [seat for seat, player in enumerate(seating.players) if player.bot and latecomer and not self._setup.run]

    def _take_over_row(self, seat: Seat) -> Row:
        def take_over() -> None:
            self.session.seating.give(seat, self.app.device)
            self.leave()

        faction = self._display.faction_name(seat)
        return Row(_("Take over from bot {number} ({faction})").format(number=seat + 1, faction=faction), take_over)
