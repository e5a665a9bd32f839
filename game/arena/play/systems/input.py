"""The input system: intents move the cursors of all seats at once, and presses are passed on."""

import esper

from game.arena.play import hexcursor
from game.arena.play.components import Table
from game.arena.play.context import Context
from game.arena.play.cursors import CellTarget, EntryTarget, Extra, FacingTarget, SlotTarget, Zone
from game.arena.play.picks import AIMED, Ask
from game.arena.play.stance import Stance, seat_worked_by, stances
from game.arena.play.world import the
from game.shell.bindings import Button
from game.shell.intents import Intent, Point, Press, Steer


class InputSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def post(self, intent: Press | Steer | Point) -> bool:
        """Hand an intent to the seat that its device works. False if there is none."""
        seat = seat_worked_by(intent.device, self._context.seating, the(Table).view)
        if seat is not None:
            stance = stances()[seat]
            stance.inbox.intents.append(intent)
            if not isinstance(intent, Point) or intent.target is not None:
                stance.cursor.device = intent.device
        return seat is not None

    def process(self) -> None:
        for stance in stances():
            inbox = stance.inbox
            inbox.press = None
            # What follows a press must wait for what that press does.
            while inbox.intents and inbox.press is None:
                inbox.press = self._take(stance, inbox.intents.popleft())

    def _take(self, stance: Stance, intent: Intent) -> Button | None:
        cursor = stance.cursor
        before = (cursor.cell, cursor.zone, cursor.slot, cursor.entry)
        facing = stance.draft.facing
        if isinstance(intent, Press):
            press = _shoulder(stance, intent.button)
        elif isinstance(intent, Steer):
            _steer(stance, intent)
            press, stance.inbox.deaf = None, 0
        else:
            press = _point(stance, intent) if isinstance(intent, Point) else None
        if stance.ask in AIMED:
            stance.turn(0)
        if before != (cursor.cell, cursor.zone, cursor.slot, cursor.entry):
            cursor.awake = True
            self._context.app.audio.play("cursor")
        elif facing != stance.draft.facing:
            self._context.app.audio.play("turn")
        return press


def _shoulder(stance: Stance, button: Button) -> Button | None:
    """The shoulder buttons turn a ghost, or else leaf through the hand. Other presses are the placement system's."""
    step = {Button.PREVIOUS: -1, Button.NEXT: 1}.get(button, 0)
    if (look := stance.draft.look) is not None:
        look.page = (look.page + step) % look.pages
        return None if step else button
    if stance.ask in AIMED and (step or button is Button.SWITCH):
        stance.turn(step or 1)
    elif step and stance.zone is Zone.HAND:
        _steer_hand(stance, step, 0)
    elif step and stance.ask is None:
        stance.cursor.zone = Zone.HAND
    else:
        return button
    return None


def _steer(stance: Stance, steer: Steer) -> None:
    cursor, zone = stance.cursor, stance.zone
    if (look := stance.draft.look) is not None:
        look.page = (look.page + (steer.x or steer.y)) % look.pages
    elif stance.ask is Ask.TURN:
        stance.turn(steer.x or steer.y)
    elif zone is Zone.BOARD:
        stance.draft.pinned = False
        hexcursor.steer(cursor, steer.x, steer.y)
    elif zone is Zone.HAND:
        _steer_hand(stance, steer.x, steer.y)
    elif zone is Zone.MENU:
        cursor.entry = (cursor.entry + steer.y) % max(1, len(stance.entries))


def _steer_hand(stance: Stance, x: int, y: int) -> None:
    cursor, tiles = stance.cursor, len(stance.hand)
    if x:
        cursor.slot = (cursor.slot + x) % max(1, tiles + stance.may_end)
    elif y > 0 and stance.may_end and cursor.slot < tiles:
        cursor.slot = tiles
    elif y < 0 < tiles <= cursor.slot:
        cursor.slot = 0
    elif stance.ask is None:
        cursor.zone = Zone.BOARD


def _point(stance: Stance, point: Point) -> Button | None:
    cursor, draft, target = stance.cursor, stance.draft, point.target
    if draft.look is not None:
        return Button.CONFIRM if point.click and draft.look.what is not Extra.PEEK else None
    if isinstance(target, CellTarget) and (stance.ask is None or stance.zone is Zone.BOARD):
        return _point_at_cell(stance, target, click=point.click)
    if isinstance(target, FacingTarget) and stance.ask in AIMED:
        draft.facing = target.facing
    elif isinstance(target, EntryTarget) and target.seat == stance.seat:
        cursor.entry = target.entry
    elif isinstance(target, SlotTarget) and target.seat == stance.hand_seat:
        if point.click and stance.ask is not Ask.DISCARD and stance.choices.state.decision is None:
            stance.clear()  # a click on another tile is a change of mind
        if stance.ask not in (None, Ask.DISCARD):
            return None
        cursor.zone, cursor.slot = Zone.HAND, target.slot
    else:
        return Button.BACK if point.click and stance.zone is Zone.MENU else None
    return Button.CONFIRM if point.click else None


def _point_at_cell(stance: Stance, target: CellTarget, *, click: bool) -> Button | None:
    """A first click on a legal cell pins the ghost there, so that the mouse is free to turn it."""
    cursor, draft = stance.cursor, stance.draft
    here = target.cell == cursor.cell
    if stance.ask is Ask.TURN or (draft.pinned and (here or not click)):
        return Button.CONFIRM if click and here else None
    hexcursor.put(cursor, target.cell)
    if stance.ask is None:
        cursor.zone = Zone.BOARD
    legal = any(pick.cell == target.cell for pick in stance.node.children)
    draft.pinned = click and legal and stance.ask in AIMED and len(stance.facings_here()) > 1
    return Button.CONFIRM if click and not draft.pinned else None
