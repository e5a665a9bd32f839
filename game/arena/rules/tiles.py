"""What is printed on a tile (its kind), and a tile in play."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from enum import Enum
from functools import cache
from typing import NamedTuple, TypeAlias, cast

from game.arena.rules.hexes import CELLS, DIRECTIONS, LINES, Cell, Direction, opposite
from game.core.rules import Seat, Team

Edges: TypeAlias = tuple[int, ...]
"""How many symbols each of the six edges shows, clockwise from the front."""
BLANK: Edges = (0,) * 6


class FastHashEnum(Enum):
    """An Enum hashes its name in Python, which a search that looks words up millions of times cannot afford."""

    __hash__ = object.__hash__


class Category(FastHashEnum):
    """The four sorts of tile."""

    BANNER = "banner"
    CHAMPION = "champion"
    RUNE = "rune"
    ORDER = "order"


class Feature(FastHashEnum):
    """The printed Features. Toughness is a number, so it has a field of its own."""

    MANEUVER = "maneuver"
    TELEPORT = "teleport"
    ROTATION = "rotation"
    CAVALRY = "cavalry"
    VENOM = "venom"
    TRANSFORMATION = "transformation"
    BOUNDLESS = "boundless"


class OrderEffect(FastHashEnum):
    """What an Order can do."""

    BATTLE = "battle"
    CHARGE = "charge"
    MOVE = "move"
    FALSE_ORDER = "false-order"
    PUSH = "push"
    ROTATION = "rotation"
    NET = "net"
    ENTRENCHMENT = "entrenchment"
    PRECISE_SHOT = "precise-shot"
    FIRE_CONCOCTION = "fire-concoction"


@dataclass(frozen=True, slots=True, eq=False)
class Gift:
    """What a Rune or a Banner gives to the tiles it reaches, or the sum of what one tile receives."""

    melee: int = 0
    ranged: int = 0
    initiative: int = 0
    toughness: int = 0
    double_attack: int = 0
    venom: int = 0
    penetration: int = 0
    regeneration: int = 0
    maneuver: int = 0
    teleport: int = 0
    charge: int = 0
    disarmament: int = 0
    """A gift with Disarmament goes to enemies; every other goes to friends."""

    def __reduce__(self) -> str | tuple[object, ...]:
        return "NO_GIFT" if self is NO_GIFT else (_interned, (Gift, *_arguments(self)))


NO_GIFT = Gift()
GIFT_PARTS = tuple(part.name for part in fields(Gift))


@cache
def sum_gifts(a: Gift, b: Gift) -> Gift:
    """Equal sums are one object, or each new order of adding would grow the caches that have gifts as keys."""
    return cast(Gift, _interned(Gift, *(getattr(a, part) + getattr(b, part) for part in GIFT_PARTS)))


class Shot(NamedTuple):
    """One ranged attack of a tile, along a line of cells."""

    line: tuple[Cell, ...]
    strength: int
    arrives: Direction
    """The side of a target that the shot meets."""


@dataclass(frozen=True, slots=True)
class Reach:
    """The cells that a kind's edges point at, from one cell with one facing."""

    blows: tuple[tuple[Cell, int], ...]
    shots: tuple[Shot, ...]
    nets: tuple[Cell, ...]
    bolts: tuple[Cell, ...]
    links: tuple[Cell, ...]


@dataclass(frozen=True, slots=True, eq=False)
class TileKind:
    """What is printed on a tile. All copies of the tile share it."""

    faction: str
    id: str
    name: str
    category: Category
    copies: int = 1
    initiatives: tuple[int, ...] = ()
    """Highest first."""
    melee: Edges = BLANK
    ranged: Edges = BLANK
    armor: Edges = BLANK
    nets: Edges = BLANK
    bolts: Edges = BLANK
    links: Edges = BLANK
    assassination: int = 0
    """The strength of a melee attack on any one enemy tile."""
    toughness: int = 0
    features: tuple[Feature, ...] = ()
    gift: Gift | None = None
    effects: tuple[OrderEffect, ...] = ()

    # Worked out once, because a search reads them millions of times.
    is_banner: bool = field(init=False, repr=False)
    is_order: bool = field(init=False, repr=False)
    has_aura: bool = field(init=False, repr=False)
    """Whether it nets or gives."""
    has_bolts: bool = field(init=False, repr=False)
    venomous: bool = field(init=False, repr=False)
    distinct_facings: int = field(init=False, repr=False)
    """How many facings show different edges: facing f looks like f % distinct_facings."""
    reach: tuple[tuple[Reach, ...], ...] = field(init=False, repr=False)
    """By facing and cell."""

    def __post_init__(self) -> None:
        pointing = (self.melee, self.ranged, self.nets, self.bolts, self.links)
        if Feature.BOUNDLESS in self.features:
            reach = tuple(tuple(_boundless(cell, r) for cell, r in enumerate(row)) for row in _reach(*pointing))
        else:
            reach = _reach(*pointing)
        edges = (*pointing, self.armor)
        distinct_facings = next(n for n in (1, 2, 3, 6) if all(side[n:] + side[:n] == side for side in edges))
        object.__setattr__(self, "is_banner", self.category is Category.BANNER)
        object.__setattr__(self, "is_order", self.category is Category.ORDER)
        object.__setattr__(self, "has_aura", self.gift is not None or any(self.nets))
        object.__setattr__(self, "has_bolts", any(self.bolts))
        object.__setattr__(self, "venomous", Feature.VENOM in self.features)
        object.__setattr__(self, "distinct_facings", distinct_facings)
        object.__setattr__(self, "reach", reach)

    def __repr__(self) -> str:
        return f"<{self.faction} {self.id}>"

    def __reduce__(self) -> str | tuple[object, ...]:
        """Without its tables, which are quicker to work out than to send."""
        return "FACE_DOWN" if self is FACE_DOWN else (_interned, (TileKind, *_arguments(self)))


def _arguments(value: Gift | TileKind) -> tuple[object, ...]:
    return tuple(getattr(value, part.name) for part in fields(value) if part.init)


@cache
def _interned(make: Callable[..., object], *arguments: object) -> object:
    """These are compared by identity, so whatever is unpickled twice must come out as one object."""
    return make(*arguments)


@cache
def _reach(melee: Edges, ranged: Edges, nets: Edges, bolts: Edges, links: Edges) -> tuple[tuple[Reach, ...], ...]:
    def at(cell: Cell, facing: Direction) -> Reach:
        turned = ((edge, (facing + edge) % 6) for edge in DIRECTIONS)
        lines = [(edge, way, LINES[cell][way]) for edge, way in turned if LINES[cell][way]]
        return Reach(
            tuple((line[0], melee[edge]) for edge, _, line in lines if melee[edge]),
            tuple(Shot(line, ranged[edge], opposite(way)) for edge, way, line in lines if ranged[edge]),
            *(tuple(line[0] for edge, _, line in lines if side[edge]) for side in (nets, bolts, links)),
        )

    return tuple(tuple(at(cell, facing) for cell in CELLS) for facing in DIRECTIONS)


def _boundless(cell: Cell, reach: Reach) -> Reach:
    return replace(reach, links=tuple(other for other in CELLS if other != cell))


FACE_DOWN = TileKind("", "face-down", "", Category.CHAMPION)
"""Stands in for a secret tile in a view. It does nothing, so the rules run on a view too."""


@dataclass(frozen=True, slots=True, eq=False)
class Faction:
    """One player's 35 tiles."""

    id: str
    name: str
    short_name: str
    kinds: dict[str, TileKind]
    """By id, in the order of the faction's file."""

    def __reduce__(self) -> tuple[object, ...]:
        return _interned, (_faction, self.id, self.name, self.short_name, *self.kinds.values())

    @property
    def banner(self) -> TileKind:
        return next(kind for kind in self.kinds.values() if kind.is_banner)

    @property
    def stack(self) -> tuple[TileKind, ...]:
        """Every tile but the Banner, unshuffled."""
        return tuple(kind for kind in self.kinds.values() if not kind.is_banner for _ in range(kind.copies))

    @property
    def has_venom(self) -> bool:
        return any(kind.venomous or (kind.gift and kind.gift.venom) for kind in self.kinds.values())


def _faction(key: str, name: str, short_name: str, *kinds: TileKind) -> Faction:
    return Faction(key, name, short_name, {kind.id: kind for kind in kinds})


@dataclass(slots=True, unsafe_hash=True)
class Tile:
    """A Banner, Champion or Rune on the board or in a Monolith.

    Copies of a state share it, so it must never be changed. It is not frozen only because that is slow to make.
    """

    id: int
    seat: Seat
    team: Team
    kind: TileKind
    facing: Direction = 0
    wounds: int = 0
    poison: int = 0
    net: bool = False
    """The Net Order's marker."""
    entrenched: bool = False
    secret: bool = False
    """Hidden at set-up, and not on the board since."""

    def turned(self, facing: Direction) -> "Tile":
        # Hot path, like `harmed`: `dataclasses.replace` takes several times as long.
        return Tile(
            self.id, self.seat, self.team, self.kind, facing, self.wounds, self.poison, self.net, self.entrenched
        )

    def harmed(self, wounds: int, poison: int) -> "Tile":
        wounds = self.wounds + wounds
        poison = self.poison + poison
        return Tile(self.id, self.seat, self.team, self.kind, self.facing, wounds, poison, self.net, self.entrenched)


def team_of(seat: Seat) -> Team:
    return seat % 2
