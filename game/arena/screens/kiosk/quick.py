"""A quick match. Nothing in it waits for anybody, and nothing leads to settings or files."""

from collections import Counter
from functools import partial

import esper

from game.arena.files.quick_matches import dealt, starts_for
from game.arena.files.records import WINS
from game.arena.files.saves import level_text, level_values
from game.arena.play.components import Clock, Ledger, Playback, Score, Table
from game.arena.play.context import Context
from game.arena.play.match import Match
from game.arena.play.render.frame import draw_frame
from game.arena.play.render.tips import draw_tip
from game.arena.play.render.warming import warm_up
from game.arena.play.seating import Player, Seating, soonest_first
from game.arena.play.stage import Stage
from game.arena.play.stance import stances
from game.arena.play.telling import result_of
from game.arena.play.tips import Tipster
from game.arena.play.world import the
from game.arena.rules.tiles import Seat
from game.arena.screens.how_to_play import HowToPlay
from game.arena.screens.kiosk.booth import Booth, KioskMenu
from game.arena.screens.kiosk.outcome import Outcome, Result
from game.arena.screens.pause import GiveUp
from game.shell.app import STEP, Scene
from game.shell.bindings import Button, Family
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.menu import Row
from game.shell.viewport import Viewport

_MOST_TIMEOUTS = 2
_LAST_LOOK = 2


class QuickMatch(Scene):
    def __init__(self, booth: Booth) -> None:
        self._booth, self._evening, self._app = booth, booth.evening, booth.evening.app
        evening, party = booth.evening, booth.party or [self._app.device]
        seed, self._bot = evening.lots.getrandbits(32), evening.settings.bot
        start = dealt(evening.lots.choice(starts_for(len(party))), seed)
        bots = [Player(bot=self._bot) for _seat in start.options.seats[len(party) :]]
        self.seating = evening.seating = Seating([*(Player(device=device) for device in party), *bots])
        self.context = Context(
            self._app, Match(start, seed), self.seating, evening.thinker, timer=booth.config.turn_seconds, hints=False
        )
        self._counts = len(party) == 1
        """For the high scores: one person has played one bot throughout."""
        self._away: dict[Seat, Device | None] = {}
        """The seats that a bot keeps warm, with the devices that they had."""
        self._timeouts = Counter[Seat]()
        self._turn, self._turn_seat, self._over_for = -1, 0, 0.0
        self.ran_out = False
        """Whether this turn's time has."""
        self.stage = Stage(self.context)
        self._tipster = Tipster(self.context, lambda: evening.progress)
        warm_up(evening.easel(Viewport.of(self._app.window.canvas().copy())), self.context)
        self._app.audio.play("begin")

    @property
    def keeps_people_waiting(self) -> bool:
        """A bot plays, or a Battle is shown."""
        self.stage.enter()
        people = self.seating.people
        return bool(people) and (the(Playback).busy or the(Table).view.actor not in people)

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Press | Steer | Point):
            return
        self.stage.enter()
        device, is_press = intent.device, isinstance(intent, Press)
        if (is_press or (isinstance(intent, Point) and intent.click)) and (
            seat := self._seat_kept_for(device)
        ) is not None:
            self._seat(seat, device)
        elif isinstance(intent, Press) and (intent.button is Button.MENU or self._escapes(intent)):
            self._app.audio.play("pause")
            self._app.push(KioskMenu(self._evening, lambda: _("Paused"), partial(self._pause_rows, device)))
        elif not self.stage.input.post(intent) and is_press and any(player.bot for player in self.seating.players):
            self._app.audio.play("refuse")
            self._app.notify(_("{device} has no seat. Open the menu to take one.").format(device=device.label))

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
        self._app.audio.play("your-turn")
        self._app.notify(_("{device} plays for {name}").format(device=device.label, name=self.seating.name(seat)))

    def _escapes(self, press: Press) -> bool:
        if press.button is not Button.BACK or press.device.family is not Family.KEYBOARD or the(Playback).busy:
            return False
        seat = self.seating.seat_for(press.device, the(Table).view)
        return seat is None or not stances()[seat].has_something_to_cancel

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
        self.stage.step()
        self._tipster.step(wanted=True)
        self.tension = 1 - min(score.health / score.full for _entity, score in esper.get_component(Score))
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

    def draw(self, viewport: Viewport, between: float) -> None:
        self.stage.enter()
        easel, live = self._evening.easel(viewport, between), self is self._app.scenes[-1]
        draw_frame(easel, self.context, live=live)
        if live and self._tipster.shown is not None:
            draw_tip(easel, self._tipster.shown, split=False)

    def close(self) -> None:
        self.stage.close()
