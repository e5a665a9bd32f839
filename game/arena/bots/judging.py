"""How good a position looks to a team: by what stands now, and by what a Battle would leave."""

from functools import cache

from game.arena.rules.actions import apply_legal, play_on
from game.arena.rules.battle import begin_battle
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import BattleCause, Stage, State
from game.arena.rules.tiles import Kind, Team

WIN = 100.0
_FORECAST_WEIGHT = 0.6
"""A Battle is never certain, so what it would do counts for less than what has happened."""
_POISONED_BANNER = 1.5


@cache
def worth(kind: Kind) -> float:
    """In points of health."""
    if kind.is_banner:
        return 1.0
    attack = max(kind.melee) + 1.3 * max(kind.ranged) + 2 * kind.assassination + max(kind.nets) + max(kind.bolts)
    return 0.7 + 0.25 * attack + 0.08 * sum(kind.initiatives) + 0.2 * kind.toughness


def judge(state: State, team: Team) -> float:
    state = _decided(state.copy())
    now = _standing(state, team)
    if state.stage is Stage.OVER:
        return now
    # Only a Battle that is really the last may be judged as the last.
    cause = BattleCause.FINAL if state.last_round else BattleCause.ORDER
    begin_battle(state, cause)
    play_on(state)
    return now + _FORECAST_WEIGHT * (_standing(_decided(state), team) - now)


def _decided(state: State) -> State:
    """Make the open decisions by a rule of thumb."""
    while (decision := state.decision) is not None:
        apply_legal(state, max(decision.options, key=lambda option: _stake(state, option)))
    return state


def _stake(state: State, option: Move) -> float:
    aims = option.verb is Verb.TARGET or option.verb is Verb.REGENERATE
    return worth(state.tile_at(option.cells[1]).kind) if aims else 0.0


def _standing(state: State, team: Team) -> float:
    score = float(state.health[team] - state.health[1 - team])
    if state.stage is Stage.OVER and score:
        # A forecast Final Battle is often won or lost either way, so the margin must still count.
        return score + (WIN if score > 0 else -WIN)
    hidden = [tile for monolith in state.monoliths for tile in monolith.hidden]
    for tile in state.board + hidden:
        if tile is not None:
            value = -_POISONED_BANNER * tile.poison if tile.kind.is_banner else worth(tile.kind) * 0.7**tile.wounds
            value += 0.4 * tile.entrenched
            score += value if tile.team == team else -value
    return score
