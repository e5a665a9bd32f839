"""Finds the wins that a turn had for certain, and tells whether the player took one."""

import sys
from collections.abc import Sequence

from game.arena.bots.review.played import SUREST, Judgement, PlayedTurn, is_same_turn
from game.arena.bots.search.planner import with_discard_deferred
from game.arena.bots.search.turns import REDRAW, with_discards_and_end
from game.arena.bots.search.win_search import WinSearch
from game.arena.rules.actions import after_moves
from game.arena.rules.checks import why_illegal
from game.arena.rules.moves import DECISIONS, Move, Verb
from game.arena.rules.notation import write_move
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of
from game.core.bots.budget import Budget

ALWAYS_TRIED = 2
"""Every line of so many actions and a Battle is tried, however long that takes."""
MOST_ACTIONS = 6
_TO_FINISH_A_TURN = 40_000
"""Positions in which to look for the win in an unfinished turn. If they do not settle it, nothing was missed."""


def forced_win(view: State, budget: Budget, most_actions: int = MOST_ACTIONS) -> tuple[Move, ...] | None:
    """Find a whole turn that wins whatever the enemy decides. It stops where the enemy must."""
    start = with_discard_deferred(view)
    moves = WinSearch(start, budget).shortest(start, most_actions)
    return None if moves is None else completed(view, moves)


def completed(view: State, moves: Sequence[Move]) -> tuple[Move, ...]:
    """Put the discard that is owed before a winning line."""
    planned = with_discards_and_end(view, tuple(moves), ()) if view.turn.owes_discard else []
    return (*(move for move in planned if move.verb is Verb.DISCARD), *moves)


def winning_rest(view: State, begun: Sequence[Move], budget: Budget) -> tuple[Move, ...] | None:
    """Give a line's moves as far as the seat alone decides, if it is sure to win."""
    state = view
    actions = [move for move in begun if move.verb not in DECISIONS and move.cells]
    sure = []
    for move in begun:
        if state.step or state.actor != view.turn.seat or why_illegal(state, move) or move.ends_turn:
            break
        state = after_moves(state, [move])
        sure.append(move)
    rest = WinSearch(view, budget).shortest(state, len([move for move in actions if move not in sure]))
    return None if rest is None else (*sure, *rest)


def _with_every_decision(state: State, line: Sequence[Move]) -> list[Move]:
    """Play a forced win out to its end. The enemy takes its first option."""
    moves = list(line)
    team = team_of(state.turn.seat)
    while (now := after_moves(state, moves)).actor is not None:
        if now.decision and team_of(now.decision.seat) != team:
            moves.append(now.decision.options[0])
        else:
            rest = WinSearch(state, Budget(sys.maxsize)).shortest(now, MOST_ACTIONS)
            assert rest, "the win is forced"
            moves += rest
    return moves


def with_forced_win(turn: PlayedTurn, judgement: Judgement, budget: Budget, most_actions: int) -> Judgement:
    """Correct a judgement, if the turn had a forced win before or after one of its redraws."""
    redraws = turn.moves.count(REDRAW)
    for count in range(redraws + 1):
        view = view_of(after_moves(turn.before, turn.moves[:count]), turn.seat)
        if (win := forced_win(view, budget, most_actions)) is not None:
            return judged_by_a_win(turn, judgement, (*turn.moves[:count], *win))
    return judgement


def judged_by_a_win(turn: PlayedTurn, judgement: Judgement, win: Sequence[Move]) -> Judgement:
    """The judgement of a turn that had this forced win."""
    end = after_moves(turn.before, turn.moves)
    if is_same_turn(turn.before, end):
        budget = Budget(_TO_FINISH_A_TURN)
        is_taken = forced_win(view_of(end, turn.seat), budget) is not None or budget.is_spent
    else:
        is_taken = end.actor is None and end.leader == team_of(turn.seat)
    if is_taken:
        return judgement._replace(chance=1, after=1, is_forced_win=True)
    return judgement._replace(
        chance=1,
        after=min(SUREST, judgement.after),
        other=tuple(map(write_move, win)),
        other_chance=1,
        whole_win=tuple(map(write_move, _with_every_decision(turn.before, win))),
        is_forced_win=True,
    )
