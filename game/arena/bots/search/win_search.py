"""Looking for a win in this very turn, whatever the other team decides."""

from collections.abc import Hashable

from game.arena.bots.search.planner import END, actions_in, battle_move
from game.arena.rules.actions import advance_until_choice, apply_legal
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.core.bots.budget import Budget

_MOST_GAIN_BY_DECISIONS = 4
"""The most that better decisions are hoped to add to a Battle's damage."""


class WinSearch:
    """Searches for a win in this very turn, whatever the other team decides."""

    def __init__(self, state: State, budget: Budget) -> None:
        self._team = team_of(state.turn.seat)
        self._turn = state.turn.number
        self._budget = budget
        self._failed: set[Hashable] = set()

    def win(self, state: State, actions: int) -> tuple[Move, ...] | None:
        """Up to so many actions and then a Battle. The moves stop where the other team decides."""
        if state.actor is None:
            return () if state.leader == self._team else None
        if state.turn.number != self._turn or self._budget.is_spent:
            return None
        if (decision := state.decision) is not None:
            if team_of(decision.seat) == self._team:
                return self._first(state, decision.options, actions)
            return () if all(self._first(state, (one,), actions) for one in decision.options) else None
        key = actions, _key(state)
        if key in self._failed:
            return None
        endings = [move for move in (battle_move(state), END if state.waiting == () else None) if move]
        moves = self._first(state, endings, 0)
        if moves is None and actions:
            options = [move for move in actions_in(state) if move not in endings]
            if actions > 1:
                options.sort(key=lambda move: self.health_left(_after(state, move)))
            moves = self._first(state, options, actions - 1)
        if moves is None:
            self._failed.add(key)
        return moves

    def health_left(self, state: State) -> int:
        """The other team's health after a Battle in which both teams aim all at the Banners."""
        state = state.copy()
        if state.turn.number == self._turn and state.actor is not None:
            state.game_phase = GamePhase.FORECAST
            advance_until_choice(state)
        while (decision := state.decision) is not None:
            apply_legal(state, max(decision.options, key=lambda option: _concerns_a_banner(state, option)))
        return state.health[1 - self._team]

    def _first(self, state: State, moves: list[Move] | tuple[Move, ...], actions: int) -> tuple[Move, ...] | None:
        for move in moves:
            self._budget.positions -= 1
            after = _after(state, move)
            begins_to_decide = after.step and after.battle and not state.step and not state.last_round
            if begins_to_decide and self.health_left(after) > _MOST_GAIN_BY_DECISIONS:
                continue
            if (rest := self.win(after, actions)) is not None:
                return move, *rest
        return None


def _after(state: State, move: Move) -> State:
    state = state.copy()
    apply_legal(state, move)
    return state


def _concerns_a_banner(state: State, option: Move) -> bool:
    return option.verb in (Verb.TARGET, Verb.REGENERATE) and state.tile_at(option.cells[1]).kind.is_banner


def _key(state: State) -> Hashable:
    """Without ids, which depend on the order of placing."""
    tiles = (t and (t.kind, t.seat, t.facing, t.wounds, t.net, t.entrenched) for t in state.board)
    return *tiles, state.hands[state.turn.seat], state.turn, *state.monoliths
