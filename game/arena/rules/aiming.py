"""How well a tile points at enemies, without fighting a Battle. Brawl's aim assist and its bots go by it."""

from game.arena.rules.auras import Board, useful_part
from game.arena.rules.hexes import DIRECTIONS, LINES, Cell, Direction, distance
from game.arena.rules.tiles import Tile, TileKind
from game.core.rules import Team

_AT_A_BANNER = 1.5
_AT_A_TILE = 1.0
_A_GIFT = 0.7


def aim_score(board: Board, team: Team, kind: TileKind, cell: Cell, facing: Direction) -> float:
    """Count what a tile would strike, net or serve. Hot path: a bot asks this of every cell and facing."""
    reach = kind.reach[facing][cell]
    score = 0.0
    for target, strength in reach.blows:
        if (other := board[target]) is not None and other.team != team:
            score += _hit(other, strength)
    for line, strength, _side in reach.shots:
        for target in line:
            if (other := board[target]) is not None and other.team != team:
                score += _hit(other, strength)
                break
    score *= len(kind.initiatives)
    for target in reach.nets:
        if (other := board[target]) is not None and other.team != team:
            score += _AT_A_TILE
    for target in reach.bolts:
        if (other := board[target]) is not None and other.team != team and not other.kind.is_banner:
            score += _AT_A_TILE
    if (gift := kind.gift) is not None:
        served = 1 - team if gift.disarmament else team
        for target in reach.links:
            if (other := board[target]) is not None and other.team == served:
                score += _A_GIFT if useful_part(other.kind, gift) is gift else _A_GIFT / 2
    return score


def _hit(victim: Tile, strength: int) -> float:
    return _AT_A_BANNER * strength if victim.kind.is_banner else _AT_A_TILE + 0.1 * strength


def victims(board: Board, team: Team, kind: TileKind, cell: Cell, facing: Direction) -> list[Tile]:
    """List the enemies that a tile's blades and shots point at."""
    reach = kind.reach[facing][cell]
    lines = [*((target,) for target, _strength in reach.blows), *(line for line, _strength, _side in reach.shots)]
    enemies = ([tile for target in line if (tile := board[target]) and tile.team != team] for line in lines)
    return [found[0] for found in enemies if found]


def best_facing(board: Board, team: Team, kind: TileKind, cell: Cell, facing: Direction = 0) -> Direction:
    """Find the facing that points at the most. Among equals, the given one stays."""
    return max(((facing + step) % 6 for step in DIRECTIONS), key=lambda way: aim_score(board, team, kind, cell, way))


def towards_a_banner(board: Board, team: Team, cell: Cell) -> Direction:
    """Find the facing that leads to the nearest enemy Banner."""
    banners = [at for at, tile in enumerate(board) if tile and tile.team != team and tile.kind.is_banner]
    ways = [way for way in DIRECTIONS if LINES[cell][way]]
    return min(ways, key=lambda way: min((distance(LINES[cell][way][0], at) for at in banners), default=0))


def assisted_facing(board: Board, team: Team, kind: TileKind, cell: Cell) -> Direction:
    """Find the facing that Brawl's aim assist gives: towards what a tile can hit, or else towards the enemy."""
    return best_facing(board, team, kind, cell, towards_a_banner(board, team, cell))
