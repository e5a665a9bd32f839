"""What comes before and after a turn's search: decisions, the redraw, and the discards."""

from collections import Counter

from game.arena.bots.evaluation.evaluator import Evaluator
from game.arena.bots.evaluation.networks import Networks
from game.arena.bots.search.planner import END, Line, Planner, best_score
from game.arena.rules.actions import apply_legal
from game.arena.rules.checks import why_illegal
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import TileKind, team_of
from game.core.rules import Seat

REDRAW = Move(Verb.REDRAW)


def best_decision(view: State, planner: Planner) -> Move:
    """Choose an option of the open decision. The planner is that of the seat in turn, which may be an enemy."""
    assert view.decision is not None
    choose = max if team_of(view.decision.seat) == planner.evaluator.team else min
    lines = planner.tried([(view, (), (option,)) for option in view.decision.options])
    return choose(lines, key=best_score).moves[0]


def seat_before(state: State) -> Seat:
    """The seat that comes before the one in turn. It is always an enemy."""
    return state.options.order[state.turn.slot - 1]


def score_before_looking(view: State, networks: Networks) -> float:
    """The score of the seat in turn, whose new tiles are still face down."""
    enemy = seat_before(view)
    return -Evaluator(view, enemy, networks).rate([(view, view.hands[enemy])])[0].score


def score_of_a_redraw(view: State, networks: Networks) -> float:
    state = view.copy()
    apply_legal(state, REDRAW)
    return score_before_looking(state, networks)


def with_discards_and_end(view: State, moves: tuple[Move, ...], kept: tuple[TileKind, ...]) -> list[Move]:
    """Complete some moves with their discards and the end of the turn, as far as the seat can foresee."""
    seat = view.turn.seat
    used = Counter(kind for move in moves for kind in move.kinds) + Counter(kept)
    unwanted = Counter[TileKind]() if view.turn.features_only else Counter(view.hands[seat]) - used
    state = view.copy()
    planned = []
    for move in (*(Move(Verb.DISCARD, (kind,)) for kind in unwanted.elements()), *moves, END):
        if state.actor != seat or state.turn.number != view.turn.number or state.step or why_illegal(state, move):
            break
        apply_legal(state, move)
        planned.append(move)
    return planned


def moves_of(view: State, line: Line) -> list[Move]:
    """The moves that play a line."""
    return with_discards_and_end(view, line.moves, line.kept)
