"""What every edit ends with, so that the position is always one that a level file can hold."""

from collections import Counter

from game.arena.play.text.log_text import source_name
from game.arena.play.text.names import tile_name
from game.arena.rules.auras import auras_of
from game.arena.rules.state import POISON_MARKERS, State
from game.arena.rules.tiles import TileKind
from game.arena.rules.turns import FIRST_USUAL_TURN, fresh_turn, shuffled
from game.arena.rules.validity import Flaw, FlawKind, flaws, tiles_in_play
from game.core.i18n import _
from game.core.rules import Seat


class EditError(Exception):
    """A refused edit. It tells why, in the player's language."""


def copies_left(state: State, seat: Seat) -> Counter[TileKind]:
    """Count the tiles that a seat could still add."""
    return Counter(state.options.factions[seat].stack) - tiles_in_play(state, seat)


def validated(state: State) -> State:
    """Work out what follows from an edit to this copy, or refuse it."""
    state.auras = auras_of(state.board)
    for seat in state.options.seats:
        _restock(state, seat)
    for flaw in flaws(state):
        raise EditError(_in_words(state, flaw))
    turn = fresh_turn(state, state.options.order.index(state.turn.seat), FIRST_USUAL_TURN)
    state.turn = turn._replace(drawn=len(state.hands[turn.seat]))
    return state


def _restock(state: State, seat: Seat) -> None:
    """A stack that a level gave keeps its order, since a puzzle may depend on it."""
    left = copies_left(state, seat)
    kept = []
    for kind in state.stacks[seat]:
        if left[kind]:
            left[kind] -= 1
            kept.append(kind)
    rest = tuple(left.elements())
    if not rest or (kept and state.discards[seat]):
        state.stacks[seat] = tuple(kept)
        state.discards[seat] = rest
    else:
        state.stacks[seat] = shuffled((*kept, *rest), f"{state.next_id} {seat}")
        state.discards[seat] = ()


def _in_words(state: State, flaw: Flaw) -> str:
    match flaw.kind:
        case FlawKind.HAND_TOO_LARGE:
            return _("A hand holds at most {count} tiles").format(count=state.options.hand_limit)
        case FlawKind.TOO_MANY_COPIES if flaw.tile is not None:
            return _("{tile}: no copy is left").format(tile=tile_name(flaw.tile))
        case FlawKind.SEGMENTS_SHARE_A_CELL:
            return _("Two segments cannot share a cell")
        case FlawKind.MONOLITH_IN_PIECES:
            return _("A Monolith must stay connected")
        case FlawKind.TOO_MANY_WOUNDS:
            return _("{tile}: more Wounds than Toughness").format(tile=source_name(state, flaw.cell))
        case FlawKind.TOO_MUCH_POISON:
            return _("A team has only {count} Poison markers").format(count=POISON_MARKERS)
    return _("A Banner stays on the board")
