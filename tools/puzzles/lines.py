"""A line is a row of moves that ends the turn. Here it is replayed and judged; the solver is always seat 1."""

from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from game.arena.rules.actions import after_moves
from game.arena.rules.auras import auras_of
from game.arena.rules.checks import why_illegal
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import DECISIONS, Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import Tile, TileKind

Line: TypeAlias = tuple[Move, ...]

SOLVER = 0
ENEMY = 1


class Puzzle(NamedTuple):
    start: State
    solution: Line
    wins: int
    """How many different boards win with as few actions."""
    origin: str


def with_tile(state: State, cell: Cell, tile: Tile | None) -> State:
    state = state.copy()
    state.board[cell] = tile
    state.auras = auras_of(state.board)
    return state


def is_action(move: Move) -> bool:
    """A Charge stands in for the Battle, so it is none."""
    return not (move.ends_turn or move.verb in DECISIONS or move.verb is Verb.DISCARD)


def action_count(line: Line) -> int:
    return sum(map(is_action, line))


def is_single_placement(line: Line) -> bool:
    return [move.verb for move in line if is_action(move)] == [Verb.PLACE]


def is_acting(state: State) -> bool:
    """Whether the solver's turn is still open, with no Battle or Charge under way."""
    return state.actor is not None and state.turn.seat == SOLVER and not (state.battle or _is_charging(state))


def _is_charging(state: State) -> bool:
    return state.step is not None and state.step.ends_turn


def is_sure_win(state: State) -> bool:
    """Of a turn that has only decisions left."""
    if (decision := state.decision) is None:
        return state.actor is None and state.leader == SOLVER
    quantifier = any if decision.seat == SOLVER else all
    return quantifier(is_sure_win(after_moves(state, [option])) for option in decision.options)


def line_wins(state: State, line: Line) -> bool:
    """Whatever the enemy decides. The solver's decisions in the Battle are made as well as they can be."""
    if not is_acting(state):
        return is_sure_win(state)
    if state.decision is not None and state.decision.seat == ENEMY:
        return all(line_wins(after_moves(state, [option]), line) for option in state.decision.options)
    return bool(line) and why_illegal(state, line[0]) is None and line_wins(after_moves(state, [line[0]]), line[1:])


def written_out(state: State, line: Line) -> Line | None:
    """With the solver's decisions in the Battle. None unless it wins without the enemy ever being asked."""
    if state.actor != SOLVER:
        return () if state.actor is None and state.leader == SOLVER else None
    if is_acting(state):
        options = [move for move in line[:1] if why_illegal(state, move) is None]
    else:
        options = list(state.decision.options) if state.decision else []
    for move in options:
        if (rest := written_out(after_moves(state, [move]), line[1:])) is not None:
            return move, *rest
    return None


def own_kinds(state: State) -> list[TileKind]:
    """All that the solver could bring to bear."""
    hidden = state.monoliths[SOLVER].hidden if state.monoliths else ()
    return [*state.hands[SOLVER], *(tile.kind for tile in (*state.board, *hidden) if tile and tile.seat == SOLVER)]


def board_key(state: State) -> Hashable:
    """Without ids, and with facings that show the same edges as one."""
    return tuple(
        [t and (t.kind, t.seat, t.facing % t.kind.distinct_facings, t.wounds, t.net, t.entrenched) for t in state.board]
    )
