"""How a tile is to look, and which symbols and badges follow from that."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.arena.art.arena import bearing
from game.arena.rules.hexes import DIRECTIONS, Direction
from game.arena.rules.tiles import NO_GIFT, Gift, TileKind
from game.core.rules import Team

BATTLE_START = "battle-start"
INITIATIVE = "initiative"
STRENGTH = "strength"

_TOP = (0, -92)
_UPPER_RIGHT = (78, -49)
_LOWER_RIGHT = (78, 49)
_BOTTOM = (0, 90)
_GIVEN_FEATURES = ("venom", "maneuver", "teleport", "regeneration", "penetration")
_MOST_AT_THE_TOP = 3
_MOST_AT_THE_BOTTOM = 2
_SHRINK_BY_COUNT = {1: 1.0, 2: 0.84, 3: 0.7}
_BADGE_WIDTH = 42
_COUNT_DISTANCE = 29
_COUNT_SCALE = 1.5
_MOST_BLADES = 3


@dataclass(frozen=True)
class TileLook:
    """All that decides a tile's picture. It is the key of the sprite cache."""

    kind: TileKind
    facing: Direction = 1
    on_board: bool = False
    team: Team | None = None
    gift: Gift = NO_GIFT
    """What the tile receives now."""
    extra_phases: tuple[int, ...] = ()
    """The phases that Double Attack adds, shown as they are."""
    netted: bool = False
    ghost: str | None = None
    """A player's colour."""
    dim: bool = False
    wounds: int = 0
    """The heart then counts the Wounds that it can still take."""
    idle_links: frozenset[Direction] = frozenset()


class Symbol(NamedTuple):
    """A symbol on one edge of a tile."""

    name: str
    given: bool = False


class Badge(NamedTuple):
    """A round sign on a tile, for an Initiative or a Feature."""

    name: str
    number: int | None = None
    given: bool = False
    x: float = 0
    y: float = 0
    scale: float = 1

    @property
    def number_scale(self) -> float:
        return 1 if self.name in (INITIATIVE, STRENGTH) else _COUNT_SCALE

    @property
    def number_offset(self) -> tuple[float, float]:
        """A Feature's count lies towards the tile's middle, since the tiles in front reach over its corners."""
        distance = math.hypot(self.x, self.y)
        if self.name in (INITIATIVE, STRENGTH) or not distance:
            return 0, 0
        return -_COUNT_DISTANCE * self.x / distance, -_COUNT_DISTANCE * self.y / distance


def edge_symbols(look: TileLook, direction: Direction) -> list[Symbol]:
    """What stands side by side on the edge that points this way. Armor and links lie beneath the row."""
    kind = look.kind
    edge = (direction - look.facing) % 6
    row = [Symbol("net-edge")] * kind.nets[edge] + [Symbol("bolt")] * kind.bolts[edge]
    for name, printed, given in _attacks(look, direction):
        if printed + given > _MOST_BLADES:
            row.append(Symbol(name, True))
        else:
            row += [Symbol(name)] * printed + [Symbol(name, True)] * given
    return row


def badges(look: TileLook) -> list[Badge]:
    """Every upright badge, at its place on a tile that is not squashed. The lower left is for markers."""
    phases = _phases(look)
    corners = [_BOTTOM, _LOWER_RIGHT] if len(phases) > 1 else [_BOTTOM, _LOWER_RIGHT, _UPPER_RIGHT]
    team = [] if look.team is None else [Badge(("sun", "moon")[look.team], x=-77, y=-48, scale=0.95)]
    return [
        *_arranged(phases, [_TOP, _UPPER_RIGHT], _MOST_AT_THE_TOP),
        *_arranged(_features(look), corners, _MOST_AT_THE_BOTTOM),
        *team,
        *_strengths(look),
    ]


def _attacks(look: TileLook, direction: Direction) -> list[tuple[str, int, int]]:
    """Each attack's symbol, printed strength and given strength."""
    kind = look.kind
    gift = look.gift
    edge = (direction - look.facing) % 6
    sorts = (("ranged", kind.ranged[edge], gift.ranged), ("melee", kind.melee[edge], gift.melee))
    return [sort for sort in sorts if sort[1]]


def _strengths(look: TileLook) -> list[Badge]:
    """Nobody counts four thin blades from a sofa, so a greater strength is one blade and a number."""
    return [
        Badge(
            name=STRENGTH,
            number=printed + given,
            given=True,
            x=50 * math.cos(angle),
            y=50 * math.sin(angle),
            scale=1.15,
        )
        for direction in DIRECTIONS
        for angle in [math.radians(bearing(direction))]
        for _, printed, given in _attacks(look, direction)
        if printed + given > _MOST_BLADES
    ]


def _phases(look: TileLook) -> list[Badge]:
    boost = look.gift.initiative
    start = [Badge(BATTLE_START)] if any(look.kind.bolts) else []
    return [
        *start,
        *(Badge(INITIATIVE, value + boost, boost > 0) for value in look.kind.initiatives),
        *(Badge(INITIATIVE, value, True) for value in look.extra_phases),
    ]


def _features(look: TileLook) -> list[Badge]:
    kind = look.kind
    gift = look.gift
    printed = [feature.value for feature in kind.features]
    return [
        *(_counted("assassin", kind.assassination, gift.melee) if kind.assassination else []),
        *_counted("toughness", kind.toughness - min(look.wounds, kind.toughness + gift.toughness), gift.toughness),
        *map(Badge, printed),
        *(Badge(name, given=True) for name in _GIVEN_FEATURES if getattr(gift, name) and name not in printed),
    ]


def _counted(name: str, printed: int, given: int) -> list[Badge]:
    total = printed + given
    return [Badge(name, total if total > 1 else None, given > 0)] if total else []


def _arranged(items: list[Badge], corners: list[tuple[int, int]], most_in_first: int) -> list[Badge]:
    """One to a corner. When there are too many the first corner takes a row, and any beyond that are left out."""
    count = min(max(1, len(items) - len(corners) + 1), most_in_first)
    x, y = corners[0]
    scale = _SHRINK_BY_COUNT[count]
    row = [
        (x + (n - (count - 1) / 2) * _BADGE_WIDTH * scale, y * (1.06 if count > 1 else 1), scale) for n in range(count)
    ]
    places = [*row, *((*corner, 1.0) for corner in corners[1:])]
    return [item._replace(x=x, y=y, scale=scale) for item, (x, y, scale) in zip(items, places, strict=False)]
