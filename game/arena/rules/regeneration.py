"""Which Runes of Regeneration may answer which hits."""

from game.arena.rules.auras import reachable
from game.arena.rules.board import toughness
from game.arena.rules.events import Regenerated
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import AttackStep, Decision, State
from game.core.rules import Seat


def able_runes(state: State, step: AttackStep) -> tuple[Cell, ...]:
    """The free, unspent Runes of Regeneration that the step's remaining hits would not destroy."""
    netted = state.auras.netted
    gifts = state.auras.gifts
    able = []
    for cell, tile in enumerate(state.board):
        if tile is None or tile.kind.gift is None or not tile.kind.gift.regeneration:
            continue
        if cell in step.spent or (tile.kind.is_banner and not state.format_1_moves_left):
            continue
        wounds = tile.wounds + sum([wounds for (target, _), wounds in step.hits.items() if target == cell])
        if cell not in netted and cell not in step.bolted and wounds <= toughness(tile, gifts[cell]):
            able.append(cell)
    return tuple(able)


def ask_regeneration(state: State, step: AttackStep) -> bool:
    """Give the lowest seat that can regenerate its choice. False if no hit can be answered."""
    links = []
    for cell in step.able_runes:
        rune = state.tile_at(cell)
        for target in rune.kind.reach[rune.facing][cell].links:
            other = state.board[target]
            if other is not None and other.team == rune.team:
                links.append((cell, target))
    options: dict[Seat, list[tuple[Cell, ...]]] = {}
    linked = {target for target, _ in step.hits if state.auras.gifts[target].regeneration}
    answering = {target: _answering(target, step.able_runes, links) for target in linked}
    for target, source in step.hits:
        for cell in answering.get(target, ()):
            options.setdefault(state.tile_at(cell).seat, []).append((cell, target, source))
    if options:
        seat = min(options)
        state.decision = Decision(seat, tuple([Move(Verb.REGENERATE, (), cells) for cells in sorted(options[seat])]))
    return bool(options)


def regenerate(state: State, step: AttackStep, rune: Cell, target: Cell, source: Cell) -> None:
    step.hits = {hit: wounds for hit, wounds in step.hits.items() if hit != (target, source) and hit[0] != rune}
    step.spent += (rune,)
    if state.format_1_moves_left:
        step.able_runes = tuple(cell for cell in step.able_runes if cell != rune)
    else:
        step.able_runes = able_runes(state, step)
    state.emit(Regenerated, rune, target, source)


def _answering(target: Cell, able: tuple[Cell, ...], links: list[tuple[Cell, Cell]]) -> list[Cell]:
    """The far ends of the chains of Runes that lead to a tile."""
    if len(able) == 1:
        return [rune for rune, to in links if to == target]
    chains = [(rune, to) for rune, to in links if rune != target and (to == target or to in able)]
    reach = {rune: cells for rune, _ in chains if target in (cells := reachable(rune, chains))}
    return [rune for rune in reach if all(other in reach[rune] for other in reach if rune in reach[other])]
