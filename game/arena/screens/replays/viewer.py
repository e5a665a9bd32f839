"""The replay viewer's scene: it turns intents into the projector's doings."""

from game.arena.files.levels import Level
from game.arena.screens.evening import Evening
from game.arena.screens.replays.projector import SPEEDS, Projector
from game.arena.screens.replays.takeover import TakeOver
from game.arena.screens.replays.timeline import Control, Moment, draw_timeline
from game.arena.screens.replays.view import draw_replay
from game.arena.screens.ways import Ways
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button, Family
from game.shell.glyphs import glyph_for
from game.shell.i18n import _, pgettext
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.menu import cycled
from game.shell.viewport import Viewport
from game.shell.widgets import Hint, hint

_BUTTONS = {Button.CONFIRM: Control.PLAY, Button.PREVIOUS: Control.PREVIOUS_BATTLE, Button.NEXT: Control.NEXT_BATTLE}
_HEADINGS = {(-1, 0): Control.BACK, (1, 0): Control.ON, (0, -1): Control.PREVIOUS_BATTLE, (0, 1): Control.NEXT_BATTLE}


class ReplayViewer(Scene):
    """It is pushed over the scene to come back to. A level with an illegal move raises FileError."""

    notice_top = 100

    def __init__(self, evening: Evening, ways: Ways, level: Level) -> None:
        self._evening, self._ways, self._level, self._app = evening, ways, level, evening.app
        self._pointed: object = None
        self.projector = Projector(evening, level)
        self.projector.play_or_pause()
        for faction in level.start.options.factions:
            evening.sprites.unpack(faction)

    def handle(self, intent: Intent) -> None:
        projector = self.projector
        projector.stage.enter()
        if isinstance(intent, Press | Steer | Point):
            self._pointed = intent.target if isinstance(intent, Point) else None
        match intent:
            case Steer(x=x, y=y) if (x, y) in _HEADINGS:
                self._work(_HEADINGS[x, y])
            case Press(button=button) if button in _BUTTONS:
                self._work(_BUTTONS[button])
            case Point(target=Control() as control, click=True):
                self._work(control)
            case Point(target=Moment(position), click=True):
                self._jump(position)
            case Press(button=Button.SWITCH):
                projector.speed = cycled(SPEEDS, projector.speed, 1)
                self._app.audio.play("turn")
            case Press(button=Button.ACTIONS):
                self._take_over()
            case Press(button=Button.BACK | Button.MENU):
                self._app.audio.play("back")
                self._app.pop()

    def _work(self, control: Control) -> None:
        projector = self.projector
        if control is Control.PLAY:
            projector.play_or_pause()
            self._app.audio.play("confirm")
        elif control is Control.ON:
            projector.step_on()
        elif control is Control.BACK:
            projector.step_back()
            self._app.audio.play("cursor")
        else:
            self._jump(projector.reel.battle_towards(1 if control is Control.NEXT_BATTLE else -1))

    def _jump(self, position: int) -> None:
        self.projector.jump(position)
        self._app.audio.play("skip")

    def _take_over(self) -> None:
        self.projector.stop()
        reel = self.projector.reel
        if reel.actor is None:
            self._app.audio.play("refuse")
            self._app.notify(_("The game is over here. Step back to take over."))
        else:
            self._app.audio.play("confirm")
            self._app.push(TakeOver(self._evening, self._ways, self._level, reel.position, reel.actor))

    def update(self) -> None:
        self.projector.update()

    def draw(self, viewport: Viewport, between: float) -> None:
        self.projector.stage.enter()
        easel = self._evening.easel(viewport, between)
        draw_replay(easel, self.projector)
        draw_timeline(easel, self.projector, self._pointed)
        if self is self._app.scenes[-1]:
            widgets.hints(viewport, self._app.device, self._hints())

    def _hints(self) -> list[Hint]:
        device = self._app.device
        if device.family is Family.MOUSE:
            battles = hint(_("Battles"), Button.NEXT)
        elif glyph_for(device, Button.PREVIOUS) and glyph_for(device, Button.NEXT):
            battles = hint(_("Battles"), Button.PREVIOUS, Button.NEXT)
        else:
            battles = hint(_("Up, down: Battles"), Button.DOWN)
        return [
            hint(pgettext("replay", "Pause") if self.projector.playing else pgettext("replay", "Play"), Button.CONFIRM),
            hint(pgettext("replay", "Step"), Button.LEFT),
            battles,
            hint(pgettext("replay", "Speed"), Button.SWITCH),
            hint(_("Take over"), Button.ACTIONS),
            hint(_("Back"), Button.BACK),
        ]

    def close(self) -> None:
        self.projector.stage.close()
