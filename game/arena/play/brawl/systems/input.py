"""Brawl's input system: all seats take, move and turn their tiles at once."""

from game.arena.play.brawl import aiming
from game.arena.play.brawl.components import Aim, Round, RoundStage
from game.arena.play.components.mouse_targets import CellMouseTarget, SlotMouseTarget
from game.arena.play.system import System
from game.core.buttons import Button
from game.shell.app import STEP
from game.shell.input.intents import DirectionInput, Pointer, Press

_TURNS = {Button.PREVIOUS: -1, Button.NEXT: 1, Button.SWITCH: 1}


class BrawlInputSystem(System):
    """Turns each seat's intents into steps of its cursor, and into the wish to place."""

    def process(self) -> None:
        is_battle = self.world.singleton(Round).stage is RoundStage.BATTLE
        for aim in aiming.aims(self.world):
            inbox = aim.seat_state.inbox
            inbox.press = None
            inbox.guard.step(STEP, is_animating=not aim.is_on and not aim.placed)
            while inbox.intents and not aim.wants_to_place:
                intent = inbox.intents.popleft()
                if isinstance(intent, Press):
                    inbox.press = intent.button
                # Someone who taps through a Battle must not place a tile unseen.
                if inbox.press is Button.CONFIRM and not inbox.guard.accepts_press(is_hurrying=is_battle):
                    inbox.press = None
                elif (
                    aim.is_on
                    and not aiming.is_done(self.world, aim)
                    and isinstance(intent, Press | DirectionInput | Pointer)
                ):
                    self._take_in(aim, intent)

    def _take_in(self, aim: Aim, intent: Press | DirectionInput | Pointer) -> None:
        cursor = aim.seat_state.cursor
        before = cursor.cell, cursor.slot, aim.held
        if isinstance(intent, Press):
            self._press(aim, intent.button)
        elif isinstance(intent, Pointer):
            self._point(aim, intent)
        elif aim.held is not None:
            aiming.steer(self.world, aim, intent.x, intent.y)
        elif intent.x:
            self._step_through_hand(aim, intent.x)
        elif intent.y < 0:
            # The board lies above the hand, and newcomers push towards it.
            aiming.take(self.world, aim)
        if aim.held != before[2]:
            self.audio.play("back" if aim.held is None else "confirm")
        elif (cursor.cell, cursor.slot) != before[:2]:
            self.audio.play("cursor")

    def _press(self, aim: Aim, button: Button) -> None:
        if aim.held is None:
            if button is Button.CONFIRM:
                aiming.take(self.world, aim)
            elif button in _TURNS:
                self._step_through_hand(aim, _TURNS[button])
        elif button is Button.CONFIRM:
            aim.wants_to_place = True
        elif button is Button.BACK:
            aim.held = None
        elif button in _TURNS:
            aiming.turn(aim, _TURNS[button])
            self.audio.play("turn")

    def _step_through_hand(self, aim: Aim, step: int) -> None:
        slots = aiming.open_slots(self.world, aim)
        cursor = aim.seat_state.cursor
        cursor.slot = slots[(slots.index(cursor.slot) + step) % len(slots)]

    def _point(self, aim: Aim, pointer: Pointer) -> None:
        match pointer.target:
            case SlotMouseTarget(seat, slot) if seat == aim.seat and slot in aiming.open_slots(self.world, aim):
                if pointer.click or aim.held is None:
                    aim.seat_state.cursor.slot = slot
                if pointer.click:
                    aiming.take(self.world, aim)
            case CellMouseTarget(cell) if aim.held is not None:
                aiming.point_at(self.world, aim, cell)
                aim.wants_to_place = pointer.click and aim.seat_state.cursor.cell == cell
