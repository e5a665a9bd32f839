"""Players of lessons and puzzles: one who does what the screen says, and one who enters given moves."""

from game.arena.play.components.mouse_targets import (
    CellMouseTarget,
    EntryMouseTarget,
    FacingMouseTarget,
    SlotMouseTarget,
)
from game.arena.rules.hexes import COORDINATES
from game.arena.rules.moves import Verb
from game.core.buttons import Button
from game.shell.input.bindings import PAD
from tests.support.games import move_in
from tests.support.move_entry import DPAD, PadEntry

CONTROLS = {button: control for control, button in reversed(PAD.items())}


def rest(driver):
    """Until there is something to do."""
    scene = driver.scene
    driver.step()
    driver.until(
        lambda: (
            scene.verdict is not None or (scene.awaits_move and scene.seat_state.inbox.guard.ignore_confirm_for <= 0)
        ),
        30,
    )
    if scene.verdict is not None:
        driver.wait(0.5)


def obey(driver, device):
    """Press what is advised until there is a verdict, or no advice. With no device, click. Returns the presses."""
    for presses in range(60):
        rest(driver)
        pointer = driver.scene.notes().pointer
        if driver.scene.verdict is not None or pointer.prompt is None:
            return presses
        if device is None:
            driver.click_target(_target(driver.scene.seat_state, pointer))
        elif (control := _control(driver.scene.seat_state, pointer)) == "righttrigger":
            driver.tap(driver.keyboard, "t")
        else:
            driver.tap(device, control)
    raise AssertionError(f"the advice leads nowhere: {pointer}")


def _control(seat_state, pointer):
    button = pointer.prompt.buttons[-1]
    if button is not Button.RIGHT or pointer.cell is None:
        return CONTROLS[button]
    (x, y), (goal_x, goal_y) = COORDINATES[seat_state.cursor.cell], COORDINATES[pointer.cell]
    return DPAD[0, 1 if goal_y > y else -1] if goal_y != y else DPAD[1 if goal_x > x else -1, 0]


def _target(seat_state, pointer):
    if seat_state.hud.compass and pointer.cell == seat_state.cursor.cell:
        return FacingMouseTarget(pointer.facing)
    if pointer.cell is not None:
        return CellMouseTarget(pointer.cell)
    if pointer.slot is not None:
        return SlotMouseTarget(seat_state.seat, pointer.slot)
    return pointer.prompt.buttons[0] if pointer.entry is None else EntryMouseTarget(seat_state.seat, pointer.entry)


class _PupilEntry(PadEntry):
    @property
    def seat_state(self):
        return self.driver.scene.seat_state

    def _progress(self):
        return len(self.driver.context.match.moves)


def enter(driver, device, *moves):
    """Moves or their text. The enemy's decisions are left to it."""
    for move in moves:
        rest(driver)
        match = driver.context.match
        if isinstance(move, str):
            _PupilEntry(driver, device, match.actor).enter(move_in(match.view(), move))
        elif move.verb is not Verb.RETREAT:
            _PupilEntry(driver, device, match.actor).enter(move)
    rest(driver)
