"""Rules of thumb for the decisions inside a Battle that is only imagined."""

from game.arena.rules.actions import apply_legal, begin_forecast
from game.arena.rules.battle import attack, can_attack
from game.arena.rules.board import toughness
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import AttackStep, State

# In points of a Banner's health.
_A_CHAMPION = 2.0
_A_RUNE = 1.2
_A_FALLEN_BANNER = 100.0
_A_WOUND = 0.25
"""Of a tile's worth."""
_LATE = 8
"""With fewer tiles in a stack, tiles lose their worth, since only health counts in the end."""


def after_battle(state: State) -> State:
    """The position after a Battle that began now."""
    after = state.copy()
    begin_forecast(after)
    decide_by_policy(after)
    return after


def decide_by_policy(state: State) -> None:
    """Make the decisions of the attacks that are under way."""
    while (decision := state.decision) is not None and (step := state.step) is not None:
        lasting = min(1, min(map(len, state.stacks)) / _LATE) + 0.01
        apply_legal(state, max(decision.options, key=lambda option: _harm(state, step, option, lasting)))


def _harm(state: State, step: AttackStep, option: Move, lasting: float) -> float:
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
        left = state.health[tile.team] - others
        return 0 if left <= 0 else _A_FALLEN_BANNER if wounds >= left else wounds * (1 + 2 / left)
    spare = toughness(tile, gifts[cell]) - tile.wounds - others
    if spare < 0:
        return 0
    worth = lasting * (_A_RUNE if tile.kind.gift else _A_CHAMPION)
    if wounds <= spare or (option.verb is Verb.TARGET and gifts[cell].regeneration):
        return _A_WOUND * worth
    return worth + _harm_to_come(state, cell, lasting)


def _harm_to_come(state: State, cell: Cell, lasting: float) -> float:
    """What the tile in a cell would still do in this Battle."""
    phase = state.battle and state.battle.phase
    bonus = state.auras.gifts[cell].initiative
    attacks = sum([initiative + bonus < phase for initiative in state.tile_at(cell).kind.initiatives]) if phase else 0
    if not attacks or not can_attack(state, cell) or (step := attack(state, [cell])) is None:
        return 0
    at_banners = [hit.wounds for hit in step.strikes if state.tile_at(hit.target).kind.is_banner]
    return attacks * (sum(at_banners) + lasting * _A_RUNE * (len(step.strikes) - len(at_banners)))
