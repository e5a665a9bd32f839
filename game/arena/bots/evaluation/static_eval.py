"""What a position is worth as it stands: health, tiles and their places. No Battle is fought here."""

from collections.abc import Iterable
from functools import cache, lru_cache

from game.arena.bots.evaluation.weights import Weights
from game.arena.rules.hexes import LINES, NEIGHBOURS, Cell
from game.arena.rules.state import State
from game.arena.rules.tiles import FACE_DOWN, NO_GIFT, Category, Feature, TileKind
from game.core.rules import Team

_MOST_HEALTH = 99
_MOBILE = (Feature.MANEUVER, Feature.TELEPORT, Feature.ROTATION)


def cell_mask(cells: Iterable[Cell]) -> int:
    """A set of cells as bits, since counting them is then one operation."""
    return sum(1 << cell for cell in set(cells))


AROUND = tuple(map(cell_mask, NEIGHBOURS))


@lru_cache(maxsize=1024)
def pointed_at(kind: TileKind) -> tuple[tuple[int, ...], ...]:
    """By facing and cell, the cells that a kind's edges could act on."""
    return tuple(
        tuple(
            cell_mask(
                [*(cell for cell, _ in r.blows), *(c for s in r.shots for c in s.line), *r.nets, *r.bolts, *r.links]
            )
            for r in row
        )
        for row in kind.reach
    )


def worth_of(kind: TileKind, w: Weights) -> float:
    if kind is FACE_DOWN:
        return w.unknown
    attacks = len(kind.initiatives)
    gift = kind.gift or NO_GIFT
    return (
        (w.rune if kind.category is Category.RUNE else w.champion)
        + attacks * (w.melee * max(kind.melee) + w.ranged * max(kind.ranged) + w.assassination * kind.assassination)
        + w.edges * (12 - kind.melee.count(0) - kind.ranged.count(0))
        + w.initiative * max(kind.initiatives, default=0)
        + w.nets * sum(kind.nets)
        + w.bolts * sum(kind.bolts)
        + w.toughness * kind.toughness
        + w.armor * sum(kind.armor)
        + (w.mobile if any(feature in _MOBILE for feature in kind.features) else 0)
        + (w.venom if kind.venomous else 0)
        + w.links * sum(kind.links)
        + w.regeneration * gift.regeneration
        + w.boost * (gift.melee + gift.ranged + gift.initiative + gift.double_attack)
    )


class StaticEval:
    """Values a position without fighting its Battle, for a game with so many rounds to go."""

    def __init__(self, weights: Weights, rounds: float) -> None:
        w = self.weights = weights
        self.lateness = 1 / (1 + rounds)
        self.lasting = rounds / (rounds + abs(w.lasting) + 0.01)
        point = w.health + w.late_health * self.lateness
        self.health = [
            point * h - w.low_health / (h + 2) - (w.fallen if h == 0 else 0) for h in range(_MOST_HEALTH + 1)
        ]
        self._worths: dict[TileKind, float] = {}

    def worth(self, kind: TileKind) -> float:
        if kind not in self._worths:
            self._worths[kind] = worth_of(kind, self.weights)
        return self._worths[kind]

    def standing(self, state: State, team: Team) -> float:
        """The position's value for a team. Hot path: a search calls this for nearly every position."""
        w = self.weights
        board = state.board
        worths = self._worths
        netted = state.auras.netted
        gifts = state.auras.gifts
        tiles = []
        empty = 0
        for cell, tile in enumerate(board):
            if tile is None:
                empty |= 1 << cell
            else:
                tiles.append((cell, tile))
        pieces = banners = 0.0
        for cell, tile in tiles:
            kind = tile.kind
            own = tile.team == team
            sides = (empty & AROUND[cell]).bit_count()
            if kind.is_banner:
                lines = _open_lines(state, cell, tile.team)
                if own:
                    banners -= w.own_sides * sides + w.own_lines * lines
                else:
                    banners += w.foe_sides * sides + w.foe_lines * lines
                value = -w.banner_poison * tile.poison - (w.banner_netted if cell in netted else 0)
            else:
                share = 1 - (w.own_exposure if own else w.foe_exposure) * sides
                if tile.wounds or tile.poison or netted:
                    share -= (
                        w.wounded * tile.wounds
                        + (w.poisoned if tile.poison > 0 else 0)
                        + (w.netted if cell in netted else 0)
                    )
                value = share * (worths[kind] if kind in worths else self.worth(kind))
                room = (empty & pointed_at(kind)[tile.facing][cell]).bit_count()
                value += room * (w.aim if kind.gift is None else w.link_room)
                if gifts[cell] is not NO_GIFT:
                    value += -w.netted * value if gifts[cell].disarmament else w.gifted
            if tile.entrenched:
                value += w.entrenched
            pieces += value if own else -value
        for monolith in state.monoliths:
            for tile in monolith.hidden:
                if tile is not None:
                    pieces += (w.hidden if tile.team == team else -w.hidden) * self.worth(tile.kind)
        return self.health[state.health[team]] - self.health[state.health[1 - team]] + banners + pieces * self.lasting


def _open_lines(state: State, cell: Cell, team: Team) -> int:
    board = state.board
    count = 0
    for line in _long_lines(cell):
        for other in line:
            if (tile := board[other]) is None:
                count += 1
            elif tile.team == team:
                break
    return count


@cache
def _long_lines(cell: Cell) -> tuple[tuple[Cell, ...], ...]:
    return tuple(line for line in LINES[cell] if len(line) > 1)
