"""What every edit ends with, so that the position is always one that a level file can hold."""

from collections import Counter

from game.arena.play.names import tile_name
from game.arena.play.telling import source_name
from game.arena.rules.auras import auras_of
from game.arena.rules.board import overwhelmed
from game.arena.rules.hexes import connected
from game.arena.rules.hits import poison_on
from game.arena.rules.state import POISON_MARKERS, State
from game.arena.rules.tiles import Kind, Seat
from game.arena.rules.turns import FIRST_USUAL_TURN, fresh_turn, shuffled
from game.shell.i18n import _


class EditError(Exception):
    """A refused edit. It tells why, in the player's language."""


def copies_left(state: State, seat: Seat) -> Counter[Kind]:
    """Negative for a kind of which too many are in use."""
    tiles = state.board + [tile for monolith in state.monoliths for tile in monolith.hidden]
    left = Counter(state.options.factions[seat].stack)
    left.subtract(state.hands[seat])
    left.subtract(tile.kind for tile in tiles if tile and tile.seat == seat and not tile.kind.is_banner)
    return left


def sound(state: State) -> State:
    """Work out what follows from an edit to this copy, or refuse it."""
    state.auras = auras_of(state.board)
    for seat in state.options.seats:
        _restock(state, seat)
    _check_monoliths(state)
    for cell in overwhelmed(state):
        raise EditError(_("{tile}: more Wounds than Toughness").format(tile=source_name(state, cell)))
    if max(poison_on(state, team) for team in (0, 1)) > POISON_MARKERS:
        raise EditError(_("A team has only {count} Poison markers").format(count=POISON_MARKERS))
    turn = fresh_turn(state, state.options.order.index(state.turn.seat), FIRST_USUAL_TURN)
    state.turn = turn._replace(drawn=len(state.hands[turn.seat]))
    return state


def _restock(state: State, seat: Seat) -> None:
    """A stack that a level gave keeps its order, since a puzzle may depend on it."""
    if len(state.hands[seat]) > state.options.hand_limit:
        raise EditError(_("A hand holds at most {count} tiles").format(count=state.options.hand_limit))
    left = copies_left(state, seat)
    for kind, count in left.items():
        if count < 0:
            raise EditError(_("{tile}: no copy is left").format(tile=tile_name(kind)))
    kept = []
    for kind in state.stacks[seat]:
        if left[kind]:
            left[kind] -= 1
            kept.append(kind)
    rest = tuple(left.elements())
    if not rest or (kept and state.discards[seat]):
        state.stacks[seat], state.discards[seat] = tuple(kept), rest
    else:
        state.stacks[seat], state.discards[seat] = shuffled((*kept, *rest), f"{state.next_id} {seat}"), ()


def _check_monoliths(state: State) -> None:
    tops = [state.banner_cell(seat) for seat in state.options.seats]
    cells = [*tops, *(cell for monolith in state.monoliths for cell in monolith.segments)]
    if len(set(cells)) < len(cells):
        raise EditError(_("Two segments cannot share a cell"))
    for top, monolith in zip(tops, state.monoliths, strict=False):
        if monolith.segments and (top is None or not connected(top, *monolith.segments)):
            raise EditError(_("A Monolith must stay connected"))
