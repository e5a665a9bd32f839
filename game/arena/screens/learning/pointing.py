"""From a move that is wanted to the next thing to press, and the place to point at."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.arena.play import prompts
from game.arena.play.cursors import Ghost, Style, Zone
from game.arena.play.ghosts import ghosts_of
from game.arena.play.names import tile_name
from game.arena.play.picks import Ask, Pick, routes
from game.arena.play.stance import END_TURN, Stance
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.moves import Move, Verb
from game.shell.bindings import Button, Family
from game.shell.i18n import _
from game.shell.widgets import Hint, hint


class Pointer(NamedTuple):
    advice: Hint | None = None
    slot: int | None = None
    cell: Cell | None = None
    entry: int | None = None
    facing: Direction | None = None
    ghosts: tuple[Ghost, ...] = ()


def still_to_make(solution: Sequence[Move], made: Sequence[Move]) -> list[Move]:
    """The order in which they were made does not matter."""
    done, rest = Counter(made), []
    for move in solution:
        done[move] -= 1
        if done[move] < 0:
            rest.append(move)
    return rest


def next_to_enter(stance: Stance, moves: Sequence[Move]) -> int:
    """The screen asks for an owed discard after the move that follows it."""
    return int(moves[0].verb is Verb.DISCARD and stance.choices.owes_discard and len(moves) > 1)


def point_out(stance: Stance, moves: Sequence[Move], *, whole: bool = True) -> Pointer:
    """Towards the first of the moves. Unless `whole`, only at the tile that makes it."""
    state, picks, pending = stance.choices.state, stance.draft.picks, stance.draft.pending
    place = next_to_enter(stance, moves)
    move = moves[place]
    is_legal = stance.is_legal(move)
    if is_legal and move.facing is not None and move.cells:
        kind = move.kinds[0] if move.verb is Verb.PLACE else state.tile_at(move.cells[0]).kind
        move = move._replace(facing=move.facing % kind.looks)
    if pending and moves[0].verb is Verb.DISCARD and stance.choices.owes_discard:
        if place and pending != (move,):
            return Pointer(hint(_("Go back"), Button.BACK))
        return _in_hand(stance, stance.hand.index(moves[0].kinds[0]), _("Discard the {tile}"))
    if stance.draft.look is not None or not is_legal:
        return Pointer()
    if not whole:
        first = next(routes(state, move))[0]
        banner = state.banner_cell(state.turn.seat) if move.verb is Verb.UNFOLD else first.cell
        return Pointer(slot=stance.hand.index(first.kind)) if first.kind else Pointer(cell=banner)
    ways = (route for route in routes(state, move) if set(picks) <= set(route))
    options = [pick for route in ways for pick in route if pick in stance.node.children]
    ghosts = tuple(ghosts_of(state, [move], stance.seat, Style.PLANNED))
    in_menu = [pick for pick in options if pick in stance.entries] if stance.zone is Zone.MENU else options
    if not in_menu or pending:
        return Pointer(hint(_("Go back"), Button.BACK), ghosts=ghosts)
    return _towards(stance, in_menu[0])._replace(ghosts=ghosts)


def _by_mouse(stance: Stance) -> bool:
    return stance.guide.device is not None and stance.guide.device.family is Family.MOUSE


def _towards(stance: Stance, pick: Pick) -> Pointer:
    if pick.kind is not None:
        words = _("Discard the {tile}") if pick.ask is Ask.DISCARD else _("Take the {tile} from your hand")
        return _in_hand(stance, stance.hand.index(pick.kind), words)
    if pick.cell is not None:
        return Pointer(_on_board(stance, pick), cell=pick.cell, facing=pick.facing)
    if pick == END_TURN and stance.may_end:
        return _to_the_end(stance)
    if stance.zone is not Zone.MENU:
        return Pointer(hint(_("Open the actions"), Button.ACTIONS))
    entry = stance.entries.index(pick)
    button = Button.CONFIRM if stance.cursor.entry == entry or _by_mouse(stance) else Button.DOWN
    return Pointer(hint(prompts.entry_label(stance, pick), button), entry=entry)


def _to_the_end(stance: Stance) -> Pointer:
    slot, device = len(stance.hand), stance.guide.device
    if _by_mouse(stance) or (stance.zone is Zone.HAND and stance.cursor.slot == slot):
        button = Button.CONFIRM
    else:
        button = Button.FINISH if device and Button.FINISH in device.bindings.values() else Button.DOWN
    return Pointer(hint(_("End your turn"), button), slot)


def _in_hand(stance: Stance, slot: int, words: str) -> Pointer:
    kind, cursor = stance.hand[slot], stance.cursor
    if _by_mouse(stance) or (stance.zone is Zone.HAND and stance.hand[cursor.slot :][:1] == (kind,)):
        return Pointer(hint(words.format(tile=tile_name(kind)), Button.CONFIRM), slot)
    if stance.zone is Zone.HAND:
        return Pointer(hint(_("Go to the marked tile"), Button.RIGHT), slot)
    return Pointer(hint(_("Go back to your hand"), Button.BACK), slot)


def _on_board(stance: Stance, pick: Pick) -> Hint:
    mouse, device = _by_mouse(stance), stance.guide.device
    if not mouse and stance.zone is not Zone.BOARD:
        return hint(_("Go up to the board"), Button.UP)
    if stance.cursor.cell != pick.cell or (mouse and not stance.guide.compass):
        return (
            hint(_("Click the marked cell"), Button.CONFIRM)
            if mouse
            else hint(_("Go to the marked cell"), Button.RIGHT)
        )
    if stance.pick_here() != pick and device is not None:
        buttons = (Button.CONFIRM,) if mouse else prompts.turning_buttons(device)
        return hint(_("Click an arrow to turn it as shown") if mouse else _("Turn it as shown"), *buttons)
    return hint(_("Put it down") if pick.facing is not None else _("Choose it"), Button.CONFIRM)
