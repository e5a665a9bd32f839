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
        self._result: MatchResult | None = None
        """Once it is counted."""
        self._first_bots = self._bots
        self._was_over = self.display.match.actor is None

    @property
    def _bots(self) -> list[str | None]:
        return [player.bot for player in self.seating.players]

    def admit(self, intent: Press | DirectionInput | Pointer) -> bool:
        seat = self.seating.welcome(intent.device, self.display.seats_in_order)
        if seat is None:
            return False
        announce_seat_taken(self._app, self.seating, intent.device, seat)
        # The press that asks for a seat must not also make a move there.
        return isinstance(intent, Press) and intent.button is not Button.MENU

    @property
    def offers_a_seat(self) -> bool:
        return bool(self.seating.people) and not self.setup.run

    def pause(self) -> None:
        self.autosaver.save()
        self._app.push(Pause(self._session, self.display, self._start_again, self.setup))

    def interrupt(self) -> None:
        if not self.display.is_over:
            self.pause()

    def _start_again(self) -> None:
        """Give the match up. A run ends with it."""
        self.autosaver.give_up()
        if self.setup.run and (solo := self._session.screens.solo):
            solo.give_up_run(self.setup.run)
        else:
            self._session.navigator.play(self.setup.for_rematch())

    def update(self) -> None:
        self._note_changed_seats()
        super().update()
        if self._result is None and (result := self.display.result):
            self._result = self._count(result)
        self.autosaver.save_if_moved()
        if not self.display.is_over:
            self._check_for_dropouts()
        elif self.display.has_shown_the_end:
            self._go_on()

    def _count(self, result: MatchResult) -> MatchResult:
        """An evening and the profiles learn the result at once, in case the game is closed in the last Battle."""
        evenings = self._session.evenings
        evening = evenings.current
        points = self._session.screens.points_of(self.display.match.view())
        if evening is not None and evening.record(self.setup.evening, result.winner, result.margin, points):
            evenings.save()
        solo = self._session.screens.solo
        return result if solo is None or self._was_over else solo.count(self.setup, self.display, result)

    def _go_on(self) -> None:
        if next_bout := self.display.next_bout:
            self._app.show(MatchScene(self._session, next_bout, path=self.autosaver.next_path))
        elif result := self._result:
            self._app.push(Results(self._session, self.setup, self.display, result))

    def _check_for_dropouts(self) -> None:
        for seat, player in enumerate(self.seating.players):
            if player.device is not None and not player.device.connected:
                self._app.audio.play("dropout")
                self._app.push(Dropout(self._session, seat))
                return

    def _note_changed_seats(self) -> None:
        if self._bots != self._first_bots:
            self.setup.is_unrated = True

    def close(self) -> None:
        self._note_changed_seats()
        self.autosaver.save()
        super().close()
