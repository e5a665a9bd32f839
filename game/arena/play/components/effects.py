"""The components of what is shown for a moment: blows, deaths, popups, bursts, announcements and the finale."""

from dataclasses import dataclass
from enum import Enum, auto

from pygame import Vector3

from game.arena.play.deciding_blow import DecidingBlow
from game.arena.rules import hexes
from game.arena.rules.events import Fate
from game.arena.rules.state import Strike, Weapon
from game.arena.rules.tiles import Tile, TileKind
from game.core.rules import Seat, Team


@dataclass
class Blow:
    """An attack that travels to its victim. It stays for as long as its step."""

    strike: Strike
    seat: Seat | None
    """Its attacker's. Poison and Orders have none."""
    victim: Tile | None
    age: float = 0
    """Negative while it waits for the blows before it."""
    has_landed: bool = False


@dataclass
class Fallen:
    """A tile that has been killed. It breaks, and in a Battle its remains stay until the end."""

    tile: Tile
    cell: hexes.Cell
    killers: tuple[tuple[hexes.Cell, Seat], ...] = ()
    seconds: float = 0.5
    """How long it takes to break."""
    age: float = 0

    @property
    def share(self) -> float:
        return min(1, self.age / self.seconds)


@dataclass(frozen=True)
class Deed:
    """One line of a Battle's report: a tile has fallen, or a Banner has lost health."""

    attacker: Tile | Weapon | None
    """A weapon if no tile struck, and None if nothing did."""
    victim: Tile
    wounds: int = 0
    fate: Fate | None = None


class FinaleStage(Enum):
    """The parts of a victory, each with its seconds."""

    BLOW = 2.3
    FALL = 1.3
    WINNERS = 2.2


@dataclass
class Finale:
    """The moment after a victory: the deciding blow again, the fall of the Banner, and the winners."""

    winner: Team
    stage: FinaleStage | None = None
    """None until it has begun."""
    age: float = 0
    """Of the stage."""
    blow: DecidingBlow | None = None


class PopupKind(Enum):
    """What a popup shows."""

    WOUNDS = auto()
    WORD = auto()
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
    """Shakes the board, and flashes it."""

    strength: float


@dataclass
class Announcement:
    """A band across the board: for one team's viewport, or for all."""

    text: str
    colour: str
    team: Team | None = None
    order: TileKind | None = None
    is_major: bool = False
    seat: Seat | None = None
    """Who plays the Order."""
