"""A bot that makes the best-looking move, one at a time, until none improves the position."""

import random
from collections.abc import Generator, Sequence
from typing import TypeAlias, TypeVar

from game.arena.bots.judging import WIN, judge, worth
from game.arena.rules.actions import apply_legal
from game.arena.rules.hexes import CENTRE, distance
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import Kind, Team, team_of

T = TypeVar("T")
Thought: TypeAlias = Generator[None, None, T]
"""Yields after each position that it judges, so that its caller can spread the work over frames."""

_WORTHWHILE = 0.15
_WHIM = 0.01
_KEPT_ORDER = 0.5


def think(view: State, moves: Sequence[Move], lots: random.Random) -> Thought[Move]:
    """Choose among the legal moves of the seat that must act, knowing only that seat's view."""
    assert view.actor is not None, "the game is over"
    team = team_of(view.actor)
    if view.stage is Stage.HIDING:
        return best_to_hide(moves, lots)
    if view.stage is Stage.BANNERS:
        return max(moves, key=lambda move: _shelter(view, move) + lots.random())
    if view.decision is not None:
        return (yield from _best(view, moves, team, lots))[1]
    if view.turn.owes_discard:
        return (yield from _discard(view, moves, team, lots))

    now = judge(view, team)
    actions = [move for move in moves if move.verb not in (Verb.DISCARD, Verb.REDRAW, Verb.END)]
    ending = [move for move in actions if move.ends_turn]
    last_score, last = yield from _best(view, ending, team, lots)
    if last_score >= WIN:
        return last
    if Move(Verb.REDRAW) in moves:
        return Move(Verb.REDRAW)
    score, move = yield from _best(view, [move for move in actions if not move.ends_turn], team, lots)
    if score > now + _WORTHWHILE:
        return move
    return last if last_score > now + _WORTHWHILE else Move(Verb.END)


def best_to_hide(moves: Sequence[Move], lots: random.Random) -> Move:
    return max(moves, key=lambda move: sum(map(worth, move.kinds)) + lots.random())


def finish(thought: Thought[T]) -> T:
    """Think to the end at once."""
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result


def _shelter(view: State, move: Move) -> float:
    cell = move.cells[0]
    others = (distance(cell, other) for other, tile in enumerate(view.board) if tile is not None)
    return 2 * distance(cell, CENTRE) + min([3, *others])


def _best(view: State, moves: Sequence[Move], team: Team, lots: random.Random) -> Thought[tuple[float, Move]]:
    best = (-10 * WIN, Move(Verb.END))
    for move in moves:
        after = view.copy()
        apply_legal(after, move)
        # An unfolding is only as good as its facings.
        while after.unfaced and after.decision is not None and team_of(after.decision.seat) == team:
            apply_legal(after, (yield from _best(after, after.decision.options, team, lots))[1])
        score = judge(after, team) + _WHIM * lots.random()
        if score > best[0]:
            best = (score, move)
        yield
    return best


def _discard(view: State, moves: Sequence[Move], team: Team, lots: random.Random) -> Thought[Move]:
    """Give up the tile that would do least, or redraw a hand of Orders that do not win."""
    free = view.copy()
    free.turn = view.turn._replace(owes_discard=False)
    now, plays = judge(view, team), legal_moves(free)
    hand = view.hands[view.turn.seat]
    gains: dict[Kind, float] = {}
    for kind in dict.fromkeys(hand):
        uses = [move for move in plays if move.kinds == (kind,) and move.verb is not Verb.DISCARD]
        score, _ = yield from _best(free, uses, team, lots)
        gains[kind] = max(score - now, _KEPT_ORDER) / (hand.count(kind) if kind.is_order else 1)
    if Move(Verb.REDRAW) in moves and max(gains.values()) < 2 * _KEPT_ORDER:
        return Move(Verb.REDRAW)
    return Move(Verb.DISCARD, (min(gains, key=gains.__getitem__),))
