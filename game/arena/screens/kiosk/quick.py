"""A quick match. Nothing in it waits for anybody, and nothing leads to settings or files."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.arena.files.quick_matches import dealt, starts_for
from game.arena.files.records import WINS
from game.arena.files.saves import level_text, level_values
from game.arena.play.components import Clock, Ledger, Playback, Table
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.seating import Player, Seating, soonest_first
from game.arena.play.telling import result_of
from game.arena.play.world import the
from game.arena.rules.tiles import Seat
from game.arena.screens.dialogue import Dialogue
from game.arena.screens.evening import Evening
from game.arena.screens.how_to_play import HowToPlay
from game.arena.screens.kiosk.booth import Booth, KioskMenu
from game.arena.screens.kiosk.outcome import Outcome, Result
from game.arena.screens.live import LiveMatch, greet
from game.arena.screens.pause import GiveUp
from game.shell.app import STEP
from game.shell.bindings import Family
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.intents import Point, Press, Steer
from game.shell.menu import Row
from game.shell.unattended import is_any_button

_MOST_TIMEOUTS = 2
_LAST_LOOK = 2
_ASKING_SECONDS = 30
"""Between two requests to join, so that nobody can hold a match up."""


class JoinRequest(Dialogue):
    """The players say whether a newcomer may take a bot's seat."""

    def __init__(self, evening: Evening, newcomer: Device, admit: Callable[[], None]) -> None:
        super().__init__(evening)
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


class QuickMatch(LiveMatch):
    def __init__(self, booth: Booth) -> None:
        self._booth, evening = booth, booth.evening
        party = booth.party or [evening.app.device]
        seed, self._bot = evening.lots.getrandbits(128), evening.settings.bot
        start = dealt(evening.lots.choice(starts_for(len(party))), seed)
        bots = [Player(bot=self._bot) for _seat in start.options.seats[len(party) :]]
        self.seating = evening.seating = Seating([*(Player(device=device) for device in party), *bots])
        match, timer = Match(start, evening.lots.getrandbits(32)), booth.config.turn_seconds
        super().__init__(evening, Context(evening.app, match, self.seating, evening.thinker, timer=timer, hints=False))
        self._counts = len(party) == 1
        """For the high scores: one person has played one bot throughout."""
        self._away: set[Seat] = set()
        """The people's seats that a bot plays until they come back."""
        self._timeouts = Counter[Seat]()
        self._asked_at = -math.inf
        self._turn, self._turn_seat, self._over_for = -1, 0, 0.0
        self.ran_out = False
        """Whether this turn's time has."""

    @property
    def keeps_people_waiting(self) -> bool:
        """A bot plays, or a Battle is shown."""
        self.stage.enter()
        people = self.seating.people
        return bool(people) and (the(Playback).busy or the(Table).view.actor not in people)

    @property
    def offers_a_seat(self) -> bool:
        return False

    def admit(self, intent: Press | Steer | Point) -> bool:
        """Only those who have a seat play or pause. Anybody else can ask for a bot's seat."""
        device = intent.device
        if device in self.seating.devices:
            return False
        if not is_any_button(intent):
            return True
        bots = [seat for seat, player in enumerate(self.seating.players) if player.bot and seat not in self._away]
        if (seat := self._seat_kept_for(device)) is not None:
            self._seat(seat, device)
        elif not self.seating.people:
            self._seat(min(self._away, default=0), device)
        elif bots and device.family is not Family.MOUSE and self._app.seconds >= self._asked_at + _ASKING_SECONDS:
            self._asked_at = self._app.seconds
            self._app.push(JoinRequest(self._evening, device, partial(self._seat, bots[0], device)))
        else:
            self._booth.ask_to_wait()
        return True

    def pause(self) -> None:
        self._app.push(KioskMenu(self._evening, lambda: _("Paused"), self._pause_rows))

    def _seat_kept_for(self, device: Device) -> Seat | None:
        """Its own, or that of a person whose pad is gone."""
        if own := [seat for seat, player in enumerate(self.seating.players) if player.last_device is device]:
            return own[0]
        lost = [seat for seat in self.seating.people if self.seating.players[seat].device is None]
        lost += [seat for seat in self._away if self._device_away(seat) is None]
        return next((seat for seat in soonest_first(the(Table).view) if seat in lost), None)

    def _device_away(self, seat: Seat) -> Device | None:
        """The device that a seat's person had, if it is still there."""
        device = self.seating.players[seat].last_device
        return device if device is not None and device.connected else None

    def _seat(self, seat: Seat, device: Device) -> None:
        self._counts &= not self.seating.players[seat].bot
        self.seating.give(seat, device)
        self._away.discard(seat)
        self._timeouts[seat] = 0
        self._booth.party[:] = [*self.seating.devices, *filter(None, map(self._device_away, sorted(self._away)))]
        greet(self._app, self.seating, device, seat)

    def _pause_rows(self) -> list[Row]:
        app, evening = self._app, self._evening
        return [
            Row(_("Resume"), app.pop),
            Row(_("How to play"), lambda: app.push(HowToPlay(evening))),
            self._booth.language_row(),
            Row(_("Leave the match"), lambda: app.push(GiveUp(evening, self._booth.ways.welcome))),
        ]

    def update(self) -> None:
        super().update()
        self._counts &= not self.seating.bots_are_weakened
        if not the(Ledger).over:
            self._hear_of_dropouts()
            self._count_timeouts()
        elif not the(Playback).busy:
            self._over_for += STEP
            if self._over_for >= _LAST_LOOK:
                self._finish()

    def _hear_of_dropouts(self) -> None:
        """The seat stays a person's, whom others may play for, until its turns time out."""
        for seat, player in enumerate(self.seating.players):
            if player.device is not None and not player.device.connected:
                self.seating.give(seat, None)
                self._app.audio.play("dropout")
                words = _("{name} has lost their pad. Press a button on any free one.")
                self._app.notify(words.format(name=self.seating.name(seat)))

    def _count_timeouts(self) -> None:
        clock = the(Clock)
        if clock.turn != self._turn:
            if not self.ran_out:
                self._timeouts[self._turn_seat] = 0
            self._turn, self._turn_seat, self.ran_out = clock.turn, the(Table).view.turn.seat, False
        if clock.turn_left > 0 or self.ran_out:
            return
        seat, self.ran_out = self._turn_seat, True
        self._timeouts[seat] += 1
        if self._timeouts[seat] >= _MOST_TIMEOUTS:
            words = _("A bot plays for {name}. Press a button to play on.")
            self._app.notify(words.format(name=self.seating.name(seat)))
            self._away.add(seat)
            self._counts = False
            self.seating.give(seat, None, bot=self._bot)

    def _finish(self) -> None:
        view, match, register = the(Table).view, self.context.match, self._booth.register
        bots = [player.bot for player in self.seating.players]
        register.keep_replay(lambda: level_text(level_values(match.start, match.moves, bots)))
        most, least = max(view.health), min(view.health)
        score = register.enter(WINS, most - least, self._bot) if self._counts and view.leader == 0 else None
        health = _("Health {first} to {second}").format(first=most, second=least)
        self._app.show(Outcome(self._booth, Result("match", result_of(view.leader, self.seating), health, score)))
