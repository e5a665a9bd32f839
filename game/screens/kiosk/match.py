"""A kiosk's match or bout. Nothing in it waits for anybody, and nothing leads to settings or files."""

from collections import Counter
from functools import partial

from game.core.difficulty import DIFFICULTIES, GENTLE
from game.core.files.table_options import TableOptions
from game.core.i18n import _
from game.core.kiosk.modes import BRAWL
from game.core.kiosk.scores import BOARDS_BY_MODE
from game.core.places import seats_by_place
from game.core.rules import Seat
from game.screens.kiosk.context import KioskContext
from game.screens.kiosk.dialog import KioskMenu
from game.screens.kiosk.results import KioskResults, Summary
from game.screens.match.base import LiveMatch, announce_seat_taken
from game.screens.question import ask_to_give_up
from game.session.match_setup import MatchResult, MatchSetup, Position
from game.session.seating import Player, Seating
from game.shell.app import STEP
from game.shell.input.bindings import Family
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press, is_any_button
from game.shell.ui.menu import Row

_MOST_TIMEOUTS = 2
_SECONDS_AFTER_THE_END = 2
_UNATTENDED_SECONDS = 24
"""A match that ends after so many idle seconds has finished itself."""


class KioskMatch(LiveMatch):
    """A kiosk's match. A bot plays for whoever has walked away."""

    def __init__(self, kiosk: KioskContext, mode: str, *, is_open: bool = False) -> None:
        self._kiosk = kiosk
        self._is_open = is_open
        self._mode = mode
        session = kiosk.session
        party = kiosk.party
        if not party:
            party.append(session.app.device)
        self._bot = kiosk.bot_for(mode) or session.usual_bot
        start = kiosk.offer(mode).quick_start(mode, len(party))
        rules = session.game.rules
        bots = [Player(bot=self._bot) for _seat in rules.seats(start)[len(party) :]]
        session.seating = Seating([*(Player(device=device) for device in party), *bots], rules.team_of)
        table = TableOptions(timer=kiosk.config.turn_seconds, hints=False)
        position = Position(start, seed=session.rng.getrandbits(32))
        is_guided = mode == BRAWL and not kiosk.visit.has_brawled and (self._bot == GENTLE or not bots)
        super().__init__(session, MatchSetup(session.seating, table, position=position, is_guided=is_guided))
        self._may_set_high_score = len(party) == len(bots) == 1 and self._bot != GENTLE
        """For the high scores: one person has played one bot throughout."""
        self._away: set[Seat] = set()
        """The people's seats that a bot plays until they come back."""
        self._timeouts = Counter[Seat]()
        self.is_wound_up = False
        self._turn = -1
        self._turn_seat = 0
        self._over_for = 0.0
        self.ran_out = False
        """Whether this turn's time has run out."""
        self._summary: Summary | None = None
        """Made as soon as the last move is."""

    @property
    def keeps_people_waiting(self) -> bool:
        return bool(self.seating.people) and self.display.keeps_people_waiting

    @property
    def offers_a_seat(self) -> bool:
        return False

    @property
    def is_open(self) -> bool:
        """Whether the fight has just been taken over, so that anybody may still join."""
        return self._is_open and not self.display.has_begun

    def admit(self, intent: Press | DirectionInput | Pointer) -> bool:
        """Use up the intents of a device that has no seat. A player whom a bot has relieved gets theirs back."""
        has_no_seat = intent.device not in self.seating.devices
        if has_no_seat and is_any_button(intent):
            self.try_to_seat(intent.device)
        return has_no_seat

    def try_to_seat(self, device: Device) -> bool:
        """Seat a device, if there is a seat that takes nothing from anybody."""
        kiosk = self._kiosk
        # A pad may have gone since the last update, and then its seat is free.
        self._check_for_dropouts()
        if (seat := self._seat_kept_for(device)) is not None:
            self._seat(seat, device)
        elif not self.seating.people:
            self._seat(min(self._away, default=0), device)
        elif self.is_open and kiosk.has_room and device.family is not Family.MOUSE:
            kiosk.join(device)
            self._app.show(KioskMatch(kiosk, self._mode, is_open=True))
        else:
            return False
        return True

    def pause(self) -> None:
        if self.is_open:
            self._kiosk.navigator.welcome()
        elif self._kiosk.seconds_left > 0 and self._summary is None:
            self._app.push(KioskMenu(self._session, lambda: _("Paused"), self._pause_rows))

    def _seat_kept_for(self, device: Device) -> Seat | None:
        """Find a device's own seat if nobody else has it, or else that of a person whose pad is gone."""
        players = enumerate(self.seating.players)
        if own := [seat for seat, player in players if player.last_device is device and player.device is None]:
            return own[0]
        lost = [seat for seat in self.seating.people if self.seating.players[seat].device is None]
        lost += [seat for seat in self._away if self._device_away(seat) is None]
        return next((seat for seat in self.display.seats_in_order if seat in lost), None)

    def _device_away(self, seat: Seat) -> Device | None:
        """The device that a seat's person had, if it is still there."""
        device = self.seating.players[seat].last_device
        return device if device is not None and device.connected else None

    def _seat(self, seat: Seat, device: Device) -> None:
        if self.seating.players[seat].bot:
            self._may_set_high_score = False
        self.seating.give(seat, device)
        self._away.discard(seat)
        self._timeouts[seat] = 0
        self._kiosk.party[:] = [*self.seating.devices, *filter(None, map(self._device_away, sorted(self._away)))]
        announce_seat_taken(self._app, self.seating, device, seat)

    def _pause_rows(self) -> list[Row]:
        app = self._app
        session = self._session
        bots = [seat for seat, player in enumerate(self.seating.players) if player.bot and seat not in self._away]

        def let_in(seat: Seat, device: Device) -> None:
            app.pop()
            self._seat(seat, device)

        return [
            Row(_("Resume"), app.pop),
            *(
                Row(_("Let {device} play for the bot").format(device=device.name), partial(let_in, bots[0], device))
                for device in self._kiosk.queue.waiting
                if bots
            ),
            Row(_("How to play"), lambda: app.push(self.display.how_to_play())),
            self._kiosk.language_row(),
            Row(_("Leave the match"), lambda: ask_to_give_up(session, self._kiosk.navigator.welcome)),
        ]

    def update(self) -> None:
        super().update()
        if self.seating.bots_are_weakened:
            self._may_set_high_score = False
        if self.display.has_begun:
            self._kiosk.visit.count_game()
        if self._summary is None and (result := self.display.result):
            self._summary = self._record(result)
        if not self.display.is_over:
            self._wind_up_in_time()
            self._check_for_dropouts()
            self._count_timeouts()
        elif self.display.has_shown_the_end and self._summary is not None:
            self._over_for += STEP
            if self._over_for >= _SECONDS_AFTER_THE_END:
                self._app.show(KioskResults(self._kiosk, self._summary))

    def _wind_up_in_time(self) -> None:
        display = self.display
        is_due = self._kiosk.seconds_left <= display.seconds_to_wind_up
        if is_due and not self.is_wound_up and display.match.actor is not None:
            self.is_wound_up = True
            self._app.audio.play("tick")
            self._app.notify(display.wind_up())

    def _check_for_dropouts(self) -> None:
        """Free the seats of pads that have gone. Each stays a person's, until its turns time out."""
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
            self._may_set_high_score = False
            self.seating.give(seat, None, bot=self._bot)

    def _record(self, result: MatchResult) -> Summary:
        match = self.display.match
        records = self._kiosk.records
        visit = self._kiosk.visit
        if visit.idle < _UNATTENDED_SECONDS and self.seating.people:
            visit.finish_game()
        has_won = result.winner == self.seating.team_of(0)
        visit.has_brawled |= self._mode == BRAWL
        if has_won and self._bot == GENTLE:
            visit.bots[self._mode] = self._kiosk.config.bot
        # A level file knows no gentle bot.
        bots = [DIFFICULTIES[0] if player.bot == GENTLE else player.bot for player in self.seating.players]
        records.add_replay(partial(self._session.screens.level_text, match.start, match.moves, bots, None))
        score = (
            records.enter(BOARDS_BY_MODE[self._mode], result.margin, self._bot)
            if self._may_set_high_score and has_won
            else None
        )
        points = self._session.screens.points_of(match.view())
        places = [(seat, points[seat]) for seat in seats_by_place(points, result.winner)]
        headline = _("You win!") if has_won and self.seating.people == [0] else result.headline
        detail = f"{_('Time is up')} · {result.detail}" if self.is_wound_up else result.detail
        return Summary(self._mode, headline, detail, score, places, result.figures)
