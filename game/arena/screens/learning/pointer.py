"""From a move that is wanted to the next thing to press, and the place to point at."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.arena.play.components.board import Ghost, GhostStyle
from game.arena.play.components.seat import Command, Zone
from game.arena.play.components.seat_state import END_TURN, SeatState
from game.arena.play.picks import Pick, Question, pick_sequences
from game.arena.play.selection.button_actions import actions_for
from game.arena.play.selection.button_prompts import turning_buttons
from game.arena.play.selection.cancelling import CANCELLATIONS
from game.arena.play.selection.ghosts import ghosts_of
from game.arena.play.text.instructions import entry_label
from game.arena.play.text.names import tile_name
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.moves import Move, Verb
from game.core.buttons import Button
from game.core.i18n import _
from game.shell.input.bindings import Family
from game.shell.ui.widgets import ButtonPrompt, button_prompt


class LessonPointer(NamedTuple):
    """What a lesson points at, and the button that it asks for."""

    prompt: ButtonPrompt | None = None
    slot: int | None = None
    cell: Cell | None = None
    entry: int | None = None
    facing: Direction | None = None
    ghosts: tuple[Ghost, ...] = ()


def still_to_make(solution: Sequence[Move], made: Sequence[Move]) -> list[Move]:
    """The order in which they were made does not matter."""
    done = Counter(made)
    rest = []
    for move in solution:
        done[move] -= 1
        if done[move] < 0:
            rest.append(move)
    return rest


def next_to_enter(seat_state: SeatState, moves: Sequence[Move]) -> int:
    """The screen asks for an owed discard after the move that follows it."""
    is_owed = moves[0].verb is Verb.DISCARD and seat_state.choices.owes_discard
    return 1 if is_owed and len(moves) > 1 else 0


def point_out(seat_state: SeatState, moves: Sequence[Move], *, whole: bool = True) -> LessonPointer:
    """Towards the first of the moves. Unless `whole`, only at the tile that makes it."""
    state = seat_state.choices.state
    picks = seat_state.draft.picks
    pending = seat_state.draft.pending
    place = next_to_enter(seat_state, moves)
    move = moves[place]
    is_legal = seat_state.is_legal(move)
    if is_legal and move.facing is not None and move.cells:
        kind = move.kinds[0] if move.verb is Verb.PLACE else state.tile_at(move.cells[0]).kind
        move = move._replace(facing=move.facing % kind.distinct_facings)
    if pending and moves[0].verb is Verb.DISCARD and seat_state.choices.owes_discard:
        if place and pending != (move,):
            return LessonPointer(prompt_to_go_back(seat_state, _("Go back")))
        return _in_hand(seat_state, seat_state.hand.index(moves[0].kinds[0]), _("Discard the {tile}"))
    if seat_state.draft.inspection is not None or not is_legal:
        return LessonPointer()
    if not whole:
        first = next(pick_sequences(state, move))[0]
        banner = state.banner_cell(state.turn.seat) if move.verb is Verb.UNFOLD else first.cell
        return LessonPointer(slot=seat_state.hand.index(first.kind)) if first.kind else LessonPointer(cell=banner)
    ways = (route for route in pick_sequences(state, move) if set(picks) <= set(route))
    options = [pick for route in ways for pick in route if pick in seat_state.node.children]
    ghosts = tuple(ghosts_of(state, [move], seat_state.seat, GhostStyle.PLANNED))
    in_menu = [pick for pick in options if pick in seat_state.entries] if seat_state.zone is Zone.MENU else options
    if not in_menu or pending:
        return LessonPointer(prompt_to_go_back(seat_state, _("Go back")), ghosts=ghosts)
    return _towards(seat_state, in_menu[0])._replace(ghosts=ghosts)


def prompt_to_go_back(seat_state: SeatState, words: str) -> ButtonPrompt | None:
    return _prompt_to(seat_state, words, *CANCELLATIONS, Command.UNDO, Command.CLOSE_INSPECTION)


def _prompt_to(seat_state: SeatState, words: str, *commands: Command) -> ButtonPrompt | None:
    """Put words to the first button of the seat's device that carries out one of these commands now."""
    device = seat_state.hud.device
    # A button that has a prompt of its own comes first.
    for action in sorted(actions_for(seat_state), key=lambda action: not action.label):
        if action.command in commands and (device is None or action.button in device.bindings.values()):
            return button_prompt(words, action.button)
    return None


def _click(words: str) -> ButtonPrompt:
    """Put words to a click, which moves the cursor and confirms at once."""
    return button_prompt(words, Button.CONFIRM)


def _by_mouse(seat_state: SeatState) -> bool:
    return seat_state.hud.device is not None and seat_state.hud.device.family is Family.MOUSE


def _towards(seat_state: SeatState, pick: Pick) -> LessonPointer:
    if pick.kind is not None:
        words = _("Discard the {tile}") if pick.question is Question.DISCARD else _("Take the {tile} from your hand")
        return _in_hand(seat_state, seat_state.hand.index(pick.kind), words)
    if pick.cell is not None:
        return LessonPointer(_on_board(seat_state, pick), cell=pick.cell, facing=pick.facing)
    if pick == END_TURN and seat_state.may_end:
        return _to_the_end(seat_state)
    if seat_state.zone is not Zone.MENU:
        return LessonPointer(_prompt_to(seat_state, _("Open the actions"), Command.OPEN_MENU))
    entry = seat_state.entries.index(pick)
    label = entry_label(seat_state, pick)
    if _by_mouse(seat_state):
        return LessonPointer(_click(label), entry=entry)
    if seat_state.cursor.entry != entry:
        return LessonPointer(button_prompt(label, Button.DOWN), entry=entry)
    return LessonPointer(_prompt_to(seat_state, label, Command.CHOOSE_ENTRY), entry=entry)


def _to_the_end(seat_state: SeatState) -> LessonPointer:
    words = _("End your turn")
    prompt = _click(words) if _by_mouse(seat_state) else _prompt_to(seat_state, words, Command.END_TURN)
    return LessonPointer(prompt or button_prompt(words, Button.DOWN), slot=len(seat_state.hand))


def _in_hand(seat_state: SeatState, slot: int, words: str) -> LessonPointer:
    kind = seat_state.hand[slot]
    words = words.format(tile=tile_name(kind))
    if _by_mouse(seat_state):
        return LessonPointer(_click(words), slot)
    if seat_state.zone is not Zone.HAND:
        return LessonPointer(prompt_to_go_back(seat_state, _("Go back to your hand")), slot)
    if seat_state.is_on_end_turn or seat_state.hand[seat_state.cursor.slot] is not kind:
        return LessonPointer(button_prompt(_("Go to the marked tile"), Button.RIGHT), slot)
    return LessonPointer(_prompt_to(seat_state, words, Command.PICK_TILE, Command.DISCARD_AND_PLAY), slot)


def _on_board(seat_state: SeatState, pick: Pick) -> ButtonPrompt | None:
    is_on_cell = seat_state.cursor.cell == pick.cell
    is_turned_right = seat_state.pick_here() == pick
    device = seat_state.hud.device
    if _by_mouse(seat_state):
        if not is_on_cell or not seat_state.hud.compass:
            return _click(_("Click the marked cell"))
        if not is_turned_right:
            return _click(_("Click an arrow to turn it as shown"))
    elif seat_state.zone is not Zone.BOARD:
        return button_prompt(_("Go up to the board"), Button.UP)
    elif not is_on_cell:
        return button_prompt(_("Go to the marked cell"), Button.RIGHT)
    elif not is_turned_right and device is not None:
        return button_prompt(_("Turn it as shown"), *turning_buttons(actions_for(seat_state), device))
    return _prompt_to(seat_state, _("Choose it") if pick.facing is None else _("Put it down"), Command.PICK_CELL)
