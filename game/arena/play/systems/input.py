"""The input system: intents move the cursors of all seats at once, and presses are passed on."""

from game.arena.play.components.mouse_targets import (
    CellMouseTarget,
    EntryMouseTarget,
    FacingMouseTarget,
    SlotMouseTarget,
)
from game.arena.play.components.seat import Command, Cursor, MenuCommand, Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.entities.queries import seat_states
from game.arena.play.picks import AIMED, Question
from game.arena.play.selection import hex_cursor
from game.arena.play.selection.button_actions import actions_for, command_of
from game.arena.play.system import System
from game.core.buttons import Button
from game.shell.input.intents import DirectionInput, Intent, Pointer, Press


class InputSystem(System):
    """Moves cursors, and turns a press into the command that it stands for."""

    def process(self) -> None:
        for seat_state in seat_states(self.world):
            inbox = seat_state.inbox
            inbox.press = None
            inbox.command = None
            # What follows a press must wait for what that press does.
            while inbox.intents and inbox.press is None:
                self._take(seat_state, inbox.intents.popleft())

    def _take(self, seat_state: SeatState, intent: Intent) -> None:
        place = _place_of(seat_state.cursor)
        facing = seat_state.draft.facing
        if isinstance(intent, Press):
            self._press(seat_state, intent.button)
        elif isinstance(intent, DirectionInput):
            _steer(seat_state, intent)
            seat_state.inbox.guard.ignore_confirm_for = 0
        elif isinstance(intent, Pointer) and (button := _point(seat_state, intent)):
            self._press(seat_state, button)
        if seat_state.question in AIMED:
            seat_state.turn(0)
        if place != _place_of(seat_state.cursor):
            seat_state.cursor.awake = True
            self.audio.play("cursor")
        elif facing != seat_state.draft.facing:
            self.audio.play("turn")

    def _press(self, seat_state: SeatState, button: Button) -> None:
        """Carry out a command that only moves the cursor, and leave any other in the inbox."""
        command = command_of(actions_for(seat_state), button)
        match command:
            case Command.TURN_LEFT | Command.TURN_RIGHT:
                seat_state.turn(-1 if command is Command.TURN_LEFT else 1)
            case Command.PREVIOUS_TILE | Command.NEXT_TILE:
                _steer_hand(seat_state, -1 if command is Command.PREVIOUS_TILE else 1, 0)
            case Command.JUMP_TO_HAND:
                seat_state.cursor.zone = Zone.HAND
            case Command.PREVIOUS_PAGE | Command.NEXT_PAGE if seat_state.draft.inspection is not None:
                seat_state.draft.inspection.turn_page(-1 if command is Command.PREVIOUS_PAGE else 1)
                self.audio.play("cursor")
            case _:
                seat_state.inbox.press = button
                seat_state.inbox.command = command


def _place_of(cursor: Cursor) -> tuple[object, ...]:
    return cursor.cell, cursor.zone, cursor.slot, cursor.entry


def _steer(seat_state: SeatState, steer: DirectionInput) -> None:
    cursor = seat_state.cursor
    zone = seat_state.zone
    if (inspection := seat_state.draft.inspection) is not None:
        inspection.turn_page(steer.x or steer.y)
    elif seat_state.question is Question.TURN:
        seat_state.turn(steer.x or steer.y)
    elif zone is Zone.BOARD:
        seat_state.draft.pinned = False
        hex_cursor.steer(cursor, steer.x, steer.y)
    elif zone is Zone.HAND:
        _steer_hand(seat_state, steer.x, steer.y)
    elif zone is Zone.MENU:
        cursor.entry = (cursor.entry + steer.y) % max(1, len(seat_state.entries))


def _steer_hand(seat_state: SeatState, x: int, y: int) -> None:
    cursor = seat_state.cursor
    tiles = len(seat_state.hand)
    if x:
        cursor.slot = (cursor.slot + x) % max(1, tiles + (1 if seat_state.may_end else 0))
    elif y > 0 and seat_state.may_end and cursor.slot < tiles:
        cursor.slot = tiles
    elif y < 0 < tiles <= cursor.slot:
        cursor.slot = 0
    elif seat_state.question is None:
        cursor.zone = Zone.BOARD


def _point(seat_state: SeatState, point: Pointer) -> Button | None:
    cursor = seat_state.cursor
    draft = seat_state.draft
    target = point.target
    if draft.inspection is not None:
        return Button.CONFIRM if point.click and draft.inspection.what is not MenuCommand.PEEK else None
    if isinstance(target, CellMouseTarget) and (seat_state.question is None or seat_state.zone is Zone.BOARD):
        return _point_at_cell(seat_state, target, click=point.click)
    if isinstance(target, FacingMouseTarget) and seat_state.question in AIMED:
        draft.facing = target.facing
    elif isinstance(target, EntryMouseTarget) and target.seat == seat_state.seat:
        cursor.entry = target.entry
    elif isinstance(target, SlotMouseTarget) and target.seat == seat_state.hand_seat:
        if point.click and seat_state.question is not Question.DISCARD and seat_state.choices.state.decision is None:
            seat_state.clear()  # a click on another tile is a change of mind
        # The picture may be a frame old, and show a slot that has gone.
        is_gone = target.slot >= len(seat_state.hand) + (1 if seat_state.may_end else 0)
        if is_gone or seat_state.question not in (None, Question.DISCARD):
            return None
        cursor.zone = Zone.HAND
        cursor.slot = target.slot
    else:
        return Button.BACK if point.click and seat_state.zone is Zone.MENU else None
    return Button.CONFIRM if point.click else None


def _point_at_cell(seat_state: SeatState, target: CellMouseTarget, *, click: bool) -> Button | None:
    """A first click on a legal cell pins the ghost there, so that the mouse is free to turn it."""
    cursor = seat_state.cursor
    draft = seat_state.draft
    here = target.cell == cursor.cell
    if seat_state.question is Question.TURN or (draft.pinned and (here or not click)):
        return Button.CONFIRM if click and here else None
    hex_cursor.place_cursor(cursor, target.cell)
    if seat_state.question is None:
        cursor.zone = Zone.BOARD
    legal = any(pick.cell == target.cell for pick in seat_state.node.children)
    draft.pinned = click and legal and seat_state.question in AIMED and len(seat_state.facings_here()) > 1
    return Button.CONFIRM if click and not draft.pinned else None
