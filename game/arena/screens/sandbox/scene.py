"""The sandbox scene: it hands intents to the editor, keeps the position, and opens the menus."""

from collections.abc import Callable
from functools import partial

from game.arena.files.levels import Level
from game.arena.play.context import Context
from game.arena.play.cursors import CellTarget, Extra, Look
from game.arena.play.match import Match
from game.arena.play.names import tile_name
from game.arena.play.seating import Player, Seating
from game.arena.play.telling import phase_name
from game.arena.rules.forecast import forecasts
from game.arena.screens.evening import Evening
from game.arena.screens.sandbox import edits, menus, view
from game.arena.screens.sandbox.display import Display
from game.arena.screens.sandbox.editor import Carried, Editor
from game.arena.screens.sandbox.edits import InHand, InMonolith, Place
from game.arena.screens.sandbox.setups import editable, empty_table
from game.arena.screens.sandbox.soundness import EditError
from game.arena.screens.ways import Ways
from game.shell import widgets
from game.shell.app import Scene
from game.shell.bindings import Button, Family
from game.shell.i18n import _, pgettext
from game.shell.intents import Intent, Point, Press, Steer
from game.shell.viewport import Viewport
from game.shell.widgets import Hint, hint

_COMPLAINT_SECONDS = 2.5
_QUIET_SECONDS = 0.5
"""The position is written once the edits pause for this long."""
_TURNS = {Button.PREVIOUS: -1, Button.NEXT: 1, Button.SWITCH: 1}


class Sandbox(Scene):
    notice_top = 20

    def __init__(self, evening: Evening, ways: Ways, level: Level | None = None) -> None:
        """A level's position comes as an edit, so Undo leads back to the one that was here before."""
        self.evening, self.ways, self._app = evening, ways, evening.app
        stored = evening.sandbox_file.load()
        self.editor = editor = Editor(empty_table() if stored is None else editable(stored))
        self._earlier = None if stored is None or level is None else editor.state
        """The position to keep as a level, once the level's has been changed and takes its place."""
        self._complaint, self._complaint_ends = "", 0.0
        if level is not None:
            editor.commit(editable(level.replay().state))
        self._kept, self._edited_at = editor.state, 0.0
        seating = Seating([Player() for _seat in editor.state.options.seats])
        self.display = Display(editor, Context(self._app, Match(editor.state), seating, evening.thinker))

    def attempt(self, action: Callable[[], object]) -> None:
        """Whatever is refused says why. A menu's edits come through here too."""
        before = self.editor.state
        try:
            action()
        except EditError as error:
            self._app.audio.play("refuse")
            if self is self._app.scenes[-1]:
                self._complaint, self._complaint_ends = str(error), self._app.seconds + _COMPLAINT_SECONDS
            else:
                self._app.notify(str(error))
        if self.editor.state is not before:
            self._edited_at, self._complaint_ends = self._app.seconds, 0

    def handle(self, intent: Intent) -> None:
        editor = self.editor
        before = editor.place, editor.entry
        if isinstance(intent, Steer):
            self._complaint_ends = 0
            editor.steer(intent.x, intent.y, repeated=intent.repeated)
        elif isinstance(intent, Press):
            self.attempt(partial(self._press, intent.button))
        elif isinstance(intent, Point):
            self.attempt(partial(self._click if intent.click else self._hover, intent.target))
        if not isinstance(intent, Press) and before != (editor.place, editor.entry):
            self._app.audio.play("cursor")

    def _press(self, button: Button) -> None:
        editor, sound = self.editor, "confirm"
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
        editor, place = self.editor, self.editor.place
        if edits.kind_in(editor.state, place) is None:
            self.step_through()
        elif isinstance(place, InHand):
            editor.commit(edits.remove(editor.state, place))
        else:
            self._app.push(menus.TileMenu(self, place))

    def step_through(self) -> None:
        beats = next(forecasts(self.editor.state)).beats
        if not beats:
            raise EditError(_("Nothing would be struck"))
        self.editor.look = Look(Extra.FORECAST, pages=len(beats), beats=beats)

    def _hover(self, target: object) -> None:
        """An idle cursor stays put, or it would leave its tile on the mouse's way to the buttons."""
        editor = self.editor
        if isinstance(target, CellTarget) and (editor.carried or editor.unfolding):
            editor.point_at(target.cell)
        elif isinstance(target, view.PaletteTarget) and editor.choosing:
            editor.entry = target.entry

    def _click(self, target: object) -> None:
        editor = self.editor
        if editor.look:
            editor.turn(1)
        elif isinstance(target, view.SeatTarget) and target.seat in editor.state.options.seats:
            editor.show_palette(target.seat)
        elif isinstance(target, view.PaletteTarget):
            editor.entry = target.entry
            if editor.choosing:
                self._press(Button.CONFIRM)
            else:
                editor.cancel()
                editor.carried = Carried(editor.seat, editor.palette[editor.entry])
        elif isinstance(target, CellTarget):
            self._click_place(target.cell)
        elif isinstance(target, InHand | InMonolith) and self._may_click(target):
            self._click_place(target)

    def _may_click(self, slot: edits.Slot) -> bool:
        """Hotspots are those of the last frame, which an edit may have outdated."""
        state, carried = self.editor.state, self.editor.carried
        if self.editor.unfolding or slot.seat not in state.options.seats:
            return False
        fits = carried is None or (carried.origin is None and (carried.seat == slot.seat or type(slot) is InMonolith))
        return fits and slot in edits.slots_of(state, slot.seat)

    def _click_place(self, place: Place) -> None:
        """A first click on a tile only chooses it."""
        editor = self.editor
        again, editor.choosing = place == editor.place, False
        editor.point_at(place)
        if again or editor.busy or edits.kind_in(editor.state, place) is None:
            self._press(Button.CONFIRM)

    def update(self) -> None:
        self.display.step()
        if self._app.seconds >= self._edited_at + _QUIET_SECONDS:
            self.keep()

    def keep(self) -> None:
        if self.editor.state is self._kept:
            return
        self._kept = self.editor.state
        if self._earlier is not None and self._earlier is not self._kept:
            title = _("Earlier sandbox")
            self.evening.sandbox_file.keep_as_level(self._earlier, title)
            self._app.notify(_("The position from before is kept under Levels, as {title}.").format(title=title))
            self._earlier = None
        self.evening.sandbox_file.keep(self._kept)

    def close(self) -> None:
        self.keep()
        self.display.stage.close()

    def draw(self, viewport: Viewport, between: float) -> None:
        self.display.refresh()
        easel = self.evening.easel(viewport, between)
        view.draw_sandbox(easel, self.editor, self.display, left=not isinstance(self._app.scenes[-1], menus.Beside))
        if self is self._app.scenes[-1]:
            complaint = self._complaint if self._app.seconds < self._complaint_ends else self.display.objection
            view.draw_prompt(easel, complaint or self._prompt(), refused=bool(complaint))
            widgets.hints(viewport, self._app.device, [*self._hints(), hint(_("Menu"), Button.MENU)])

    def _prompt(self) -> str:
        editor = self.editor
        if look := editor.look:
            battle = look.beats[look.page].view.battle
            return f"{phase_name(battle.phase if battle else None)} · {look.page + 1}/{look.pages}"
        if editor.choosing:
            return _("Choose a tile")
        if editor.carried:
            return _("Move and turn the {tile}").format(tile=tile_name(editor.carried.kind))
        if editor.unfolding:
            return _("Choose a cell for segment {number}").format(number=1 + (editor.unfolding.first is not None))
        if editor.slot is None:
            return _("Choose a cell, or a hand on the right")
        words = _("The hand of seat {number}") if isinstance(editor.slot, InHand) else _("Inside Monolith {number}")
        return words.format(number=editor.slot.seat + 1)

    def _hints(self) -> list[Hint]:
        editor, device = self.editor, self._app.device
        shoulders = Button.NEXT in device.bindings.values() and device.family is not Family.MOUSE
        turners = (Button.PREVIOUS, Button.NEXT) if shoulders else (Button.SWITCH,)
        steer, back = hint(pgettext("cursor", "Move"), Button.UP), hint(_("Back"), Button.BACK)
        place, turn, seat = hint(_("Place"), Button.CONFIRM), hint(_("Turn"), *turners), hint(_("Seat"), *turners)
        remove = hint(_("Remove"), Button.ACTIONS)
        if editor.look:
            return [hint(_("Page"), Button.LEFT), hint(_("Next"), Button.CONFIRM), back]
        if editor.carried:
            return [steer, turn, place, *[remove] * (editor.carried.origin is not None), back]
        if editor.busy:
            return [steer, *[seat] * editor.choosing, place, back]
        if editor.turns_a_tile:
            own = [turn, hint(_("Take"), Button.CONFIRM), hint(_("Edit"), Button.ACTIONS)]
        elif edits.kind_in(editor.state, editor.place) is None:
            own = [seat, hint(_("Add"), Button.CONFIRM), hint(_("Forecast"), Button.ACTIONS)]
        else:
            last = remove if isinstance(editor.slot, InHand) else hint(_("Edit"), Button.ACTIONS)
            own = [seat, hint(_("Change"), Button.CONFIRM), last]
        return [steer, *own, *[hint(pgettext("edit", "Undo"), Button.BACK)] * bool(editor.past)]
