"""Whole turns: trying actions with the decisions that follow them, and a beam over sequences of actions."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from game.arena.bots.evaluation.evaluator import WIN, Evaluator, starts_battle
from game.arena.bots.evaluation.rollout_policy import decide_by_policy
from game.arena.bots.search.shortlist import Action, resource_of, shortlist
from game.arena.rules.actions import apply_legal
from game.arena.rules.aiming import best_facing
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import Category, TileKind, team_of
from game.core.bots.budget import Budget

END = Move(Verb.END)
_MOST_ACTIONS = 7
_MOVE_COST = 0.005
"""Each move must gain this much, or a bot would shuffle its tiles for nothing."""
_HOPELESS_BATTLE = 0.6
"""A Battle is not tried if its guessed score lies so far below the best line's."""


class Line(NamedTuple):
    """A sequence of moves, scored as if the turn ended there."""

    score: float
    if_battle: float
    state: State
    moves: tuple[Move, ...]
    is_open: bool
    """Whether the turn could go on."""
    kept: tuple[TileKind, ...] = ()
    """The tiles that stay in the hand."""


class Beam(NamedTuple):
    """How widely a turn is searched."""

    width: int
    """How many first actions are followed up."""
    first: int
    """How many first actions are rated for each tile in the hand, for the Monolith, and for the Features."""
    later: int
    """The same for later actions."""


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
        self.start = with_discard_deferred(view)

    def root(self) -> Line:
        """The line of no moves."""
        return self.tried([(self.start, (), ())])[0]

    def tried(self, steps: Sequence[tuple[State, tuple[Move, ...], Action]]) -> list[Line]:
        """Rate some actions, each given with the state and the moves before it.

        Where a seat must then choose a retreat, the one that is best for it counts.
        """
        outcomes = [self._outcomes(state, action) for state, _, action in steps]
        ends = [(self.ended(state), self._worth_keeping(state)) for _, states in outcomes for state in states]
        self.budget.positions -= len(ends)
        rated = zip(self.evaluator.rate(ends), ends, strict=True)
        lines = []
        for (_, before, action), (enemy_chooses, states) in zip(steps, outcomes, strict=True):
            moves = before + action
            cost = _MOVE_COST * len(moves)
            options = [
                Line(score - cost, if_battle - cost, state, moves, self._is_open(state), kept)
                for state, ((score, if_battle), (_, kept)) in zip(states, rated, strict=False)
            ]
            lines.append((min if enemy_chooses else max)(options, key=score_of_line))
        return lines

    def ended(self, state: State) -> State:
        """The state once the turn is over."""
        if not self._is_open(state):
            return state
        state = state.copy()
        apply_legal(state, END)
        decide_by_policy(state)
        return state

    def with_best_hands(self, lines: Sequence[Line]) -> list[Line]:
        """Choose what to keep after each line. A kept tile is one less drawn, which steers who has the last word."""
        ways = [self._ways_to_keep(line) for line in lines]
        ends = [
            (end, kept)
            for line, own in zip(lines, ways, strict=True)
            for end in [self.ended(line.state)]
            for kept in own
        ]
        ratings = iter(self.evaluator.rate(ends))
        best = []
        for line, own in zip(lines, ways, strict=True):
            rating, kept = max(zip((next(ratings) for _ in own), own, strict=True), key=lambda pair: pair[0].score)
            best.append(line._replace(score=rating.score - _MOVE_COST * len(line.moves), kept=kept))
        return best

    def beam(self, beam: Beam) -> list[Line]:
        """Every line that was tried, best first."""
        lines = [root := self.root()]
        layer = [root] if root.is_open else []
        seen = set[frozenset[Move]]()
        best = root.score
        for depth in range(_MOST_ACTIONS):
            steps = []
            if self.budget.is_spent:
                layer = []
            for line in layer:
                count = beam.later if depth else beam.first
                for_a_battle = (count + 1) // 2 if _can_start_battle(line) else 0
                for action in shortlist(line.state, self.evaluator, count, for_a_battle):
                    # Nearly always, the same moves in another order give the same position.
                    if (key := frozenset(line.moves + action)) not in seen:
                        seen.add(key)
                        steps.append((line.state, line.moves, action))
            found = self.tried(steps)
            earlier_best, best = best, max([best, *map(score_of_line, found)])
            armed = sorted(
                filter(_can_start_battle, found if depth else [root, *found]), key=lambda line: -line.if_battle
            )
            hopeful = (line for line in armed if line.if_battle > best - _HOPELESS_BATTLE or line is armed[0])
            battles = [
                (line.state, line.moves, (battle_move(line.state) or END,)) for line in diverse(hopeful, beam.width)
            ]
            lines += found + (fought := self.tried(battles))
            best = max([best, *map(score_of_line, fought)])
            if not found or best > WIN / 2 or (depth > 1 and best <= earlier_best):
                break
            found.sort(key=lambda line: -best_score(line))
            layer = diverse((line for line in found if line.is_open), max(1, beam.width >> depth))
        return sorted(lines, key=lambda line: -line.score)

    def _outcomes(self, state: State, action: Action) -> tuple[bool, list[State]]:
        """Make an action. Gives whether the enemy then chooses, and the states that it chooses from."""
        state = state.copy()
        for move in action:
            self._face_others(state, move)
            apply_legal(state, move)
        self._face_others(state, END)
        decide_by_policy(state)
        if (decision := state.decision) is None:
            return False, [state]
        states = [state.copy() for _ in decision.options]
        for after, option in zip(states, decision.options, strict=True):
            apply_legal(after, option)
        return team_of(decision.seat) != self.evaluator.team, states

    @staticmethod
    def _face_others(state: State, coming: Move) -> None:
        """Turn the unfolded tiles that the coming move does not, each to where it aims best."""
        while state.unfaced and (coming.verb is not Verb.FACE or coming.cells[0] != state.unfaced[0]):
            cell = state.unfaced[0]
            tile = state.tile_at(cell)
            apply_legal(state, Move(Verb.FACE, (), (cell,), best_facing(state.board, tile.team, tile.kind, cell)))

    def _is_open(self, state: State) -> bool:
        return state.turn.number == self._turn.number and state.game_phase is GamePhase.TURNS

    def _worth_keeping(self, state: State) -> tuple[TileKind, ...]:
        hand = state.hands[self.evaluator.seat]
        if not self._discards_owed:
            return hand
        return tuple(sorted(hand, key=lambda kind: _rank_in_hand(kind, hand)))[:-1]

    def _ways_to_keep(self, line: Line) -> list[tuple[TileKind, ...]]:
        hand = line.state.hands[self.evaluator.seat]
        most = len(hand) - self._discards_owed
        if most <= 0 or self._turn.features_only:
            return [line.kept]
        # With Reinforcements, a discard that is not owed gains only a tile further down the stack.
        least = most if line.state.options.reinforcements else 0
        return list(dict.fromkeys(way for count in range(most, least - 1, -1) for way in combinations(hand, count)))


def _rank_in_hand(kind: TileKind, hand: tuple[TileKind, ...]) -> tuple[bool, bool, bool]:
    return kind.is_order and hand.count(kind) > 1, kind.category is not Category.CHAMPION, not starts_battle(kind)


def score_of_line(line: Line) -> float:
    return line.score


def best_score(line: Line) -> float:
    """A line's score, or that with a Battle if the seat could still start one."""
    return max(line.score, line.if_battle) if _can_start_battle(line) else line.score


def _can_start_battle(line: Line) -> bool:
    return line.is_open and battle_move(line.state) is not None


def battle_move(state: State) -> Move | None:
    if state.last_round or not state.turn.plays_left or state.turn.features_only:
        return None
    return next((Move(Verb.PLAY, (kind,)) for kind in state.hands[state.turn.seat] if starts_battle(kind)), None)


def diverse(lines: Iterable[Line], count: int) -> list[Line]:
    """The first lines that differ in more than facings. No more than a third may use the same tiles."""
    chosen: list[Line] = []
    places: set[object] = set()
    sorts: list[object] = []
    for line in lines:
        place = frozenset(move[:3] for move in line.moves)
        sort = frozenset(map(resource_of, line.moves))
        if place not in places and 3 * sorts.count(sort) < count:
            chosen.append(line)
            places.add(place)
            sorts.append(sort)
            if len(chosen) == count:
                break
    return chosen
