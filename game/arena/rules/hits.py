"""What a step's attacks do, in order: Assassins aim, Runes regenerate, Wounds land, the dead go, Venom poisons.

Each function does what it can without a choice. A choice becomes the state's decision, and play resumes here.
"""

from dataclasses import replace

from game.arena.rules.battle import can_harm, is_warded
from game.arena.rules.board import remove_and_refresh, toughness
from game.arena.rules.events import Fate, Hurt, Poisoned, Struck, Wounded
from game.arena.rules.hexes import Cell
from game.arena.rules.monoliths import remove_monolith
from game.arena.rules.moves import Move, Verb
from game.arena.rules.regeneration import able_runes, ask_regeneration
from game.arena.rules.state import POISON_MARKERS, AttackStep, Decision, State, StepPart, Strike, Weapon
from game.arena.rules.view import emit_view
from game.core.rules import Team


def continue_step(state: State, step: AttackStep) -> bool:
    """Resolve a step as far as it goes. True once it is over, False if it waits for a decision."""
    if step.part is StepPart.AIMING:
        if step.assassins and _ask_target(state, step):
            return False
        _gather_hits(state, step)
        step.part = StepPart.REGENERATING
    if step.part is StepPart.REGENERATING:
        if step.able_runes and ask_regeneration(state, step):
            return False
        _wound(state, step)
        step.part = StepPart.POISONING
    return not (step.envenomed and _poison_or_ask(state, step))


def aim_assassin(state: State, step: AttackStep, assassin: Cell, target: Cell) -> None:
    wounds = state.tile_at(assassin).kind.assassination + state.auras.gifts[assassin].melee
    step.strikes.append(Strike(assassin, target, wounds, Weapon.ASSASSINATION))
    step.assassins = step.assassins[1:]


def poison(state: State, step: AttackStep, cell: Cell) -> None:
    tile = state.tile_at(cell)
    index = step.envenomed.index(cell)
    state.board[cell] = tile.harmed(0, 1)
    step.envenomed = step.envenomed[:index] + step.envenomed[index + 1 :]
    state.emit(Poisoned, cell)
    emit_view(state)


def poison_on(state: State, team: Team) -> int:
    """How many of the other team's markers are on a team's tiles, in play or not."""
    tiles = state.board + state.hidden_tiles
    return sum([tile.poison for tile in tiles if tile is not None and tile.team == team])


def _ask_target(state: State, step: AttackStep) -> bool:
    for cell in step.assassins:
        assassin = state.tile_at(cell)
        options = tuple(
            Move(Verb.TARGET, cells=(cell, target))
            for target, tile in enumerate(state.board)
            if tile is not None and can_harm(assassin, tile) and not is_warded(state, tile)
        )
        if options:
            state.decision = Decision(assassin.seat, options, cell)
            return True
        step.assassins = step.assassins[1:]
    return False


def _gather_hits(state: State, step: AttackStep) -> None:
    hits = step.hits
    gifts = state.auras.gifts
    may_regenerate = 0
    for source, target, wounds, weapon, _ in step.strikes:
        if wounds:
            hit = target, source
            hits[hit] = hits[hit] + wounds if hit in hits else wounds
            may_regenerate |= gifts[target].regeneration
        elif weapon is Weapon.BOLT:
            step.spent += (source,)
            if not state.tile_at(target).kind.is_banner:
                step.bolted += (target,)
    if step.spent:
        step.hits = {hit: wounds for hit, wounds in hits.items() if hit[0] not in step.spent + step.bolted}
    if step.strikes and state.log is not None:
        state.log.append(Struck(tuple(step.strikes)))
    if may_regenerate:
        step.able_runes = able_runes(state, step)


def _wound(state: State, step: AttackStep) -> None:
    board = state.board
    gifts = state.auras.gifts
    health = state.health
    totals: dict[Cell, int] = {}
    for (target, source), wounds in step.hits.items():
        totals[target] = totals[target] + wounds if target in totals else wounds
        if source >= 0 and (gifts[source].venom or ((tile := board[source]) is not None and tile.kind.venomous)):
            step.envenomed += (target,)
    if state.options.brawl:
        _spare_one_team(state, totals)
    if state.log is not None and totals:
        struck = ((cell, state.tile_at(cell)) for cell in sorted(totals))
        state.log.append(
            Wounded(tuple(Hurt(c, t, totals[c] - (1 if t.entrenched else 0), t.entrenched) for c, t in struck))
        )

    fates = dict.fromkeys(step.spent, Fate.SPENT) | dict.fromkeys(step.bolted, Fate.BOLT) if step.spent else {}
    for cell, wounds in totals.items():
        tile = board[cell]
        assert tile is not None
        if tile.entrenched:
            wounds -= 1
            tile = board[cell] = replace(tile, entrenched=False)
        if tile.kind.is_banner:
            health[tile.team] = max(0, health[tile.team] - wounds)
        elif tile.wounds + wounds > toughness(tile, gifts[cell]):
            fates[cell] = Fate.WOUNDS
        else:
            board[cell] = tile.harmed(wounds, 0)
    if 0 in health:
        _fell_banners(state, fates)
    emit_view(state)
    if fates:
        remove_and_refresh(state, fates)
    if step.envenomed:
        step.envenomed = tuple(sorted([cell for cell in step.envenomed if board[cell] is not None]))


def _spare_one_team(state: State, totals: dict[Cell, int]) -> None:
    """In Brawl, if a step would fell both teams, the one that it takes less far below 0 keeps 1 health."""
    banners = [(cell, tile.team) for cell in sorted(totals) if (tile := state.tile_at(cell)).kind.is_banner]
    left = state.health[:]
    for cell, team in banners:
        left[team] -= totals[cell] - (1 if state.tile_at(cell).entrenched else 0)
    if max(left) > 0 or left[0] == left[1]:
        return
    spared = left.index(max(left))
    excess = 1 - left[spared]
    for cell, team in banners:
        if team == spared:
            less = min(excess, totals[cell] - (1 if state.tile_at(cell).entrenched else 0))
            totals[cell] -= less
            excess -= less


def _fell_banners(state: State, fates: dict[Cell, Fate]) -> None:
    """Add the Banners of a team without health to the dead. Each takes its Monolith, and all the tiles in it."""
    for cell, tile in enumerate(state.board):
        if tile is None or not tile.kind.is_banner or state.health[tile.team]:
            continue
        fates[cell] = Fate.WOUNDS
        if state.monoliths and not state.format_1_moves_left:
            for standing in remove_monolith(state, tile.seat):
                fates.setdefault(standing, Fate.MONOLITH_FELL)


def _poison_or_ask(state: State, step: AttackStep) -> bool:
    for team in (0, 1):
        targets = [cell for cell in step.envenomed if state.tile_at(cell).team != team]
        left = POISON_MARKERS - poison_on(state, 1 - team) if targets else 0
        if left >= len(targets):
            for cell in targets:
                poison(state, step, cell)
        elif left > 0:
            seat = next(seat for seat in state.options.seats[team::2] if state.options.factions[seat].has_venom)
            state.decision = Decision(seat, tuple(Move(Verb.POISON, cells=(cell,)) for cell in sorted(set(targets))))
            return True
    return False
