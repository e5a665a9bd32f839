"""The match scene: it hands intents to the stage, and opens the screens that interrupt it."""

from collections.abc import Callable
from pathlib import Path

import esper

from game.arena.play.components import Clock, Ledger, Playback, Score, Table
from game.arena.play.context import Context
from game.arena.play.render.frame import draw_frame
from game.arena.play.render.tips import draw_tip
from game.arena.play.render.warming import warm_up
from game.arena.play.seating import soonest_first
from game.arena.play.stage import Stage
from game.arena.play.stance import stances
from game.arena.play.systems.scoring import tallies
from game.arena.play.tips import Tipster
from game.arena.play.world import the
from game.arena.screens.evening import Evening
from game.arena.screens.keeping import Keeper
from game.arena.screens.pause import Dropout, Pause
from game.arena.screens.results import Results
from game.arena.screens.ways import Ways
from game.shell.app import Scene
from game.shell.bindings import Button, Family
from game.shell.i18n import _
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.viewport import Viewport


class MatchScene(Scene):
    def __init__(
        self,
        evening: Evening,
        ways: Ways,
        context: Context,
        deal: Callable[[], Context],
        clock: Clock | None = None,
        save: Path | None = None,
    ) -> None:
        """`deal` gives the rematch. A match that goes on from a save has its clock and its file."""
        self._evening, self._ways, self._deal, self._app = evening, ways, deal, evening.app
        self.context = context
        self.stage = Stage(context)
        self.tipster = Tipster(context, lambda: evening.progress)
        if clock is not None:
            vars(the(Clock)).update(vars(clock))
        self.keeper = Keeper(evening.archive, context, the(Clock), save)
        warm_up(evening.easel(Viewport.of(self._app.window.canvas().copy())), self.context)
        self._app.audio.play("begin")

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Press | Steer | Point):
            return
        self.stage.enter()
        seating, device = self.context.seating, intent.device
        seat = seating.welcome(device, soonest_first(the(Table).view))
        if seat is not None:
            self._app.audio.play("your-turn")
            self._app.notify(_("{device} plays for {name}").format(device=device.label, name=seating.name(seat)))
        if isinstance(intent, Press) and (intent.button is Button.MENU or self._escapes(intent)):
            self._app.audio.play("pause")
            self.pause()
        elif not self.stage.input.post(intent) and isinstance(intent, Press) and seating.people:
            self._app.audio.play("refuse")
            self._app.notify(_("{device} has no seat. Open the menu to take one.").format(device=device.label))

    def pause(self) -> None:
        self.keeper.keep()
        self._app.push(Pause(self._evening, self._ways, self.context, self._start_again))

    def _start_again(self) -> None:
        self.keeper.close()
        self._ways.play(self._deal)

    def _escapes(self, press: Press) -> bool:
        """With nothing to cancel, the Escape key pauses, as it does in other games."""
        if press.button is not Button.BACK or press.device.family is not Family.KEYBOARD or the(Playback).busy:
            return False
        seat = self.context.seating.seat_for(press.device, the(Table).view)
        return seat is None or not stances()[seat].has_something_to_cancel

    def update(self) -> None:
        self.stage.step()
        self.keeper.keep_up()
        self.tipster.step(wanted=self._evening.settings.tips)
        self.tension = 1 - min(score.health / score.full for _entity, score in esper.get_component(Score))
        self._hear_of_dropouts()
        if the(Ledger).over and not the(Playback).busy and self is self._app.scenes[-1]:
            self._app.push(Results(self._evening, self._ways, self._deal, self.context.match, tallies()))

    def _hear_of_dropouts(self) -> None:
        for seat, player in enumerate(self.context.seating.players):
            if player.device is not None and not player.device.connected and not the(Ledger).over:
                self._app.audio.play("dropout")
                self._app.push(Dropout(self._evening, seat))
                return

    def draw(self, viewport: Viewport, between: float) -> None:
        self.stage.enter()
        easel, live = self._evening.easel(viewport, between), self is self._app.scenes[-1]
        draw_frame(easel, self.context, live=live)
        if live and self.tipster.shown is not None:
            draw_tip(easel, self.tipster.shown, split=self.context.split)

    def close(self) -> None:
        self.keeper.keep()
        self.stage.close()
