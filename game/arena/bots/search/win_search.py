"""Looking for a win in this very turn, whatever the other team decides."""

from collections import Counter
from collections.abc import Hashable, Sequence
from functools import partial

from game.arena.bots.search.damage_bound import banners_of, damage_bound, may_raise_the_bound
from game.arena.bots.search.planner import END, battle_move
from game.arena.bots.search.shortlist import actions_in
from game.arena.rules.actions import apply_legal, begin_forecast
from game.arena.rules.board import empty_cells
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import BattleCause, State
from game.arena.rules.tiles import OrderEffect, team_of
from game.arena.rules.worst_case import worst_case
from game.core.bots.budget import Budget

_LISTING = 8
"""Listing a position's moves takes about as long as trying so many."""


class WinSearch:
    """Searches for a win in this very turn, whatever the other team decides. It skips only what cannot win."""

    def __init__(self, state: State, budget: Budget) -> None:
        self._team = team_of(state.turn.seat)
        self._turn = state.turn.number
        self._budget = budget
        self._failed: set[Hashable] = set()
        self.has_longer_lines = False
        """Whether some line that failed had further actions to make."""

    def shortest(self, state: State, most_actions: int) -> tuple[Move, ...] | None:
        """Find the win with the fewest actions."""
        for actions in range(most_actions + 1):
            self.has_longer_lines = False
            if (moves := self.win(state, actions)) is not None or (actions > 1 and not self.has_longer_lines):
                return moves
        return None

    def win(self, state: State, actions: int) -> tuple[Move, ...] | None:
        """Up to so many actions and then a Battle. The moves stop where the other team decides."""
        if state.actor is None:
            return () if state.leader == self._team else None
        if state.turn.number != self._turn or self._budget.is_spent:
            return None
        if (decision := state.decision) is not None:
            return self._decided(state, decision.options, actions, is_own=team_of(decision.seat) == self._team)
        if not may_fight(state):
            return None
        falls_short = self._falls_short(state)
        if falls_short and not actions:
            self.has_longer_lines = True
            return None
        key = actions, _key(state)
        if key in self._failed:
            self.has_longer_lines = True
            return None
        endings = [move for move in (battle_move(state), END if state.ends_after_this_turn else None) if move]
        moves = None if falls_short else self._first(state, endings, 0)
        if moves is None and actions:
            moves = self._first(state, self._actions(state, actions, falls_short=falls_short), actions - 1)
        self.has_longer_lines |= not actions
        if moves is None:
            self._failed.add(key)
        return moves

    def health_left(self, state: State) -> int:
        """The other team's health after a Battle in which both teams aim all at the Banners."""
        state = state.copy()
        if state.turn.number == self._turn and state.actor is not None:
            begin_forecast(state)
        while (decision := state.decision) is not None:
            apply_legal(state, max(decision.options, key=lambda option: _concerns_a_banner(state, option)))
        return state.health[1 - self._team]

    def _falls_short(self, state: State) -> bool:
        """Whether a Battle cannot win now."""
        return damage_bound(state, 1 - self._team) < self._needed(state)

    def _needed(self, state: State) -> int:
        """The damage that a win needs. The last Battle need only leave the enemy behind."""
        own, enemy = state.health[self._team], state.health[1 - self._team]
        return enemy - own + 1 if state.ends_after_this_turn else enemy

    def _actions(self, state: State, actions: int, *, falls_short: bool) -> list[Move]:
        self._budget.positions -= _LISTING
        banners = banners_of(state, 1 - self._team)
        raising: dict[bool, list[Move]] = {True: [], False: []}
        # The last play is for the Battle, unless a fight can come in another way.
        needs_the_play = state.turn.plays_left == 1 and not _may_fight_without_a_battle_tile(state)
        for move in actions_in(state):
            if move.cells and not (needs_the_play and move.kinds):
                raising[may_raise_the_bound(state, move, banners)].append(move)
        if falls_short and actions == 1:
            self.has_longer_lines |= bool(raising[False])
            return raising[True]
        moves = raising[True] + raising[False]
        return moves if actions == 1 else sorted(moves, key=partial(self._promise, state), reverse=True)

    def _promise(self, state: State, move: Move) -> tuple[int, int]:
        """Rank an action by the damage that a Battle would then do, and by the most that it could."""
        self._budget.positions -= 1
        after = state.copy()
        apply_legal(after, move)
        return -self.health_left(after), damage_bound(after, 1 - self._team)

    def _decided(self, state: State, options: Sequence[Move], actions: int, *, is_own: bool) -> tuple[Move, ...] | None:
        key = (actions, _key(state), _key_of_the_step(state)) if state.step else None
        if key in self._failed:
            return None
        is_the_last_fight = state.battle is not None and state.battle.cause is not BattleCause.FULL_BOARD
        if is_the_last_fight and worst_case(state).loss[1 - self._team] < self._needed(state):
            return None
        if is_own:
            ranked = sorted(options, key=lambda option: not _concerns_a_banner(state, option))
            moves = self._first(state, ranked, actions)
        else:
            moves = () if all(self._first(state, (one,), actions) for one in options) else None
        if moves is None and key is not None:
            self._failed.add(key)
        return moves

    def _first(self, state: State, moves: Sequence[Move], actions: int) -> tuple[Move, ...] | None:
        for move in moves:
            if self._budget.is_spent:
                break
            self._budget.positions -= 1
            after = state.copy()
            apply_legal(after, move)
            if (rest := self.win(after, actions)) is not None:
                return move, *rest
        return None


def may_fight(state: State) -> bool:
    """Whether a Battle or a Charge could still come in this turn."""
    return bool(state.step or battle_move(state)) or _may_fight_without_a_battle_tile(state)


def _may_fight_without_a_battle_tile(state: State) -> bool:
    if state.ends_after_this_turn:
        return True
    turn = state.turn
    hand = state.hands[turn.seat][: None if turn.plays_left else 0]
    hidden = state.monoliths[turn.seat].hidden if state.monoliths and not turn.placed else ()
    kinds = [*hand, *(tile.kind for tile in (*hidden, *state.board) if tile and tile.team == team_of(turn.seat))]
    if any(OrderEffect.CHARGE in kind.effects or (kind.gift and kind.gift.charge) for kind in kinds):
        return True
    placeable = min(turn.plays_left, sum(not kind.is_order for kind in hand))
    return empty_cells(state) <= placeable + sum(tile is not None for tile in hidden)


def _concerns_a_banner(state: State, option: Move) -> bool:
    return option.verb in (Verb.TARGET, Verb.REGENERATE) and state.tile_at(option.cells[1]).kind.is_banner


def _key(state: State) -> Hashable:
    """Without ids, which depend on the order of placing."""
    tiles = [t and (t.kind, t.seat, t.facing, t.wounds, t.poison, t.net, t.entrenched) for t in state.board]
    return *tiles, *state.health, state.hands[state.turn.seat], state.turn, *state.monoliths


def _key_of_the_step(state: State) -> Hashable:
    """Many orders of aiming and regenerating lead to the same."""
    step = state.step
    battle = state.battle
    assert step is not None
    strikes = frozenset(Counter(step.strikes).items())
    progress = battle and (battle.cause, battle.phase, frozenset(battle.spent), battle.extra_attacks)
    return state.decision, strikes, frozenset(step.hits.items()), frozenset(step.spent), step.envenomed, progress
