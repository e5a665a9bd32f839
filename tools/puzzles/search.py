"""Every way to win with so many actions. Only lines that cannot hurt the Banner enough are left untried."""

from collections.abc import Hashable
from contextlib import suppress

from game.arena.bots.search.damage_bound import banners_of, damage_bound, may_raise_the_bound
from game.arena.bots.search.planner import battle_move
from game.arena.bots.search.shortlist import actions_in
from game.arena.rules.actions import after_moves
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.arena.rules.tiles import Feature

from .lines import ENEMY, SOLVER, Line, board_key, is_acting, is_sure_win, own_kinds

_LISTING = 12
"""Listing a position's moves takes about as long as making so many."""


class TooHardError(Exception):
    """The search ran out of effort."""


class _EnoughError(Exception):
    pass


def charges_in(state: State) -> list[Move]:
    return [move for move in actions_in(state) if move.ends_turn and move.cells]


def _may_win_otherwise(state: State) -> bool:
    """By a Charge, or by the several Battles of a full board, of which `damage_bound` knows nothing."""
    kinds = own_kinds(state)
    blow = max((max(kind.melee) for kind in kinds if Feature.CAVALRY in kind.features), default=0)
    bonus = sum(kind.gift.melee for kind in kinds if kind.gift)
    room = state.board.count(None) - sum(not kind.is_order for kind in state.hands[SOLVER]) - len(state.monoliths)
    return room <= 0 or bool(blow and blow + bonus >= state.health[ENEMY])


class Search:
    def __init__(self, start: State, effort: int, enough: int) -> None:
        """It stops once it has `enough` wins, and gives up after `effort` moves."""
        self._start = start
        self._effort = effort
        self._enough = enough
        self._is_bounded = not _may_win_otherwise(start)
        self._wins: dict[Hashable, Line] = {}
        self._seen: set[Hashable] = set()

    def wins(self, actions: int) -> list[Line]:
        """One line of so many actions for each board on which the turn ends in a win."""
        self._wins = {}
        self._seen = set()
        with suppress(_EnoughError):
            self._explore(self._start, actions, ())
        return list(self._wins.values())

    def shortest(self, most: int) -> list[Line]:
        return next((wins for actions in range(most + 1) if (wins := self.wins(actions))), [])

    def _explore(self, state: State, left: int, line: Line) -> None:
        if (decision := state.decision) is not None:
            if decision.seat == SOLVER:
                for option in decision.options:
                    self._try(state, option, left, line)
            else:
                self._answer_each(state, decision.options, left, line)
            return
        falls_short = left < 2 and self._is_bounded and damage_bound(state, ENEMY) < state.health[ENEMY]
        if falls_short and not left:
            return
        turn = state.turn
        key = board_key(state), left, state.hands[SOLVER], left and (turn.used, turn.placed, *state.monoliths)
        if key in self._seen:
            return
        self._seen.add(key)
        if left or not self._is_bounded:
            self._effort -= _LISTING
        if left:
            banners = banners_of(state, ENEMY)
            for move in actions_in(state):
                if (not falls_short or may_raise_the_bound(state, move, banners)) and not move.ends_turn:
                    self._try(state, move, left - 1, line)
        else:
            for ending in battle_move(state), *(() if self._is_bounded else charges_in(state)):
                if ending is not None:
                    self._try(state, ending, 0, line)

    def _try(self, state: State, move: Move, left: int, line: Line) -> None:
        self._effort -= 1
        if self._effort < 0:
            raise TooHardError
        if is_acting(then := after_moves(state, [move])):
            self._explore(then, left, (*line, move))
        elif is_sure_win(then):
            self._note((board_key(state), move if move.cells else None), (*line, move))

    def _answer_each(self, state: State, options: Line, left: int, line: Line) -> None:
        """The solver may answer each in its own way. The wins after the last one stand for all."""
        wins: dict[Hashable, Line] = {}
        for option in options:
            answers = Search(after_moves(state, [option]), self._effort, self._enough)
            answers.wins(left)
            self._effort = answers._effort
            wins = answers._wins
            if not wins:
                return
        for key, rest in wins.items():
            self._note(key, line + rest)

    def _note(self, key: Hashable, line: Line) -> None:
        self._wins.setdefault(key, line)
        if len(self._wins) >= self._enough:
            raise _EnoughError
