"""What each button does for a seat now. The systems, the button prompts and the lessons' pointer all read this."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.arena.play.components.hiding import Hiding
from game.arena.play.components.seat import Command, Inspection, MenuCommand, Role, Zone
from game.arena.play.components.seat_state import SeatState, offer_to
from game.arena.play.picks import AIMED, Pick, Question
from game.arena.play.text.instructions import answer_label
from game.arena.rules.state import GamePhase
from game.core.buttons import Button
from game.core.i18n import _

HURRY_BUTTON = Button.CONFIRM
SKIP_BUTTON = Button.BACK
"""Both are held, while a Battle is shown."""
LOOK_BUTTON = Button.ACTIONS
"""It is held to see the pair that is offered for the Monolith."""


class ButtonAction(NamedTuple):
    """What one button does, and what its prompt calls that."""

    button: Button
    command: Command
    label: str = ""
    """If empty, the button works but has no prompt."""


def actions_for(seat_state: SeatState) -> list[ButtonAction]:
    """List what the buttons do, in the order of their prompts. A button that is left out does nothing."""
    if seat_state.draft.inspection is not None:
        return _inspection_actions(seat_state.draft.inspection)
    confirm = _confirm(seat_state)
    switch = _switch(seat_state)
    back = _back(seat_state)
    menu = _menu(seat_state)
    finish = _finish(seat_state)
    if seat_state.question is None:
        actions = [confirm, switch, back, menu, finish]
    elif seat_state.may_step_through:
        actions = [switch, confirm, finish, back, menu]
    else:
        actions = [switch, confirm, finish, menu, back]
    return [*_shoulders(seat_state), *filter(None, actions)]


def command_of(actions: Iterable[ButtonAction], button: Button) -> Command | None:
    return next((action.command for action in actions if action.button is button), None)


def can_cancel(seat_state: SeatState) -> bool:
    """Whether Back would take back anything of the seat's."""
    if seat_state.choices.state.game_phase is GamePhase.HIDING:
        return command_of(hiding_actions(seat_state.hiding), Button.BACK) is not None
    command = command_of(actions_for(seat_state), Button.BACK)
    only_moves_a_watcher = command is Command.LEAVE_BOARD and seat_state.choices.role is Role.WATCH
    return command is not None and not only_moves_a_watcher


def hiding_actions(hiding: Hiding) -> list[ButtonAction]:
    """List what the buttons do while the Monoliths are filled."""
    undo = ButtonAction(Button.BACK, Command.UNDO_HIDING, _("Back"))
    if hiding.move is not None:
        return [undo]
    if not hiding.is_choosing:
        look = ButtonAction(LOOK_BUTTON, Command.LOOK_AT_OFFER, _("Hold to look"))
        return [
            ButtonAction(Button.CONFIRM, Command.HIDE_OFFER, _("Hide these")),
            ButtonAction(Button.SWITCH, Command.OPEN_CHOICE, _("Choose myself")),
            *([] if hiding.openly else [look]),
        ]
    actions = []
    if hiding.openly:
        actions.append(ButtonAction(Button.CONFIRM, Command.HIDE_TILE, _("Hide")))
    elif hiding.is_typed_out:
        actions.append(ButtonAction(Button.CONFIRM, Command.HIDE_BY_CODE, _("Confirm")))
    style = ButtonAction(Button.SWITCH, Command.SWITCH_HIDING_STYLE, _("Use codes") if hiding.openly else _("Browse"))
    close = ButtonAction(Button.BACK, Command.CLOSE_CHOICE, _("Back"))
    return [*actions, style, undo if hiding.typed or hiding.chosen else close]


def switch_is_taken(seat_state: SeatState) -> bool:
    """Whether Switch is kept for offers or roles, so that it does not lead between the hand and the board."""
    return offer_to(seat_state) is not None or seat_state.choices.may_switch_role or seat_state.may_be_advised


def _inspection_actions(inspection: Inspection) -> list[ButtonAction]:
    if inspection.what is MenuCommand.PEEK:
        confirm = ButtonAction(Button.CONFIRM, Command.PEEK, _("Hold to look"))
    else:
        confirm = ButtonAction(Button.CONFIRM, Command.NEXT_PAGE, _("Next"))
    return [
        ButtonAction(Button.PREVIOUS, Command.PREVIOUS_PAGE),
        ButtonAction(Button.NEXT, Command.NEXT_PAGE),
        confirm,
        ButtonAction(Button.BACK, Command.CLOSE_INSPECTION, _("Back")),
        ButtonAction(Button.ACTIONS, Command.CLOSE_INSPECTION),
    ]


def _turn_label(seat_state: SeatState) -> str:
    return _("Turn") if seat_state.distinct_facings > 1 else ""


def _shoulders(seat_state: SeatState) -> list[ButtonAction]:
    if seat_state.question in AIMED:
        label = _turn_label(seat_state)
        return [
            ButtonAction(Button.PREVIOUS, Command.TURN_LEFT, label),
            ButtonAction(Button.NEXT, Command.TURN_RIGHT, label),
        ]
    if seat_state.zone is Zone.HAND:
        return [ButtonAction(Button.PREVIOUS, Command.PREVIOUS_TILE), ButtonAction(Button.NEXT, Command.NEXT_TILE)]
    if seat_state.question is None:
        return [ButtonAction(Button.PREVIOUS, Command.JUMP_TO_HAND), ButtonAction(Button.NEXT, Command.JUMP_TO_HAND)]
    return []


def _confirm(seat_state: SeatState) -> ButtonAction | None:
    confirm = partial(ButtonAction, Button.CONFIRM)
    zone = seat_state.zone
    if (question := seat_state.question) is not None:
        if zone is Zone.HAND:
            if seat_state.cursor.slot >= len(seat_state.hand):
                return None
            command = Command.DISCARD_AND_PLAY if seat_state.draft.pending else Command.PICK_TILE
        else:
            command = Command.CHOOSE_ENTRY if zone is Zone.MENU else Command.PICK_CELL
        return confirm(command, answer_label(question))
    legal_picks = seat_state.node.children
    if zone is Zone.BOARD:
        if seat_state.pick_here() in legal_picks:
            return confirm(Command.PICK_CELL, _("Take"))
        # A pick that is not legal has no prompt, and tells why.
        return (
            confirm(Command.PING, _("Ping")) if MenuCommand.PING in seat_state.entries else confirm(Command.PICK_CELL)
        )
    if seat_state.is_on_end_turn:
        return confirm(Command.END_TURN, _("End turn")) if seat_state.may_end else None
    is_legal = Pick(Question.TILE, seat_state.hand[seat_state.cursor.slot]) in legal_picks
    return confirm(Command.PICK_TILE, _("Take") if is_legal else "")


def _switch(seat_state: SeatState) -> ButtonAction | None:
    switch = partial(ButtonAction, Button.SWITCH)
    if seat_state.question in AIMED:
        return switch(Command.TURN_RIGHT, _turn_label(seat_state))
    if seat_state.question is not None:
        return None
    offer = offer_to(seat_state)
    if offer is seat_state:
        return switch(Command.PLAY_PLAN, _("Accept") if seat_state.shows_hint else _("Play plan"))
    if offer is not None and offer.suggestion.moves:
        return switch(Command.ACCEPT_SUGGESTION, _("Accept"))
    if offer is not None:
        return switch(Command.GO_TO_PING, _("Go there"))
    if seat_state.may_be_advised:
        return None
    if seat_state.choices.may_switch_role:
        return switch(Command.SWITCH_ROLE, _("Plan") if seat_state.choices.role is Role.SUGGEST else _("Suggest"))
    if seat_state.cursor.zone is Zone.HAND:
        return switch(Command.SWITCH_ZONE, _("Board"))
    return switch(Command.SWITCH_ZONE, _("Hand") if seat_state.hand or seat_state.may_end else "")


def _back(seat_state: SeatState) -> ButtonAction | None:
    """Back cancels one step, the latest first."""
    back = partial(ButtonAction, Button.BACK)
    draft = seat_state.draft
    if draft.pending:
        return back(Command.CANCEL_DISCARD, _("Back"))
    if draft.menu_open:
        return back(Command.CLOSE_MENU, _("Back"))
    if draft.pinned:
        return back(Command.UNPIN, _("Back"))
    if draft.picks:
        return back(Command.TAKE_BACK_PICK, _("Back"))
    offer = offer_to(seat_state)
    role = seat_state.choices.role
    if offer is not None and offer is not seat_state:
        return back(Command.DISMISS_SUGGESTION, _("Dismiss"))
    if seat_state.question is None and seat_state.cursor.zone is Zone.BOARD:
        if seat_state.plan_is_hint:
            return back(Command.DISMISS_PLAN, _("Dismiss"))
        return back(Command.LEAVE_BOARD, _("Hand") if switch_is_taken(seat_state) else "")
    if seat_state.question is None and seat_state.plan.moves and role is Role.ACT:
        return back(Command.DISMISS_PLAN, _("Dismiss"))
    if seat_state.question is None and seat_state.plan.moves and role is not Role.SUGGEST:
        return back(Command.SHORTEN_PLAN, _("Undo") if role is Role.PLAN else "")
    if MenuCommand.UNDO in seat_state.choices.undos:
        return back(Command.UNDO, _("Undo"))
    return None


def _menu(seat_state: SeatState) -> ButtonAction | None:
    if seat_state.may_step_through:
        return ButtonAction(Button.ACTIONS, Command.OPEN_FORECAST, _("Forecast"))
    if seat_state.draft.menu_open:
        return ButtonAction(Button.ACTIONS, Command.CLOSE_MENU)
    if seat_state.may_open_menu and seat_state.entries:
        return ButtonAction(Button.ACTIONS, Command.OPEN_MENU, _("Actions"))
    return None


def _finish(seat_state: SeatState) -> ButtonAction | None:
    if seat_state.may_end:
        # The row of prompts has no room beside an offer, and on End turn itself Confirm says the same.
        is_shown = not seat_state.is_on_end_turn and offer_to(seat_state) is None
        return ButtonAction(Button.FINISH, Command.END_TURN, _("End turn") if is_shown else "")
    if seat_state.discards_to_end and seat_state.cursor.slot < len(seat_state.hand):
        return ButtonAction(Button.FINISH, Command.DISCARD_AND_PLAY, _("End turn"))
    return None
