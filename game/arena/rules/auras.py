"""What tiles do to one another all the time: nets, Runes and Banner gifts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypeAlias

from game.arena.rules.hexes import CELLS, Cell, Direction, neighbour
from game.arena.rules.tiles import NO_GIFT, Feature, Gift, Tile, TileKind, sum_gifts

Board: TypeAlias = Sequence[Tile | None]


@dataclass(slots=True)
class Auras:
    """The nets and gifts that act on the tiles of one board."""

    netted: frozenset[Cell]
    gifts: Sequence[Gift]
    """By cell: the sum of all that the tile there receives."""


_NOBODY: frozenset[Cell] = frozenset()
NO_AURAS = Auras(_NOBODY, (NO_GIFT,) * len(CELLS))


def auras_of(board: Board) -> Auras:
    marked: list[Cell] = []
    nets: list[tuple[Cell, Cell]] = []
    givers: list[tuple[Cell, Tile, Gift]] = []
    for cell, tile in enumerate(board):
        if tile is None:
            continue
        if tile.net:
            marked.append(cell)
        if not (kind := tile.kind).has_aura:
            continue
        if kind.gift is not None:
            givers.append((cell, tile, kind.gift))
        for target in kind.reach[tile.facing][cell].nets:
            other = board[target]
            if other is not None and other.team != tile.team:
                nets.append((cell, target))
    netted = _netted(marked, nets) if marked or nets else _NOBODY

    gifts = [NO_GIFT] * len(board)
    for cell, tile, gift in givers:
        if cell in netted:
            continue
        team = 1 - tile.team if gift.disarmament else tile.team
        for target in tile.kind.reach[tile.facing][cell].links:
            other = board[target]
            if other is not None and other.team == team:
                gifts[target] = gift if gifts[target] is NO_GIFT else sum_gifts(gifts[target], gift)
    return Auras(netted, gifts)


def givers_of(board: Board, auras: Auras, cell: Cell) -> list[tuple[Cell, Gift]]:
    """The free Runes and Banners that reach the tile in a cell, each with its gift."""
    tile = board[cell]
    if tile is None or auras.gifts[cell] is NO_GIFT:
        return []
    return [
        (source, gift)
        for source, giver in enumerate(board)
        if giver is not None
        and (gift := giver.kind.gift) is not None
        and source not in auras.netted
        and (giver.team != tile.team) == bool(gift.disarmament)
        and cell in giver.kind.reach[giver.facing][source].links
    ]


def link_is_live(board: Board, auras: Auras, cell: Cell, way: Direction) -> bool:
    """Whether the tile in a cell gives something to its neighbour in a direction."""
    other = neighbour(cell, way)
    return other is not None and any(source == cell for source, _ in givers_of(board, auras, other))


def reachable(start: Cell, links: Sequence[tuple[Cell, Cell]]) -> set[Cell]:
    """The cells that one or more links lead to."""
    found: set[Cell] = set()
    frontier = {start}
    while frontier:
        frontier = {to for source, to in links if source in frontier} - found
        found |= frontier
    return found


def _netted(marked: list[Cell], nets: list[tuple[Cell, Cell]]) -> frozenset[Cell]:
    netted = set(marked)
    if len(nets) == 1 and not marked:
        return frozenset(nets[0][1:])
    while nets := [(source, target) for source, target in nets if source not in netted and target not in netted]:
        threatened = {target for _, target in nets}
        caught = [target for source, target in nets if source not in threatened]
        if caught:
            netted.update(caught)
        else:
            nets = _without_closed_loops(nets)
    return frozenset(netted)


def _without_closed_loops(nets: list[tuple[Cell, Cell]]) -> list[tuple[Cell, Cell]]:
    """Cancel the nets of each loop that no net from outside may still reach."""
    holds = {source: reachable(source, nets) for source, _ in nets}
    closed = {cell for cell in holds if all(other in holds[cell] for other in holds if cell in holds[other])}
    return [(source, target) for source, target in nets if target not in closed]


@lru_cache(maxsize=512)
def useful_part(kind: TileKind, gift: Gift) -> Gift:
    """A gift without the parts that can do nothing for this kind."""
    attacks = bool(kind.initiatives)
    shoots = any(kind.ranged)
    uses = {
        "toughness": not kind.is_banner,
        "charge": Feature.CAVALRY in kind.features,
        "melee": any(kind.melee) or kind.assassination,
        **dict.fromkeys(("ranged", "penetration"), shoots),
        **dict.fromkeys(("initiative", "double_attack", "venom"), attacks),
    }
    idle = {part: 0 for part, is_used in uses.items() if getattr(gift, part) and not is_used}
    return replace(gift, **idle) if idle else gift
