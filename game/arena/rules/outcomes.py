"""Every way in which open decisions can go."""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TypeAlias

from game.arena.rules.actions import apply_legal
from game.arena.rules.battle import position_key
from game.arena.rules.moves import Move
from game.arena.rules.state import State, StepPart, Strike, Weapon

Outcome: TypeAlias = tuple[State, tuple[Move, ...]]


class TooManyWaysError(Exception):
    """Following every way of deciding would take more decisions than were allowed."""


def outcomes(state: State, most_decisions: int | None = None) -> Iterator[Outcome]:
    """Each distinct state with no decision open that deciding leads to, and one line of decisions that gets there."""
    for made, outcome in enumerate(explore(state)):
        if most_decisions is not None and made > most_decisions:
            raise TooManyWaysError
        if outcome is not None:
            yield outcome


def explore(state: State) -> Iterator[Outcome | None]:
    """Find the outcomes one decision at a time, so that a caller can stop or pause anywhere.

    It yields for the state itself and then once for each decision: a new outcome, or else None.
    """
    seen: set[Hashable] = set()
    pending: list[Outcome] = [(state, ())]
    while pending:
        state, line = pending.pop()
        if line:
            state = state.copy()
            apply_legal(state, line[-1])
        # Many orders of deciding meet again, and following each would take factorial time.
        key = _key(state)
        is_new = key not in seen
        seen.add(key)
        if is_new and state.decision is not None:
            pending += [(state, (*line, option)) for option in reversed(state.decision.options)]
        yield (state, line) if is_new and state.decision is None else None


def _key(state: State) -> Hashable:
    step = state.step
    battle = state.battle
    return (
        (position_key(state), *state.hands),
        (state.turn, state.game_phase, state.waiting, state.decision, state.unfaced),
        step and (frozenset(step.hits.items()), frozenset(step.spent), step.envenomed),
        step and step.part is StepPart.AIMING and frozenset(Counter(_aim(state, s) for s in step.strikes).items()),
        battle and (battle.cause, battle.phase, frozenset(battle.spent), battle.extra_attacks, battle.before),
    )


def _aim(state: State, strike: Strike) -> Hashable:
    """Like Assassins with like gifts may swap their victims."""
    if strike.weapon is not Weapon.ASSASSINATION:
        return strike
    return strike.target, strike.wounds, state.tile_at(strike.source).kind, state.auras.gifts[strike.source].venom
