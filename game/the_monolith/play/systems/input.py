"""Moves every seat's cursor, and turns a press into a chosen option."""

from game.core.buttons import Button
from game.core.i18n import _
from game.shell.app import STEP
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.ui.menu import cycled
from game.the_monolith.play.buttons import has_count, menu_options
from game.the_monolith.play.components.effects import Skippable
from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.prompts.prompt import Command, Option, Style
from game.the_monolith.play.steering import steer
from game.the_monolith.play.system import System
from game.the_monolith.play.targets import ButtonTarget, CountMouseTarget, OptionMouseTarget, Target
from game.the_monolith.play.undo import undo_position

_AWAKE_SECONDS = 5


class InputSystem(System):
    """Takes one intent of each seat in a step, so that each meets the prompt that the one before has led to."""

    def process(self) -> None:
        for seat_state in self.seats:
            seat_state.chosen = None
            seat_state.guard.step(STEP, is_animating=seat_state.prompt is None)
            seat_state.cursor.awake_for = max(0, seat_state.cursor.awake_for - STEP)
            if not seat_state.intents:
                continue
            match seat_state.intents.popleft():
                case DirectionInput(x=x, y=y):
                    seat_state.cursor.by_mouse = False
                    self._steer(seat_state, x, y)
                case Press(device, button):
                    if button is Button.SWITCH:
                        seat_state.device = device
                    self._press(seat_state, button)
                case Pointer(target=target, click=click):
                    seat_state.cursor.by_mouse = True
                    self._point(seat_state, target, click=click)

    def _steer(self, seat_state: SeatState, x: int, y: int) -> None:
        prompt = seat_state.prompt
        seat_state.refusal = ""
        if seat_state.pop_up:
            self._focus(seat_state, (seat_state.index + (y or x)) % len(seat_state.pop_up))
        elif prompt and prompt.style is Style.TRAY:
            self._focus(seat_state, (seat_state.index + (x or y)) % len(prompt.options))
        elif prompt and prompt.style is Style.COUNTING:
            self._count(seat_state, x or -y)
        else:
            areas = self.context.layout.targets(self.playback.view)
            seat_state.cursor.awake_for = _AWAKE_SECONDS
            if steer(seat_state.cursor, prompt, areas, x, y):
                self.audio.play("cursor")

    def _focus(self, seat_state: SeatState, index: int) -> None:
        if index != seat_state.index:
            seat_state.index = index
            self.audio.play("cursor")

    def _count(self, seat_state: SeatState, step: int, *, wraps: bool = False) -> None:
        counts = seat_state.prompts[-1].counts
        if wraps or seat_state.count + step in counts:
            seat_state.count = cycled(counts, seat_state.count, step)
            self.audio.play("turn")

    def _point(self, seat_state: SeatState, target: object, *, click: bool) -> None:
        prompt = seat_state.prompt
        choices = seat_state.pop_up or (prompt.options if prompt and prompt.style is Style.TRAY else ())
        if isinstance(target, CountMouseTarget):
            if click and has_count(seat_state):
                self._count(seat_state, target.step)
            return
        if isinstance(target, OptionMouseTarget) and target.index < len(choices):
            self._focus(seat_state, target.index)
        elif seat_state.pop_up:
            if click:
                seat_state.close_pop_up()
            return
        elif isinstance(target, Target) and not (prompt and prompt.style in (Style.TRAY, Style.COUNTING)):
            seat_state.point_at(target)
            seat_state.cursor.awake_for = _AWAKE_SECONDS
        elif prompt and target != seat_state.cursor.target:
            return
        if click:
            self._press(seat_state, Button.CONFIRM)

    def _press(self, seat_state: SeatState, button: Button) -> None:
        prompt = seat_state.prompt
        seat_state.refusal = ""
        if button is Button.CONFIRM:
            self._confirm(seat_state)
        elif button is Button.BACK:
            self._back(seat_state)
        elif prompt is None:
            return
        elif button in (Button.PREVIOUS, Button.NEXT, Button.SWITCH) and has_count(seat_state):
            self._count(seat_state, 1 if button is Button.NEXT else -1, wraps=button is Button.SWITCH)
        elif button in (Button.PREVIOUS, Button.NEXT):
            self._jump(seat_state, 1 if button is Button.NEXT else -1)
        elif button is Button.ACTIONS and (options := menu_options(self.context, seat_state)):
            self._pop_up(seat_state, options)
        elif button is Button.FINISH and prompt.finish:
            self._finish(seat_state, prompt.finish)

    def _jump(self, seat_state: SeatState, step: int) -> None:
        """Go to the next target that has an option."""
        prompt = seat_state.prompts[-1]
        if seat_state.pop_up or prompt.style is Style.TRAY:
            self._steer(seat_state, step, 0)
            return
        targets = list(dict.fromkeys(option.target for option in prompt.options if option.target))
        seat_state.point_at(cycled(targets, seat_state.cursor.target, step))
        self.audio.play("cursor")

    def _finish(self, seat_state: SeatState, finish: Option) -> None:
        """Commit and Relent end a whole phase for the seat, so the first press only goes to them."""
        if isinstance(finish.target, ButtonTarget) and seat_state.cursor.target != finish.target:
            seat_state.close_pop_up()
            seat_state.point_at(finish.target)
            self.audio.play("cursor")
        else:
            seat_state.chosen = finish

    def _pop_up(self, seat_state: SeatState, options: tuple[Option, ...]) -> None:
        seat_state.pop_up = options
        seat_state.index = 0
        self.audio.play("confirm")

    def _confirm(self, seat_state: SeatState) -> None:
        if not seat_state.guard.accepts_press(is_hurrying=seat_state.prompt is None) or seat_state.prompt is None:
            if self.world.get_component(Skippable):
                self.playback.skips = True
            return
        options = seat_state.at_hand
        if len(options) > 1 or (options and options[0].asks_first and not seat_state.pop_up):
            self._pop_up(seat_state, options)
        elif options and options[0] is seat_state.prompt.finish:
            self._finish(seat_state, options[0])
        elif options:
            seat_state.chosen = options[0]
        else:
            seat_state.refusal = _("Nothing can be done there now. Choose something that is lit.")
            self.audio.play("refuse")

    def _back(self, seat_state: SeatState) -> None:
        if seat_state.pop_up:
            seat_state.close_pop_up()
        elif len(seat_state.prompts) > 1:
            left = seat_state.prompts.pop()
            seat_state.point_at(left.start or seat_state.cursor.target)
            seat_state.index = 0
            seat_state.count = seat_state.prompts[-1].count
        elif undo_position(self.context, seat_state, past_bots=False) is not None:
            seat_state.chosen = Option(None, "", command=Command.TAKE_BACK)
        else:
            return
        self.audio.play("back")
