"""Rules of thumb for the decisions inside a Battle that is only imagined."""

from game.arena.bots.evaluation.static_eval import StaticEval
from game.arena.rules.actions import apply_legal, play_on
from game.arena.rules.board import toughness
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import AttackStep, GamePhase, State


def fought(state: State, appraiser: StaticEval) -> State:
    """The position after a Battle that began now."""
    after = state.copy()
    after.game_phase = GamePhase.FORECAST
    play_on(after)
    decide_by_habit(after, appraiser)
    return after


def decide_by_habit(state: State, appraiser: StaticEval) -> None:
    while (decision := state.decision) is not None and (step := state.step) is not None:
        apply_legal(state, max(decision.options, key=lambda option: _stake(state, step, option, appraiser)))


def _stake(state: State, step: AttackStep, option: Move, appraiser: StaticEval) -> float:
    """What the wounds that an option deals or cancels would cost their victim."""
    if option.verb is Verb.POISON:
        return state.tile_at(option.cells[0]).kind.is_banner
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
        return appraiser.health[left] - appraiser.health[max(0, left - wounds)]
    spare = toughness(tile, gifts[cell]) - tile.wounds - others
    return 0 if spare < 0 else appraiser.worth(tile.kind) * appraiser.lasting * (1.3 if wounds > spare else 0.3)
