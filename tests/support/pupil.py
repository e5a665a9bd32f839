"""Players of lessons and puzzles: one who does what the screen says, and one who enters given moves."""

from game.arena.play.cursors import CellTarget, EntryTarget, FacingTarget, SlotTarget
from game.arena.rules.hexes import COORDINATES
from game.arena.rules.moves import Verb
from game.shell.bindings import PAD, Button
from tests.support.games import move_in
from tests.support.thumbs import DPAD, Thumbs

CONTROLS = {button: control for control, button in reversed(PAD.items())}


def rest(sofa):
    """Until there is something to do."""
    scene = sofa.scene
    sofa.step()
    sofa.until(lambda: scene.verdict is not None or (scene.awaits_move and scene.stance.inbox.deaf <= 0), 30)
    if scene.verdict is not None:
        sofa.wait(0.5)


def obey(sofa, device):
    """Press what is advised until there is a verdict, or no advice. With no device, click. Returns the presses."""
    for presses in range(60):
        rest(sofa)
        pointer = sofa.scene.notes().pointer
        if sofa.scene.verdict is not None or pointer.advice is None:
            return presses
        if device is None:
            sofa.click_target(_target(sofa.scene.stance, pointer))
        elif (control := _control(sofa.scene.stance, pointer)) == "righttrigger":
            sofa.tap(sofa.keyboard, "t")
        else:
            sofa.tap(device, control)
    raise AssertionError(f"the advice leads nowhere: {pointer}")


def _control(stance, pointer):
    button = pointer.advice.buttons[-1]
    if button is not Button.RIGHT or pointer.cell is None:
        return CONTROLS[button]
    (x, y), (goal_x, goal_y) = COORDINATES[stance.cursor.cell], COORDINATES[pointer.cell]
    return DPAD[0, 1 if goal_y > y else -1] if goal_y != y else DPAD[1 if goal_x > x else -1, 0]


def _target(stance, pointer):
    if stance.guide.compass and pointer.cell == stance.cursor.cell:
        return FacingTarget(pointer.facing)
    if pointer.cell is not None:
        return CellTarget(pointer.cell)
    if pointer.slot is not None:
        return SlotTarget(stance.seat, pointer.slot)
    return pointer.advice.buttons[0] if pointer.entry is None else EntryTarget(stance.seat, pointer.entry)


class _Thumbs(Thumbs):
    @property
    def stance(self):
        return self.sofa.scene.stance

    def _progress(self):
        return len(self.sofa.scene.context.match.moves)


def enter(sofa, device, *moves):
    """Moves or their text. The enemy's decisions are left to it."""
    for move in moves:
        rest(sofa)
        match = sofa.scene.context.match
        if isinstance(move, str):
            _Thumbs(sofa, device, match.actor).enter(move_in(match.view(), move))
        elif move.verb is not Verb.RETREAT:
            _Thumbs(sofa, device, match.actor).enter(move)
    rest(sofa)
