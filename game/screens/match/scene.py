"""The match scene."""

from pathlib import Path

from game.core.buttons import Button
from game.core.storage.saves import Save
from game.screens.match.autosave import Autosaver
from game.screens.match.base import LiveMatch, announce_seat_taken
from game.screens.match.dropout import Dropout
from game.screens.match.pause import Pause
from game.screens.match.results import Results
from game.session.match_setup import MatchResult, MatchSetup
from game.session.session import Session
from game.shell.input.intents import DirectionInput, Pointer, Press


class MatchScene(LiveMatch):
    """A match outside the kiosk. It saves itself, and opens the pause menu, the drop-out dialog and the results."""

    def __init__(
        self, session: Session, setup: MatchSetup, resumed: Save | None = None, path: Path | None = None
    ) -> None:
        super().__init__(session, setup)
        self.autosaver = Autosaver(session, setup, self.display, resumed, path)
        self._is_counted = False

    def admit(self, intent: Press | DirectionInput | Pointer) -> bool:
        seat = self.seating.welcome(intent.device, self.display.seats_in_order)
        if seat is None:
            return False
        announce_seat_taken(self._app, self.seating, intent.device, seat)
        # The press that asks for a seat must not also make a move there.
        return isinstance(intent, Press) and intent.button is not Button.MENU

    @property
    def offers_a_seat(self) -> bool:
        return bool(self.seating.people)

    def pause(self) -> None:
        self.autosaver.save()
        self._app.push(Pause(self._session, self.display, self._start_again, self.setup.evening))

    def interrupt(self) -> None:
        if not self.display.is_over:
            self.pause()

    def _start_again(self) -> None:
        self.autosaver.give_up()
        self._session.navigator.play(self.setup.for_rematch())

    def update(self) -> None:
        super().update()
        if not self._is_counted and (result := self.display.result):
            self._is_counted = True
            self._count(result)
        self.autosaver.save_if_moved()
        if not self.display.is_over:
            self._check_for_dropouts()
        elif self.display.has_shown_the_end:
            self._go_on()

    def _count(self, result: MatchResult) -> None:
        """An evening learns the result at once, so that it has it even if the game is closed in the last Battle."""
        evenings = self._session.evenings
        evening = evenings.current
        points = self._session.screens.points_of(self.display.match.view())
        if evening is not None and evening.record(self.setup.evening, result.winner, result.margin, points):
            evenings.save()

    def _go_on(self) -> None:
        if next_bout := self.display.next_bout:
            self._app.show(MatchScene(self._session, next_bout, path=self.autosaver.next_path))
        elif result := self.display.result:
            self._app.push(Results(self._session, self.setup, self.display, result))

    def _check_for_dropouts(self) -> None:
        for seat, player in enumerate(self.seating.players):
            if player.device is not None and not player.device.connected:
                self._app.audio.play("dropout")
                self._app.push(Dropout(self._session, seat))
                return

    def close(self) -> None:
        self.autosaver.save()
        super().close()
