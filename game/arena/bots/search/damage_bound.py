"""The most that one Battle could take from a team, found without fighting it. It spares a search most Battles."""

from functools import lru_cache

from game.arena.rules.board import empty_cells
from game.arena.rules.hexes import Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import OrderEffect, TileKind
from game.arena.rules.twists import most_pressure
from game.core.rules import Team

UNBOUNDED = 1000


@lru_cache(maxsize=16384)
def aim_at(kind: TileKind, facing: int, cell: Cell, cells: tuple[Cell, ...]) -> tuple[int, int, int]:
    """A tile's wounds to some cells in one attack, were nothing in the way, and its blows and shots at them."""
    if kind.is_banner:
        return 0, 0, 0
    reach = kind.reach[facing][cell]
    blows = [strength for target, strength in reach.blows if target in cells]
    blows += [kind.assassination] if kind.assassination else []
    shots = [shot.strength for shot in reach.shots for target in shot.line if target in cells]
    return sum(blows) + sum(shots), len(blows), len(shots)


def banners_of(state: State, team: Team) -> tuple[Cell, ...]:
    return tuple([cell for cell, tile in enumerate(state.board) if tile and tile.kind.is_banner and tile.team == team])


def damage_bound(state: State, victims: Team) -> int:
    """The damage as if nothing died, was netted or stood in the way. A full board fights again and again."""
    if all(state.board):
        return UNBOUNDED
    banners = banners_of(state, victims)
    own = [(cell, tile) for cell, tile in enumerate(state.board) if tile is not None and tile.team != victims]
    total = sum([state.tile_at(cell).poison for cell in banners]) + most_pressure(state, victims)
    for cell, tile in own:
        wounds, blows, shots = aim_at(tile.kind, tile.facing, cell, banners)
        if wounds:
            attacks = len(tile.kind.initiatives)
            for source, giver in own:
                if (gift := giver.kind.gift) and cell in giver.kind.reach[giver.facing][source].links:
                    wounds += blows * gift.melee + shots * gift.ranged
                    attacks += gift.double_attack
            total += wounds * attacks
    return total


def may_raise_the_bound(state: State, move: Move, banners: tuple[Cell, ...]) -> bool:
    """Whether an action could add to the bound for these Banners, or wounds them by itself."""
    if move.verb is Verb.UNFOLD or move.ends_turn or move.effect in (OrderEffect.PUSH, OrderEffect.FALSE_ORDER):
        return True
    if move.facing is None:
        return False
    kind = move.kinds[0] if move.verb is Verb.PLACE else state.tile_at(move.cells[0]).kind
    if aim_at(kind, move.facing, move.cells[-1], banners)[0]:
        return True
    boosts = kind.gift is not None and kind.gift.melee + kind.gift.ranged + kind.gift.double_attack > 0
    return boosts or (move.verb is Verb.PLACE and empty_cells(state) == 1)
