"""Every way in which open decisions can go."""

from collections import Counter
from collections.abc import Hashable, Iterator

from game.arena.rules.actions import apply_legal
from game.arena.rules.battle import position
from game.arena.rules.moves import Move
from game.arena.rules.state import State, StepStage, Strike, Weapon


class TooManyWaysError(Exception):
    """Following every way of deciding would take more decisions than were allowed."""


def outcomes(state: State, most_decisions: int | None = None) -> Iterator[tuple[State, tuple[Move, ...]]]:
    """Each distinct state with no decision open that deciding leads to, and one line of decisions that gets there."""
    seen: set[Hashable] = set()
    pending: list[tuple[State, tuple[Move, ...]]] = [(state, ())]
    made = 0
    while pending:
        state, line = pending.pop()
        # Many orders of deciding meet again, and following each would take factorial time.
        if (key := _key(state)) in seen:
            continue
        seen.add(key)
        if state.decision is None:
            yield state, line
            continue
        made += len(state.decision.options)
        if most_decisions is not None and made > most_decisions:
            raise TooManyWaysError
        for option in reversed(state.decision.options):
            after = state.copy()
            apply_legal(after, option)
            pending.append((after, (*line, option)))


def _key(state: State) -> Hashable:
    step, battle = state.step, state.battle
    return (
        (position(state), *state.hands),
        (state.turn, state.stage, state.waiting, state.decision, state.unfaced),
        step and (frozenset(step.hits.items()), frozenset(step.spent), step.envenomed),
        step and step.stage is StepStage.AIMING and frozenset(Counter(_aim(state, s) for s in step.strikes).items()),
        battle and (battle.cause, battle.phase, frozenset(battle.spent), battle.extra_attacks, battle.before),
    )


def _aim(state: State, strike: Strike) -> Hashable:
    """Like Assassins with like gifts may swap their victims."""
    if strike.weapon is not Weapon.ASSASSINATION:
        return strike
    return strike.target, strike.wounds, state.tile_at(strike.source).kind, state.auras.gifts[strike.source].venom
