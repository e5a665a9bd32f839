"""An upper bound on what the rest of a Battle can do, found without trying its choices.

Every tile is taken to make all its remaining attacks, with every gift that could reach it.
Nets, Armor, Regeneration and tiles in the way are left out, since they only lessen the harm.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.arena.rules.actions import apply_legal
from game.arena.rules.battle import can_harm
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Verb
from game.arena.rules.state import State, StepPart
from game.arena.rules.tiles import NO_GIFT, Gift, Reach, Tile, sum_gifts, team_of
from game.arena.rules.twists import most_pressure


class WorstCase(NamedTuple):
    """The most that the rest of a Battle can do."""

    dead: set[int]
    """The ids of the tiles that may die."""
    loss: tuple[int, ...]
    """By team, the most health that it may still lose."""


def worst_case(state: State) -> WorstCase:
    """The bound for a forecast's state, in which a decision is open."""
    if state.decision is not None and state.decision.options[0].verb is Verb.RETREAT:
        return _worst_of_retreats(state)
    tiles = {cell: tile for cell, tile in enumerate(state.board) if tile is not None}
    harm = _Harm(state, tiles)
    harm.add_open_step()
    if state.step is None or not state.step.ends_turn:
        if state.battle is None:
            harm.add_start_of_battle()
        harm.add_remaining_attacks()

    loss = tuple(
        min(health, harm.to_banners(team) + most_pressure(state, team)) for team, health in enumerate(state.health)
    )
    doomed = harm.removed | {cell for cell in tiles if harm.may_kill(cell)}
    for seat, monolith in enumerate(state.monoliths):
        if loss[team_of(seat)] >= state.health[team_of(seat)]:
            doomed.update(cell for cell in monolith.segments if cell in tiles)
    return WorstCase({tiles[cell].id for cell in doomed}, loss)


def _worst_of_retreats(state: State) -> WorstCase:
    """A retreat changes who stands where, so each of its few options is made first."""
    assert state.decision is not None
    dead: set[int] = set()
    loss = [0, 0]
    for option in state.decision.options:
        after = state.copy()
        apply_legal(after, option)
        rest = WorstCase(set(), (0, 0)) if after.decision is None else worst_case(after)
        dead |= rest.dead | (tile_ids(state) - tile_ids(after))
        for team in (0, 1):
            loss[team] = max(loss[team], state.health[team] - after.health[team] + rest.loss[team])
    return WorstCase(dead, tuple(loss))


def tile_ids(state: State) -> set[int]:
    """The ids of the tiles on the board and inside Monoliths."""
    hidden = state.hidden_tiles
    return {tile.id for tile in state.board + hidden if tile is not None}


class _Harm:
    """The most Wounds that each tile may still take."""

    def __init__(self, state: State, tiles: dict[Cell, Tile]) -> None:
        self._state = state
        self._tiles = tiles
        self._gifts = self._possible_gifts()
        self._wounds = Counter[Cell]()
        self._assassinations = Counter[int]()
        """By the victim's team: Wounds that may land on any one of its tiles."""
        self.removed: set[Cell] = set()
        """The tiles that may go without a Wound."""

    def to_banners(self, team: int) -> int:
        banners = [cell for cell, tile in self._tiles.items() if tile.kind.is_banner and tile.team == team]
        return self._assassinations[team] + sum(self._wounds[cell] for cell in banners)

    def may_kill(self, cell: Cell) -> bool:
        tile = self._tiles[cell]
        may_be_spent = tile.kind.gift is not None and tile.kind.gift.regeneration > 0
        wounds = tile.wounds + self._wounds[cell] + self._assassinations[tile.team]
        return may_be_spent or wounds > tile.kind.toughness + (1 if tile.entrenched else 0)

    def add_open_step(self) -> None:
        step = self._state.step
        if step is None or step.part is StepPart.POISONING:
            return
        for strike in step.strikes:
            self._wounds[strike.target] += strike.wounds
        for cell in step.assassins:
            self._add_assassination(cell, 1)
        self.removed.update(step.spent, step.bolted)

    def add_start_of_battle(self) -> None:
        for cell, tile in self._tiles.items():
            self._wounds[cell] += tile.poison
            for reach in self._reaches(cell):
                for target in reach.bolts:
                    if target in self._tiles and self._tiles[target].team != tile.team:
                        self.removed.update((cell, target))

    def add_remaining_attacks(self) -> None:
        spent = self._state.battle.spent if self._state.battle else set()
        for cell, tile in self._tiles.items():
            if not tile.kind.initiatives:
                continue
            printed = [initiative for initiative in tile.kind.initiatives if (cell, initiative) not in spent]
            attacks = len(printed) + self._gifts[cell].double_attack
            self._add_assassination(cell, attacks)
            hardest = Counter[Cell]()
            for reach in self._reaches(cell):
                hardest |= self._one_attack(cell, reach)
            for target, wounds in hardest.items():
                if target in self._tiles and can_harm(tile, self._tiles[target]):
                    self._wounds[target] += attacks * wounds

    def _one_attack(self, cell: Cell, reach: Reach) -> Counter[Cell]:
        gift = self._gifts[cell]
        wounds = Counter[Cell]()
        for target, strength in reach.blows:
            wounds[target] += strength + gift.melee
        for shot in reach.shots:
            for target in shot.line:
                wounds[target] += shot.strength + gift.ranged
        return wounds

    def _add_assassination(self, cell: Cell, attacks: int) -> None:
        tile = self._tiles[cell]
        if tile.kind.assassination:
            self._assassinations[1 - tile.team] += attacks * (tile.kind.assassination + self._gifts[cell].melee)

    def _reaches(self, cell: Cell) -> Iterator[Reach]:
        """A tile that waits to be faced may point any way."""
        tile = self._tiles[cell]
        facings = range(tile.kind.distinct_facings) if cell in self._state.unfaced else (tile.facing,)
        return (tile.kind.reach[facing][cell] for facing in facings)

    def _possible_gifts(self) -> dict[Cell, Gift]:
        gifts = dict.fromkeys(self._tiles, NO_GIFT)
        for cell, giver in self._tiles.items():
            gift = giver.kind.gift
            if gift is None:
                continue
            team = 1 - giver.team if gift.disarmament else giver.team
            for target in {target for reach in self._reaches(cell) for target in reach.links}:
                if target in self._tiles and self._tiles[target].team == team:
                    gifts[target] = sum_gifts(gifts[target], gift)
        return gifts
