"""A quick match. Nothing in it waits for anybody, and nothing leads to settings or files."""

from collections import Counter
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
from game.arena.screens.how_to_play import HowToPlay
from game.arena.screens.kiosk.booth import Booth, KioskMenu
from game.arena.screens.kiosk.outcome import Outcome, Result
from game.arena.screens.live import LiveMatch, greet
from game.arena.screens.pause import GiveUp
from game.shell.app import STEP
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.intents import Point, Press, Steer
from game.shell.menu import Row
from game.shell.unattended import is_any_button

_MOST_TIMEOUTS = 2
_LAST_LOOK = 2


class QuickMatch(LiveMatch):
    def __init__(self, booth: Booth) -> None:
        self._booth, evening = booth, booth.evening
        party = booth.party or [evening.app.device]
        seed, self._bot = evening.lots.getrandbits(32), evening.settings.bot
        start = dealt(evening.lots.choice(starts_for(len(party))), seed)
        bots = [Player(bot=self._bot) for _seat in start.options.seats[len(party) :]]
        self.seating = evening.seating = Seating([*(Player(device=device) for device in party), *bots])
        match, timer = Match(start, seed), booth.config.turn_seconds
        super().__init__(evening, Context(evening.app, match, self.seating, evening.thinker, timer=timer, hints=False))
        self._counts = len(party) == 1
        """For the high scores: one person has played one bot throughout."""
        self._away: dict[Seat, Device | None] = {}
        """The seats that a bot keeps warm, with the devices that they had."""
        self._timeouts = Counter[Seat]()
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
        return any(player.bot for player in self.seating.players)

    def admit(self, intent: Press | Steer | Point) -> bool:
        if not is_any_button(intent) or (seat := self._seat_kept_for(intent.device)) is None:
            return False
        self._seat(seat, intent.device)
        return True

    def pause(self) -> None:
        self._app.push(KioskMenu(self._evening, lambda: _("Paused"), partial(self._pause_rows, self._app.device)))

    def _seat_kept_for(self, device: Device) -> Seat | None:
        """Its own, or that of a person whose pad is gone."""
        if device in self.seating.devices:
            return None
        if own := [seat for seat, had in self._away.items() if had is device]:
            return own[0]
        lost = [seat for seat in self.seating.people if self.seating.players[seat].device is None]
        lost += [seat for seat, had in self._away.items() if had is None or not had.connected]
        return next((seat for seat in soonest_first(the(Table).view) if seat in lost), None)

    def _seat(self, seat: Seat, device: Device) -> None:
        self._counts &= not self.seating.players[seat].bot
        self.seating.give(seat, device)
        self._away.pop(seat, None)
        self._timeouts[seat] = 0
        self._booth.party[:] = [*self.seating.devices, *filter(None, self._away.values())]
        greet(self._app, self.seating, device, seat)

    def _pause_rows(self, opener: Device) -> list[Row]:
        app, evening, factions = self._app, self._evening, self.context.match.opening.options.factions

        def take_over(seat: Seat) -> None:
            app.pop()
            self._seat(seat, opener)

        words = _("Take over from bot {number} ({faction})")
        return [
            *(
                Row(words.format(number=seat + 1, faction=_(factions[seat].short_name)), partial(take_over, seat))
                for seat, player in enumerate(self.seating.players)
                if player.bot and opener not in self.seating.devices and opener.is_pad
            ),
            Row(_("Resume"), app.pop),
            Row(_("How to play"), lambda: app.push(HowToPlay(evening))),
            self._booth.language_row(),
            Row(_("Leave the match"), lambda: app.push(GiveUp(evening, self._booth.ways.welcome))),
        ]

    def update(self) -> None:
        super().update()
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
                player.device = None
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
            self._away[seat], self._counts = self.seating.players[seat].device, False
            self.seating.give(seat, None, bot=self._bot)

    def _finish(self) -> None:
        view, match, register = the(Table).view, self.context.match, self._booth.register
        bots = [player.bot for player in self.seating.players]
        register.keep_replay(lambda: level_text(level_values(match.start, match.moves, bots)))
        most, least = max(view.health), min(view.health)
        score = register.enter(WINS, most - least, self._bot) if self._counts and view.leader == 0 else None
        health = _("Health {first} to {second}").format(first=most, second=least)
        self._app.show(Outcome(self._booth, Result("match", result_of(view.leader, self.seating), health, score)))
