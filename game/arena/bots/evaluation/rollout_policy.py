"""Rules of thumb for the decisions inside a Battle that is only imagined."""

from game.arena.bots.evaluation.static_eval import StaticEval
from game.arena.rules.actions import advance_until_choice, apply_legal
from game.arena.rules.board import toughness
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import AttackStep, GamePhase, State


def after_battle(state: State, static_eval: StaticEval) -> State:
    """The position after a Battle that began now."""
    after = state.copy()
    after.game_phase = GamePhase.FORECAST
    advance_until_choice(after)
    decide_by_policy(after, static_eval)
    return after


def decide_by_policy(state: State, static_eval: StaticEval) -> None:
    while (decision := state.decision) is not None and (step := state.step) is not None:
        apply_legal(state, max(decision.options, key=lambda option: _wound_value(state, step, option, static_eval)))


def _wound_value(state: State, step: AttackStep, option: Move, static_eval: StaticEval) -> float:
    """What the wounds that an option deals or cancels would cost their victim."""
    if option.verb is Verb.POISON:
        return 1 if state.tile_at(option.cells[0]).kind.is_banner else 0
    source = option.cells[0]
    cell = option.cells[1]
    tile = state.tile_at(cell)
    gifts = state.auras.gifts
    if option.verb is Verb.TARGET:
        wounds = state.tile_at(source).kind.assassination + gifts[source].melee
        others = sum([strike.wounds for strike in step.strikes if strike.target == cell])
    else:
        wounds = step.hits[cell, option.cells[2]]
        others = sum([count for (target, _), count in step.hits.items() if target == cell]) - wounds
    if tile.kind.is_banner:
        left = max(0, state.health[tile.team] - others)
        return static_eval.health[left] - static_eval.health[max(0, left - wounds)]
    spare = toughness(tile, gifts[cell]) - tile.wounds - others
    return 0 if spare < 0 else static_eval.worth(tile.kind) * static_eval.lasting * (1.3 if wounds > spare else 0.3)
