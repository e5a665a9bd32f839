"""What every screen shares on which people play a whole match."""

import esper

from game.arena.play.components import Playback, Score, Table
from game.arena.play.context import Context
from game.arena.play.render.frame import draw_frame
from game.arena.play.render.tips import draw_tip
from game.arena.play.render.warming import warm_up
from game.arena.play.seating import Seating
from game.arena.play.stage import Stage
from game.arena.play.stance import seat_worked_by, stances
from game.arena.play.tips import Tipster
from game.arena.play.world import the
from game.arena.rules.tiles import Seat
from game.arena.screens.evening import Evening
from game.shell.app import App, Scene
from game.shell.bindings import Button, Family
from game.shell.device import Device
from game.shell.i18n import _
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.viewport import Viewport


def escapes(press: Press, seating: Seating) -> bool:
    """With nothing to cancel, the Escape key stands for Menu, as it does in other games."""
    if press.button is not Button.BACK or press.device.family is not Family.KEYBOARD or the(Playback).busy:
        return False
    seat = seat_worked_by(press.device, seating, the(Table).view)
    return seat is None or not stances()[seat].has_something_to_cancel


def greet(app: App, seating: Seating, device: Device, seat: Seat) -> None:
    app.audio.play("your-turn")
    app.notify(_("{device} plays for {name}").format(device=device.label, name=seating.name(seat)))


class LiveMatch(Scene):
    """It hands intents to the stage, and shows it with its tips. A subclass says who may sit down, and what pauses."""

    def __init__(self, evening: Evening, context: Context) -> None:
        self._evening, self._app, self.context = evening, evening.app, context
        self.stage = Stage(context)
        self._tipster = Tipster(context, lambda: evening.progress)
        warm_up(evening.easel(Viewport.of(self._app.window.canvas().copy())), context)
        self._app.audio.play("begin")

    def admit(self, intent: Press | Steer | Point) -> bool:
        """Seat its device, if a seat waits for it. True uses the intent up."""
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    @property
    def offers_a_seat(self) -> bool:
        """In its menu, to a device that has none."""
        raise NotImplementedError

    def handle(self, intent: Intent) -> None:
        self.stage.enter()
        if not isinstance(intent, Press | Steer | Point) or self.admit(intent):
            return
        if isinstance(intent, Press) and (intent.button is Button.MENU or escapes(intent, self.context.seating)):
            self._app.audio.play("pause")
            self.pause()
        elif not self.stage.input.post(intent) and isinstance(intent, Press) and self.offers_a_seat:
            self._app.audio.play("refuse")
            self._app.notify(_("{device} has no seat. Open the menu to take one.").format(device=intent.device.label))

    def update(self) -> None:
        self.stage.step()
        self._tipster.step(wanted=self._evening.settings.tips)
        self.tension = 1 - min(score.health / score.full for _entity, score in esper.get_component(Score))

    def draw(self, viewport: Viewport, between: float) -> None:
        self.stage.enter()
        easel, live = self._evening.easel(viewport, between), self is self._app.scenes[-1]
        draw_frame(easel, self.context, live=live)
        if live and self._tipster.shown is not None:
            draw_tip(easel, *self._tipster.shown, split=self.context.split)

    def close(self) -> None:
        self.stage.close()
