"""The match scene: it keeps the match saved, and opens the screens that interrupt it."""

from collections.abc import Callable

from game.arena.play.components import Clock, Ledger, Playback, Table
from game.arena.play.context import Context
from game.arena.play.render.cards import subject_of
from game.arena.play.seating import soonest_first
from game.arena.play.stance import seat_worked_by, stances
from game.arena.play.systems.scoring import tallies
from game.arena.play.world import the
from game.arena.screens.evening import Evening
from game.arena.screens.keeping import Keeper
from game.arena.screens.live import LiveMatch, greet
from game.arena.screens.pause import Dropout, Pause
from game.arena.screens.results import Results
from game.arena.screens.store.archive import Save
from game.arena.screens.ways import Ways
from game.shell.bindings import Button
from game.shell.intents import Point, Press, Steer


class MatchScene(LiveMatch):
    def __init__(
        self,
        evening: Evening,
        ways: Ways,
        context: Context,
        deal: Callable[[], Context],
        clock: Clock | None = None,
        save: Save | None = None,
    ) -> None:
        """`deal` gives the rematch. A match that goes on from a save has its clock and its file."""
        super().__init__(evening, context)
        self._ways, self._deal = ways, deal
        if clock is not None:
            vars(the(Clock)).update(vars(clock))
        self.keeper = Keeper(evening.archive, context, the(Clock), save)

    def admit(self, intent: Press | Steer | Point) -> bool:
        if (seat := self.context.seating.welcome(intent.device, soonest_first(the(Table).view))) is None:
            return False
        greet(self._app, self.context.seating, intent.device, seat)
        # The press that asks for a seat must not also make a move there.
        return isinstance(intent, Press) and intent.button is not Button.MENU

    @property
    def offers_a_seat(self) -> bool:
        return bool(self.context.seating.people)

    def pause(self) -> None:
        self.keeper.keep()
        seat = seat_worked_by(self._app.device, self.context.seating, the(Table).view)
        subject = None if seat is None else subject_of(stances()[seat])
        tile = subject.kind if subject else None
        self._app.push(Pause(self._evening, self._ways, self.context, self._start_again, tile))

    def interrupt(self) -> None:
        self.stage.enter()
        if not the(Ledger).over:
            self.pause()

    def _start_again(self) -> None:
        self.keeper.close()
        self._ways.play(self._deal)

    def update(self) -> None:
        super().update()
        self.keeper.keep_up()
        self._hear_of_dropouts()
        if the(Ledger).over and not the(Playback).busy and self is self._app.scenes[-1]:
            self._app.push(Results(self._evening, self._ways, self._deal, self.context.match, tallies()))

    def _hear_of_dropouts(self) -> None:
        for seat, player in enumerate(self.context.seating.players):
            if player.device is not None and not player.device.connected and not the(Ledger).over:
                self._app.audio.play("dropout")
                self._app.push(Dropout(self._evening, seat))
                return

    def close(self) -> None:
        self.keeper.keep()
        super().close()
