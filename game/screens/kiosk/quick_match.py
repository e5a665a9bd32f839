"""A quick match. Nothing in it waits for anybody, and nothing leads to settings or files."""

import math
from collections import Counter
from functools import partial

from game.core.files.kiosk_records import WINS
from game.core.files.table_options import TableOptions
from game.core.i18n import _
from game.core.places import seats_by_place
from game.core.rules import Seat
from game.screens.kiosk.context import KioskContext, KioskMenu
from game.screens.kiosk.join_request import JoinRequest
from game.screens.kiosk.lockdown import is_any_button
from game.screens.kiosk.results import KioskResults, Summary
from game.screens.match.base import LiveMatch, announce_seat_taken
from game.screens.question import ask_to_give_up
from game.session.match_setup import MatchResult, MatchSetup, Position
from game.session.seating import Player, Seating
from game.shell.app import STEP
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.ui.menu import Row

_MOST_TIMEOUTS = 2
_SECONDS_AFTER_THE_END = 2
_ASKING_SECONDS = 30
"""Between two requests to join, so that nobody can hold a match up."""


class QuickMatch(LiveMatch):
    """A kiosk's match. A bot plays for whoever has walked away."""

    def __init__(self, kiosk: KioskContext, mode: str) -> None:
        self._kiosk = kiosk
        self._mode = mode
        session = kiosk.session
        party = kiosk.party
        if not party:
            party.append(session.app.device)
        self._bot = session.usual_bot
        start = kiosk.offer(mode).quick_start(len(party))
        rules = session.game.rules
        bots = [Player(bot=self._bot) for _seat in rules.seats(start)[len(party) :]]
        session.seating = Seating([*(Player(device=device) for device in party), *bots], rules.team_of)
        table = TableOptions(timer=kiosk.config.turn_seconds, hints=False)
        position = Position(start, seed=session.rng.getrandbits(32))
        super().__init__(session, MatchSetup(session.seating, table, position=position))
        self._counts = len(party) == len(bots) == 1
        """For the high scores: one person has played one bot throughout."""
        self._away: set[Seat] = set()
        """The people's seats that a bot plays until they come back."""
        self._timeouts = Counter[Seat]()
        self._asked_at = -math.inf
        self._turn = -1
        self._turn_seat = 0
        self._over_for = 0.0
        self.ran_out = False
        """Whether this turn's time has."""

    @property
    def keeps_people_waiting(self) -> bool:
        return bool(self.seating.people) and self.display.keeps_people_waiting

    @property
    def offers_a_seat(self) -> bool:
        return False

    def admit(self, intent: Press | DirectionInput | Pointer) -> bool:
        """Filter an intent. Only those who have a seat play or pause. Anybody else can ask for a bot's seat."""
        device = intent.device
        if device in self.seating.devices:
            return False
        if not is_any_button(intent):
            return True
        # A pad may have gone since the last update, and then its seat is free.
        self._check_for_dropouts()
        bots = [seat for seat, player in enumerate(self.seating.players) if player.bot and seat not in self._away]
        if (seat := self._seat_kept_for(device)) is not None:
            self._seat(seat, device)
        elif not self.seating.people:
            self._seat(min(self._away, default=0), device)
        elif bots and device.family is not Family.MOUSE and self._app.seconds >= self._asked_at + _ASKING_SECONDS:
            self._asked_at = self._app.seconds
            self._app.push(JoinRequest(self._session, device, partial(self._seat, bots[0], device)))
        else:
            self._kiosk.ask_to_wait(self.seating.devices[0])
        return True

    def pause(self) -> None:
        self._app.push(KioskMenu(self._session, lambda: _("Paused"), self._pause_rows))

    def _seat_kept_for(self, device: Device) -> Seat | None:
        """Its own, or that of a person whose pad is gone."""
        if own := [seat for seat, player in enumerate(self.seating.players) if player.last_device is device]:
            return own[0]
        lost = [seat for seat in self.seating.people if self.seating.players[seat].device is None]
        lost += [seat for seat in self._away if self._device_away(seat) is None]
        return next((seat for seat in self.display.seats_in_order if seat in lost), None)

    def _device_away(self, seat: Seat) -> Device | None:
        """The device that a seat's person had, if it is still there."""
        device = self.seating.players[seat].last_device
        return device if device is not None and device.connected else None

    def _seat(self, seat: Seat, device: Device) -> None:
        self._counts &= not self.seating.players[seat].bot
        self.seating.give(seat, device)
        self._away.discard(seat)
        self._timeouts[seat] = 0
        self._kiosk.party[:] = [*self.seating.devices, *filter(None, map(self._device_away, sorted(self._away)))]
        announce_seat_taken(self._app, self.seating, device, seat)

    def _pause_rows(self) -> list[Row]:
        app = self._app
        session = self._session
        return [
            Row(_("Resume"), app.pop),
            Row(_("How to play"), lambda: app.push(session.screens.how_to_play())),
            self._kiosk.language_row(),
            Row(_("Leave the match"), lambda: ask_to_give_up(session, self._kiosk.navigator.welcome)),
        ]

    def update(self) -> None:
        super().update()
        self._counts &= not self.seating.bots_are_weakened
        if not self.display.is_over:
            self._check_for_dropouts()
            self._count_timeouts()
        elif self.display.has_shown_the_end and (result := self.display.result):
            self._over_for += STEP
            if self._over_for >= _SECONDS_AFTER_THE_END:
                self._finish(result)

    def _check_for_dropouts(self) -> None:
        """The seat stays a person's, whom others may play for, until its turns time out."""
        for seat, player in enumerate(self.seating.players):
            if player.device is not None and not player.device.connected:
                self.seating.give(seat, None)
                self._app.audio.play("dropout")
                words = _("{name} has lost their pad. Press a button on any free one.")
                self._app.notify(words.format(name=self.seating.name(seat)))

    def _count_timeouts(self) -> None:
        clock = self.display.clock
        if clock.turn != self._turn:
            if not self.ran_out:
                self._timeouts[self._turn_seat] = 0
            self._turn = clock.turn
            self._turn_seat = clock.seat
            self.ran_out = False
        if clock.turn < 0 or clock.turn_left > 0 or self.ran_out:
            return
        seat = self._turn_seat
        self.ran_out = True
        self._timeouts[seat] += 1
        if self._timeouts[seat] >= _MOST_TIMEOUTS:
            words = _("A bot plays for {name}. Press a button to play on.")
            self._app.notify(words.format(name=self.seating.name(seat)))
            self._away.add(seat)
            self._counts = False
            self.seating.give(seat, None, bot=self._bot)

    def _finish(self, result: MatchResult) -> None:
        match = self.display.match
        records = self._kiosk.records
        bots = [player.bot for player in self.seating.players]
        records.add_replay(partial(self._session.screens.level_text, match.start, match.moves, bots, None))
        has_beaten_the_bot = self._counts and result.winner == self.seating.team_of(0)
        score = records.enter(WINS, result.margin, self._bot) if has_beaten_the_bot else None
        points = self._session.screens.points_of(match.view())
        places = [(seat, points[seat]) for seat in seats_by_place(points, result.winner)]
        self._app.show(KioskResults(self._kiosk, Summary(self._mode, result.headline, result.detail, score, places)))
