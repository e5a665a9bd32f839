"""Whole turns: trying a move with the decisions that follow it, and a beam over sequences of moves."""

from collections.abc import Callable, Iterable
from itertools import combinations
from typing import NamedTuple

from game.arena.bots.evaluation.evaluator import WIN, Evaluator, starts_battle
from game.arena.bots.evaluation.rollout_policy import decide_by_policy
from game.arena.rules.actions import apply_legal
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import TileKind, team_of
from game.core.bots.budget import Budget

END = Move(Verb.END)
_IDLE = frozenset((Verb.DISCARD, Verb.REDRAW, Verb.END))
_MOST_MOVES = 8
_MOVE_COST = 0.002
"""Each move must gain this much, or a bot would shuffle its tiles for nothing."""


class Line(NamedTuple):
    """A sequence of moves, scored as if the turn ended there."""

    score: float
    if_battle: float
    state: State
    moves: tuple[Move, ...]
    is_open: bool
    """Whether the turn could go on."""


def with_discard_deferred(view: State) -> State:
    """An owed discard is put off: one tile may not be played, and the worst of those that are left will go."""
    state = view.copy()
    turn = view.turn
    if turn.owes_discard:
        plays = min(turn.plays_left, len(view.hands[turn.seat]) - 1)
        state.turn = turn._replace(owes_discard=False, may_redraw=False, plays_left=plays)
    return state


class Planner:
    """Searches the turns that a seat could play."""

    def __init__(self, view: State, evaluator: Evaluator, budget: Budget) -> None:
        self.evaluator = evaluator
        self.budget = budget
        self._turn = view.turn
        self._discards_owed = 1 if view.turn.owes_discard else 0
        state = with_discard_deferred(view)
        self.root = self.line(state, ())
        self._rescored: dict[tuple[Move, ...], Line] = {}

    def line(self, state: State, moves: tuple[Move, ...]) -> Line:
        """Rate a state. Decisions that are open in it are made first, as their owners would."""
        decide_by_policy(state, self.evaluator.static_eval)
        if (decision := state.decision) is not None:
            choose = max if team_of(decision.seat) == self.evaluator.team else min
            # Trying all pairs of facings would take six times as long.
            best = choose(decision.options, key=lambda option: self._quick_score(state, option))
            apply_legal(state, best)
            return self.line(state, (*moves, best))
        self.budget.positions -= 1
        is_open = state.turn.number == self._turn.number and state.actor is not None
        ended = state
        if is_open and state.waiting == ():
            ended = state.copy()
            apply_legal(ended, END)
            decide_by_policy(ended, self.evaluator.static_eval)
        score, if_battle = self.evaluator.rate(ended)
        if hand := state.hands[self._turn.seat]:
            score += self.evaluator.holding(self.worth_keeping(hand))
        score -= _MOVE_COST * len(moves)
        return Line(score=score, if_battle=if_battle, state=state, moves=moves, is_open=is_open)

    def rescored(self, line: Line) -> Line:
        """Correct a line's score by the value net, if the evaluator has one and the game goes on."""
        if not self._can_rescore(line):
            return line
        if line.moves not in self._rescored:
            kept = tuple(self.worth_keeping(line.state.hands[self._turn.seat]))
            self._rescored[line.moves] = line._replace(score=self._corrected(line.state, kept, line.score))
        return self._rescored[line.moves]

    def kept_after(self, line: Line) -> list[TileKind]:
        """The value net weighs each way. A kept tile is one less drawn, which also steers who has the last word."""
        hand = line.state.hands[self._turn.seat]
        state = line.state
        if not self._can_rescore(line) or state.options.reinforcements or len(hand) <= self._discards_owed:
            return self.worth_keeping(hand)
        bare = self.evaluator.rate(state)[0]
        ways = (way for count in range(len(hand) - self._discards_owed, -1, -1) for way in combinations(hand, count))
        return [*max(ways, key=lambda way: self._corrected(state, way, bare + self.evaluator.holding(way)))]

    def _can_rescore(self, line: Line) -> bool:
        goes_on = line.state.actor is not None and not (line.is_open and line.state.waiting == ())
        return goes_on and self.evaluator.value_net is not None

    def _corrected(self, state: State, kept: tuple[TileKind, ...], score: float) -> float:
        assert self.evaluator.value_net is not None
        state = state.copy()
        state.hands[self._turn.seat] = kept
        return score + self.evaluator.value_net.correction(self.evaluator.net_position(state, score))

    def _quick_score(self, state: State, option: Move) -> float:
        after = state.copy()
        apply_legal(after, option)
        while (decision := after.decision) is not None:
            apply_legal(after, decision.options[0])
        self.budget.positions -= 1
        return self.evaluator.rate(after)[0]

    def after(self, line: Line, move: Move) -> Line:
        state = line.state.copy()
        apply_legal(state, move)
        return self.line(state, (*line.moves, move))

    def worth_keeping(self, hand: tuple[TileKind, ...]) -> list[TileKind]:
        """What is worth keeping of the hand that a turn leaves."""
        if len(hand) <= self._discards_owed:
            return []
        best_first = sorted(hand, key=lambda kind: -self.evaluator.kept(kind) / hand.count(kind))
        return [kind for kind in best_first[: len(hand) - self._discards_owed] if self.evaluator.kept(kind) >= 0]

    def beam(self, width: int, sample_moves: Callable[[list[Move]], list[Move]] = list) -> list[Line]:
        """Every line that was tried, best first."""
        lines = [self.root]
        layer = [self.root]
        tried = set[frozenset[Move]]()
        for depth in range(_MOST_MOVES):
            found = []
            for line in layer:
                for move in sample_moves(actions_in(line.state)):
                    # Nearly always, the same moves in another order give the same position.
                    key = frozenset((*line.moves, move))
                    if key not in tried and not self.budget.is_spent and not (depth > 1 and move.verb is Verb.UNFOLD):
                        tried.add(key)
                        found.append(self.after(line, move))
            armed = (line for line in found if line.is_open and battle_move(line.state))
            for line in diverse_lines(sorted(armed, key=lambda line: -line.if_battle), 1 + width):
                found.append(self.after(line, battle_move(line.state) or END))
            best = max(line.score for line in lines)
            lines += found
            found.sort(key=lambda line: -line.score)
            if not found or found[0].score > WIN / 2 or (depth > 1 and found[0].score <= best):
                break
            layer = diverse_lines((line for line in found if line.is_open), max(1, width >> depth))
        return sorted(lines, key=lambda line: -line.score)


def battle_move(state: State) -> Move | None:
    if state.last_round or not state.turn.plays_left or state.turn.features_only:
        return None
    return next((Move(Verb.PLAY, (kind,)) for kind in state.hands[state.turn.seat] if starts_battle(kind)), None)


def actions_in(state: State) -> list[Move]:
    return [move for move in legal_moves(state) if move.verb not in _IDLE]


def diverse_lines(lines: Iterable[Line], count: int) -> list[Line]:
    """The first lines that differ in more than facings. No more than half may use the same tiles in the same way."""
    chosen: list[Line] = []
    places: set[object] = set()
    sorts: list[object] = []
    for line in lines:
        place = frozenset(move[:3] for move in line.moves)
        sort = frozenset(move[:2] for move in line.moves)
        if place not in places and 2 * sorts.count(sort) < count:
            chosen.append(line)
            places.add(place)
            sorts.append(sort)
            if len(chosen) == count:
                break
    return chosen
