"""How a tile is to look, and where its attacks and badges then lie.

Size follows rank: whose the tile is, where it strikes, when, how much it can take, and what it is.
The body says the first. The six sides are for attacks, and the six corners for badges.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from pygame import Vector2

from game.arena.art.arena import bearing
from game.arena.rules.hexes import DIRECTIONS, Direction
from game.arena.rules.tiles import NO_GIFT, Gift, TileKind
from game.core.rules import Seat

Corner: TypeAlias = tuple[float, float]
Markers: TypeAlias = tuple[tuple[str, int], ...]
"""Each marker's name and count."""

BATTLE_START = "battle-start"
INITIATIVE = "initiative"
BADGE_RADIUS = 19
MOST_BLADES = 3

_TOP = (0, -75)
_UPPER_RIGHT = (65, -37.5)
_UPPER_LEFT = (-65, -37.5)
_BOTTOM = (0, 75)
_LOWER_LEFT = (-65, 37.5)
FORECAST_CORNER = (65, 37.5)
"""On the board it stays free for the forecast's skull."""
_FOR_PHASES = (_TOP, _UPPER_RIGHT, _UPPER_LEFT, _BOTTOM, _LOWER_LEFT)
_FOR_FEATURES = (_BOTTOM, _UPPER_RIGHT, _UPPER_LEFT, _LOWER_LEFT, _TOP, FORECAST_CORNER)
_FOR_MARKERS = (_LOWER_LEFT, _UPPER_LEFT, _BOTTOM, _UPPER_RIGHT, _TOP)
_MARKERS_BY_RANK = ("poison", "entrenched", "wound", "net", "disarmed")
_GIVEN_FEATURES = ("venom", "maneuver", "teleport", "regeneration", "penetration")


@dataclass(frozen=True)
class TileLook:
    """All that decides a tile's picture."""

    kind: TileKind
    facing: Direction = 1
    on_board: bool = False
    seat: Seat | None = None
    """Its owner, whose colour its body has. A tile that is nobody's has its faction's."""
    gift: Gift = NO_GIFT
    """What the tile receives now."""
    extra_phases: tuple[int, ...] = ()
    """The phases that Double Attack adds, shown as they are."""
    netted: bool = False
    ghost: str | None = None
    """The colour of its glow."""
    dim: bool = False
    wounds: int = 0
    """The heart then counts the Wounds that it can still take."""
    idle_links: frozenset[Direction] = frozenset()
    markers: Markers = ()
    in_detail: bool = True
    """Whether it shows its Features. On the board, only the tile under a cursor does."""


class Attack(NamedTuple):
    """What a tile points across one side."""

    symbol: str
    strength: int = 1
    given: int = 0
    """How much of the strength is a gift."""


class Badge(NamedTuple):
    """A sign in a corner of a tile: an Initiative, a Feature or a marker."""

    name: str
    number: int | None = None
    given: bool = False


def attacks_on(look: TileLook, direction: Direction) -> tuple[Attack, ...]:
    kind = look.kind
    gift = look.gift
    edge = (direction - look.facing) % 6
    sorts = (
        ("net-edge", kind.nets[edge], 0),
        ("bolt", kind.bolts[edge], 0),
        ("ranged", kind.ranged[edge], gift.ranged),
        ("melee", kind.melee[edge], gift.melee),
    )
    return tuple(Attack(symbol, printed + given, given) for symbol, printed, given in sorts if printed)


@lru_cache(maxsize=512)
def badges(look: TileLook) -> dict[Corner, Badge]:
    """The badges by their corners, on a tile that is not squashed. Any that find no corner are left to the card."""
    placed: dict[Corner, Badge] = {}
    for badge, corners in _badges_by_rank(look):
        free = (one for one in corners if one not in placed and not (look.on_board and one == FORECAST_CORNER))
        if corner := next(free, None):
            placed[corner] = badge
    return placed


def _badges_by_rank(look: TileLook) -> Iterator[tuple[Badge, tuple[Corner, ...]]]:
    kind = look.kind
    gift = look.gift
    yield from ((badge, _clear_first(look, _FOR_PHASES)) for badge in _phases(look))
    if kind.assassination:
        yield (
            _counted("assassin", kind.assassination + gift.melee, given=gift.melee > 0),
            _clear_first(look, _FOR_FEATURES),
        )
    if (left := kind.toughness + gift.toughness - look.wounds) > 0:
        yield _counted("toughness", left, given=gift.toughness > 0), _clear_first(look, _FOR_FEATURES)
    for name, count in sorted(look.markers, key=lambda marker: _MARKERS_BY_RANK.index(marker[0])):
        yield _counted(name, count), _clear_first(look, _FOR_MARKERS)
    if look.in_detail:
        printed = [feature.value for feature in kind.features]
        given = [name for name in _GIVEN_FEATURES if getattr(gift, name) and name not in printed]
        yield from ((Badge(name, given=name in given), _FOR_FEATURES) for name in printed + given)


def _clear_first(look: TileLook, corners: tuple[Corner, ...]) -> tuple[Corner, ...]:
    """Put first the corners that lie beside the fewest attacks, where a number cannot be taken for one."""
    armed = [Vector2(1, 0).rotate(bearing(way)) for way in DIRECTIONS if attacks_on(look, way)]
    return tuple(sorted(corners, key=lambda corner: sum(way.dot(corner) > 1 for way in armed)))


def _phases(look: TileLook) -> list[Badge]:
    kind = look.kind
    boost = look.gift.initiative
    # Every Banner strikes last, so only another value says anything.
    printed = () if kind.is_banner and kind.initiatives == (0,) and not boost else kind.initiatives
    return [
        *([Badge(BATTLE_START)] if kind.has_bolts else []),
        *(Badge(INITIATIVE, value + boost, boost > 0) for value in printed),
        *(Badge(INITIATIVE, value, True) for value in look.extra_phases),
    ]


def _counted(name: str, count: int, *, given: bool = False) -> Badge:
    return Badge(name, count if count > 1 else None, given)
