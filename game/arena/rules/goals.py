"""Judges whether a turn has met a lesson's goal."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.arena.rules.actions import apply
from game.arena.rules.forecast import forecast
from game.arena.rules.moves import Move
from game.arena.rules.reasons import RefusedError
from game.arena.rules.state import State
from game.arena.rules.tiles import team_of


@dataclass(frozen=True)
class Goal:
    """What a turn must bring about. Tiles are named by id, so they may move."""

    damage: int
    fell: frozenset[int] = frozenset()
    keep: frozenset[int] = frozenset()
    foreseen: bool = False
    """It is enough that a Battle would be sure to bring it about."""

    def is_met(self, start: State, state: State) -> bool:
        team = team_of(start.turn.seat)
        health = state.health
        alive = {tile.id for tile in state.board if tile}
        safe = alive
        if self.foreseen and state.actor is not None:
            coming = forecast(state)
            health = [left - (coming.most if n == team else coming.least)[n] for n, left in enumerate(health)]
            safe = alive - {death.tile.id for death in coming.deaths}
            alive = alive - {death.tile.id for death in coming.deaths if death.sure}
        hurt = start.health[1 - team] - health[1 - team] >= self.damage
        return hurt and health[team] > 0 and not self.fell & alive and self.keep <= safe


def turn_is_over(start: State, state: State) -> bool:
    return state.actor is None or state.turn.number != start.turn.number


def after_moves_if_legal(state: State, moves: Sequence[Move]) -> State | None:
    """The state after some moves, or None if one of them is refused."""
    state = state.copy()
    try:
        for move in moves:
            apply(state, move)
    except RefusedError:
        return None
    return state
