"""The components of what is shown for a moment: attacks, popups, bursts and announcements."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector3

from game.arena.rules import hexes
from game.arena.rules.state import Strike
from game.arena.rules.tiles import TileKind
from game.core.rules import Team


@dataclass
class Lifetime:
    """Makes an entity fade, and has it deleted once it is this old."""

    seconds: float
    age: float = 0
    """Negative until it begins."""

    @property
    def share(self) -> float:
        return min(1, self.age / self.seconds)


@dataclass
class AttackArrow:
    """An attack. It stays for as long as its step."""

    strike: Strike
    age: float = 0


class PopupKind(Enum):
    """What a popup shows."""

    WOUNDS = auto()
    WORD = auto()
    DEATH = auto()
    RING = auto()


@dataclass
class Popup:
    """A number, a word or a sign that appears over a cell for a moment."""

    kind: PopupKind
    cell: hexes.Cell
    text: str = ""
    colour: str = ""
    team: Team | None = None
    """If it is only for one team's viewport."""


class BurstKind(Enum):
    """The particle effects."""

    SLASH = auto()
    PIERCE = auto()
    CLANG = auto()
    DAGGER = auto()
    LIGHTNING = auto()
    BUBBLES = auto()
    FLAMES = auto()
    BULLSEYE = auto()
    NET = auto()
    MENDING = auto()
    SHARDS = auto()
    DUST = auto()
    FOOTFALL = auto()
    HOOVES = auto()
    SHOVE = auto()
    TWINKLE = auto()
    WHIRL = auto()
    BEGUILE = auto()
    RAMPART = auto()
    SHOCK = auto()
    FIREWORK = auto()


@dataclass
class Burst:
    """A particle effect on a cell."""

    burst_kind: BurstKind
    cell: hexes.Cell
    source: hexes.Cell | None = None
    colour: str | None = None


@dataclass
class Knockback:
    """Knocks the tile in a cell off its place, after a delay. It eases back by itself."""

    cell: hexes.Cell
    push: Vector3
    delay: float


@dataclass
class ScreenShake:
    """Shakes the board, and may flash it."""

    strength: float
    flash: bool = False


@dataclass
class Announcement:
    """A band across the board: for one team's viewport, or for all."""

    text: str
    colour: str
    team: Team | None = None
    order: TileKind | None = None
    is_major: bool = False
