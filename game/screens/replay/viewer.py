"""The replay viewer's scene."""

from game.core.buttons import Button
from game.core.i18n import _, pgettext
from game.screens.replay.player import SPEEDS, ReplayPlayer
from game.screens.replay.takeover import TakeOver
from game.screens.replay.timeline import PositionMouseTarget, ReplayButton, draw_timeline
from game.session.match_setup import MatchSetup
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.glyphs import glyph_for
from game.shell.ui.menu import cycled
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_BUTTONS = {
    Button.CONFIRM: ReplayButton.PLAY,
    Button.PREVIOUS: ReplayButton.PREVIOUS_HIGHLIGHT,
    Button.NEXT: ReplayButton.NEXT_HIGHLIGHT,
}
_HEADINGS = {
    (-1, 0): ReplayButton.BACK,
    (1, 0): ReplayButton.ON,
    (0, -1): ReplayButton.PREVIOUS_HIGHLIGHT,
    (0, 1): ReplayButton.NEXT_HIGHLIGHT,
}


class ReplayViewer(Scene):
    """Turns intents into commands for a `ReplayPlayer`. It is pushed over the scene to come back to."""

    notice_top = 100

    def __init__(self, session: Session, replay: MatchSetup) -> None:
        self._session = session
        self._app = session.app
        self._replay = replay
        self._pointed: object = None
        self.display = session.screens.open_replay(replay)
        self.replay_player = ReplayPlayer(session.app, self.display)
        self.replay_player.play_or_pause()

    def handle(self, intent: Intent) -> None:
        replay_player = self.replay_player
        if isinstance(intent, Press | DirectionInput | Pointer):
            self._pointed = intent.target if isinstance(intent, Pointer) else None
        match intent:
            case DirectionInput(x=x, y=y) if (x, y) in _HEADINGS:
                self._work(_HEADINGS[x, y])
            case Press(button=button) if button in _BUTTONS:
                self._work(_BUTTONS[button])
            case Pointer(target=ReplayButton() as control, click=True):
                self._work(control)
            case Pointer(target=PositionMouseTarget(position), click=True):
                self._jump(position)
            case Press(button=Button.SWITCH):
                replay_player.speed = cycled(SPEEDS, replay_player.speed, 1)
                self._app.audio.play("turn")
            case Press(button=Button.ACTIONS):
                self._take_over()
            case Press(button=Button.BACK | Button.MENU):
                self._app.audio.play("back")
                self._app.pop()

    def _work(self, control: ReplayButton) -> None:
        replay_player = self.replay_player
        if control is ReplayButton.PLAY:
            replay_player.play_or_pause()
            self._app.audio.play("confirm")
        elif control is ReplayButton.ON:
            replay_player.step_on()
        elif control is ReplayButton.BACK:
            replay_player.step_back()
            self._app.audio.play("cursor")
        else:
            self._jump(replay_player.recording.highlight_towards(1 if control is ReplayButton.NEXT_HIGHLIGHT else -1))

    def _jump(self, position: int) -> None:
        self.replay_player.jump(position)
        self._app.audio.play("skip")

    def _take_over(self) -> None:
        self.replay_player.stop()
        recording = self.replay_player.recording
        if recording.match.actor is None:
            self._app.audio.play("refuse")
            self._app.notify(_("The game is over here. Step back to take over."))
        else:
            self._app.audio.play("confirm")
            self._app.push(TakeOver(self._session, self._replay, recording.match))

    def update(self) -> None:
        self.replay_player.update()

    def draw(self, viewport: Viewport, between: float) -> None:
        self.display.draw(viewport, between)
        draw_timeline(viewport, self.replay_player, self._pointed)
        if not self.is_covered:
            widgets.draw_button_prompts(viewport, self._app.device, self._button_prompts())

    def _button_prompts(self) -> list[ButtonPrompt]:
        device = self._app.device
        if device.family is Family.MOUSE:
            jump = button_prompt(self.display.highlights_label(by_stick=False), Button.NEXT)
        elif glyph_for(device, Button.PREVIOUS) and glyph_for(device, Button.NEXT):
            jump = button_prompt(self.display.highlights_label(by_stick=False), Button.PREVIOUS, Button.NEXT)
        else:
            jump = button_prompt(self.display.highlights_label(by_stick=True), Button.DOWN)
        return [
            button_prompt(
                pgettext("replay", "Pause") if self.replay_player.playing else pgettext("replay", "Play"),
                Button.CONFIRM,
            ),
            button_prompt(pgettext("replay", "Step"), Button.LEFT),
            jump,
            button_prompt(pgettext("replay", "Speed"), Button.SWITCH),
            button_prompt(_("Take over"), Button.ACTIONS),
            button_prompt(_("Back"), Button.BACK),
        ]

    def close(self) -> None:
        self.display.close()
