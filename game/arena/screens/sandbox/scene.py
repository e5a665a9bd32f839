"""The sandbox scene: it hands intents to the editor, keeps the position, and opens the menus."""

from collections.abc import Callable
from functools import partial

from game.arena.play.components.mouse_targets import CellMouseTarget
from game.arena.play.components.seat import Inspection, MenuCommand
from game.arena.play.match import ArenaMatch
from game.arena.play.text.log_text import phase_name
from game.arena.play.text.names import tile_name
from game.arena.rules.forecast import forecasts
from game.arena.screens.context import draw_context, match_context
from game.arena.screens.sandbox import edits, menus
from game.arena.screens.sandbox.drawing import PaletteMouseTarget, SeatMouseTarget, draw_instruction, draw_sandbox
from game.arena.screens.sandbox.editor import Carried, Editor
from game.arena.screens.sandbox.edits import InHand, InMonolith, Place
from game.arena.screens.sandbox.sandbox_file import SandboxFile
from game.arena.screens.sandbox.sandbox_world import SandboxWorld
from game.arena.screens.sandbox.setups import editable_copy, empty_table
from game.arena.screens.sandbox.validation import EditError
from game.core.buttons import Button
from game.core.files.level import AnyLevel
from game.core.i18n import _, pgettext
from game.session.seating import Player
from game.session.session import Session
from game.shell.app import Scene
from game.shell.draw.viewport import Viewport
from game.shell.input.bindings import Family
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press
from game.shell.ui import widgets
from game.shell.ui.widgets import ButtonPrompt, button_prompt

_ERROR_SECONDS = 2.5
_QUIET_SECONDS = 0.5
"""The position is written once the edits pause for this long."""
_TURNS = {Button.PREVIOUS: -1, Button.NEXT: 1, Button.SWITCH: 1}


class Sandbox(Scene):
    """The scene in which any position can be set up."""

    notice_top = 20

    def __init__(self, session: Session, file: SandboxFile, level: AnyLevel | None = None) -> None:
        """A level's position comes as an edit, so Undo leads back to the one that was here before."""
        self.session = session
        self._app = session.app
        self.file = file
        stored = self.file.load()
        self.editor = editor = Editor(empty_table() if stored is None else editable_copy(stored))
        self._earlier = None if stored is None or level is None else editor.state
        """The position to keep as a level, once the level's has been changed and takes its place."""
        self._error = ""
        self._error_ends = 0.0
        if level is not None:
            editor.commit(editable_copy(level.replay().state))
        self._saved = editor.state
        self._edited_at = 0.0
        players = [Player() for _seat in editor.state.options.seats]
        self.display = SandboxWorld(editor, match_context(session, ArenaMatch(editor.state), players))

    def attempt(self, action: Callable[[], object]) -> None:
        """Whatever is refused says why. A menu's edits come through here too."""
        before = self.editor.state
        try:
            action()
        except EditError as error:
            self._app.audio.play("refuse")
            if not self.is_covered:
                self._error = str(error)
                self._error_ends = self._app.seconds + _ERROR_SECONDS
            else:
                self._app.notify(str(error))
        self.display.refresh()
        if self.editor.state is not before:
            self._edited_at = self._app.seconds
            self._error_ends = 0

    def handle(self, intent: Intent) -> None:
        editor = self.editor
        before = editor.place, editor.entry
        if isinstance(intent, DirectionInput):
            self._error_ends = 0
            editor.steer(intent.x, intent.y, repeated=intent.repeated)
        elif isinstance(intent, Press):
            self.attempt(partial(self._press, intent.button))
        elif isinstance(intent, Pointer):
            self.attempt(partial(self._click if intent.click else self._hover, intent.target))
        if not isinstance(intent, Press) and before != (editor.place, editor.entry):
            self._app.audio.play("cursor")

    def _press(self, button: Button) -> None:
        editor = self.editor
        sound = "confirm"
        if button in _TURNS:
            editor.turn(_TURNS[button])
            sound = "turn"
        elif button is Button.CONFIRM:
            editor.confirm()
        elif button is Button.FINISH:
            return
        elif button is Button.BACK and editor.past and not editor.busy:
            editor.undo()
            sound = "back"
        elif button is Button.ACTIONS and not editor.busy:
            self._open_place()
        elif button is Button.ACTIONS and editor.carried and editor.carried.origin is not None:
            editor.commit(edits.remove(editor.state, editor.carried.origin))
        elif button is Button.MENU or not editor.busy:
            editor.cancel()
            self._app.push(menus.SandboxMenu(self))
        else:
            editor.cancel()
            sound = "back"
        self._app.audio.play(sound)

    def _open_place(self) -> None:
        editor = self.editor
        place = self.editor.place
        if edits.kind_in(editor.state, place) is None:
            self.step_through()
        elif isinstance(place, InHand):
            editor.commit(edits.remove(editor.state, place))
        else:
            self._app.push(menus.TileMenu(self, place))

    def step_through(self) -> None:
        steps = next(forecasts(self.editor.state)).steps
        if not steps:
            raise EditError(_("Nothing would be struck"))
        self.editor.inspection = Inspection(MenuCommand.FORECAST, pages=len(steps), steps=steps)

    def _hover(self, target: object) -> None:
        """An idle cursor stays put, or it would leave its tile on the mouse's way to the buttons."""
        editor = self.editor
        if isinstance(target, CellMouseTarget) and (editor.carried or editor.unfolding):
            editor.point_at(target.cell)
        elif isinstance(target, PaletteMouseTarget) and editor.choosing:
            editor.entry = target.entry

    def _click(self, target: object) -> None:
        editor = self.editor
        if editor.inspection:
            editor.turn(1)
        elif isinstance(target, SeatMouseTarget) and target.seat in editor.state.options.seats:
            editor.show_palette(target.seat)
        elif isinstance(target, PaletteMouseTarget):
            editor.entry = target.entry
            if editor.choosing:
                self._press(Button.CONFIRM)
            else:
                editor.cancel()
                editor.carried = Carried(editor.seat, editor.palette[editor.entry])
        elif isinstance(target, CellMouseTarget):
            self._click_place(target.cell)
        elif isinstance(target, InHand | InMonolith) and self._may_click(target):
            self._click_place(target)

    def _may_click(self, slot: edits.Slot) -> bool:
        """Hotspots are those of the last frame, which an edit may have outdated."""
        state = self.editor.state
        carried = self.editor.carried
        if self.editor.unfolding or slot.seat not in state.options.seats:
            return False
        fits = carried is None or (carried.origin is None and (carried.seat == slot.seat or type(slot) is InMonolith))
        return fits and slot in edits.slots_of(state, slot.seat)

    def _click_place(self, place: Place) -> None:
        """A first click on a tile only chooses it."""
        editor = self.editor
        again = place == editor.place
        editor.choosing = False
        editor.point_at(place)
        if again or editor.busy or edits.kind_in(editor.state, place) is None:
            self._press(Button.CONFIRM)

    def update(self) -> None:
        self.display.step()
        if self._app.seconds >= self._edited_at + _QUIET_SECONDS:
            self.save()

    def save(self) -> None:
        if self.editor.state is self._saved:
            return
        self._saved = self.editor.state
        if self._earlier is not None and self._earlier is not self._saved:
            title = _("Earlier sandbox")
            self.file.save_as_level_first(self._earlier, title)
            self._app.notify(_("The position from before is kept under Levels, as {title}.").format(title=title))
            self._earlier = None
        self.file.save(self._saved)

    def close(self) -> None:
        self.save()
        self.display.world.close()

    def draw(self, viewport: Viewport, between: float) -> None:
        draw = draw_context(self.session, viewport, between)
        draw_sandbox(
            draw, self.display.world, self.editor, self.display, left=not isinstance(self._app.top, menus.SideMenu)
        )
        if not self.is_covered:
            error = self._error if self._app.seconds < self._error_ends else self.display.objection
            draw_instruction(draw, error or self._instruction(), refused=bool(error))
            widgets.draw_button_prompts(
                viewport, self._app.device, [*self._button_prompts(), button_prompt(_("Menu"), Button.MENU)]
            )

    def _instruction(self) -> str:
        editor = self.editor
        if inspection := editor.inspection:
            battle = inspection.steps[inspection.page].view.battle
            return f"{phase_name(battle.phase if battle else None)} · {inspection.page + 1}/{inspection.pages}"
        if editor.choosing:
            return _("Choose a tile")
        if editor.carried:
            return _("Move and turn the {tile}").format(tile=tile_name(editor.carried.kind))
        if editor.unfolding:
            return _("Choose a cell for segment {number}").format(
                number=1 + (1 if editor.unfolding.first is not None else 0)
            )
        if editor.slot is None:
            return _("Choose a cell, or a hand on the right")
        words = _("The hand of seat {number}") if isinstance(editor.slot, InHand) else _("Inside Monolith {number}")
        return words.format(number=editor.slot.seat + 1)

    def _button_prompts(self) -> list[ButtonPrompt]:
        editor = self.editor
        device = self._app.device
        shoulders = Button.NEXT in device.bindings.values() and device.family is not Family.MOUSE
        turners = (Button.PREVIOUS, Button.NEXT) if shoulders else (Button.SWITCH,)
        steer = button_prompt(pgettext("cursor", "Move"), Button.UP)
        back = button_prompt(_("Back"), Button.BACK)
        place = button_prompt(_("Place"), Button.CONFIRM)
        turn = button_prompt(_("Turn"), *turners)
        seat = button_prompt(_("Seat"), *turners)
        remove = button_prompt(_("Remove"), Button.ACTIONS)
        if editor.inspection:
            return [button_prompt(_("Page"), Button.LEFT), button_prompt(_("Next"), Button.CONFIRM), back]
        if editor.carried:
            if editor.carried.origin is None:
                return [steer, turn, place, back]
            return [steer, turn, place, remove, back]
        if editor.busy:
            return [steer, seat, place, back] if editor.choosing else [steer, place, back]
        if editor.turns_a_tile:
            own = [turn, button_prompt(_("Take"), Button.CONFIRM), button_prompt(_("Edit"), Button.ACTIONS)]
        elif edits.kind_in(editor.state, editor.place) is None:
            own = [seat, button_prompt(_("Add"), Button.CONFIRM), button_prompt(_("Forecast"), Button.ACTIONS)]
        else:
            last = remove if isinstance(editor.slot, InHand) else button_prompt(_("Edit"), Button.ACTIONS)
            own = [seat, button_prompt(_("Change"), Button.CONFIRM), last]
        if editor.past:
            own.append(button_prompt(pgettext("edit", "Undo"), Button.BACK))
        return [steer, *own]
