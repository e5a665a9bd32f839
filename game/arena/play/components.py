"""The components of what is on the table: tiles, markers, segments, effects and scores."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Self

from pygame import Vector3

from game.arena.bots.thinkers import Answer
from game.arena.play.facts import of_use
from game.arena.rules import hexes
from game.arena.rules.auras import link_is_live
from game.arena.rules.events import Event
from game.arena.rules.forecast import Forecast
from game.arena.rules.moves import Move
from game.arena.rules.state import State, Strike
from game.arena.rules.tiles import NO_GIFT, Category, Gift, Kind, Seat, Team

SEGMENT_HEIGHT = 18
TOP_SEGMENT = 2


@dataclass
class Owner:
    seat: Seat


@dataclass
class Cell:
    index: hexes.Cell


@dataclass
class Facing:
    direction: hexes.Direction


@dataclass
class Piece:
    """A tile, by the id that the rules gave it."""

    id: int
    kind: Kind


@dataclass(frozen=True)
class Values:
    """What acts on a tile now."""

    gift: Gift = NO_GIFT
    netted: bool = False
    wounds: int = 0
    idle_links: frozenset[hexes.Direction] = frozenset()
    """A Rune's links that reach no tile which it acts on."""

    @classmethod
    def at(cls, view: State, cell: hexes.Cell) -> Self:
        tile, netted = view.board[cell], cell in view.auras.netted
        if tile is None:
            return cls()
        ways = hexes.DIRECTIONS if tile.kind.category is Category.RUNE else ()
        idle = frozenset(way for way in ways if not link_is_live(view.board, view.auras, cell, way))
        return cls(of_use(tile.kind, view.auras.gifts[cell]), netted, tile.wounds, idle)


@dataclass
class Marker:
    name: str
    count: int


@dataclass
class Segment:
    level: int
    """0 and 1 are the lower segments."""
    height: float
    """Of its top face."""


@dataclass
class AttachedTo:
    entity: int


@dataclass
class Body:
    """Where a thing is seen, from the board's centre; z is up. It eases towards its cell."""

    at: Vector3
    before: Vector3
    opacity: float = 1


@dataclass
class Lifetime:
    """The entity fades, and is deleted once it is this old."""

    seconds: float
    age: float = 0
    """Negative until it begins."""

    @property
    def share(self) -> float:
        return min(1, self.age / self.seconds)


@dataclass
class Arrow:
    """An attack. It stays for as long as its step."""

    strike: Strike
    age: float = 0


class Flourish(Enum):
    WOUNDS = auto()
    WORD = auto()
    DEATH = auto()
    RING = auto()


@dataclass
class Popup:
    flourish: Flourish
    cell: hexes.Cell
    text: str = ""
    colour: str = ""
    team: Team | None = None
    """If it is only for one team's viewport."""


class Spark(Enum):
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
    spark: Spark
    cell: hexes.Cell
    source: hexes.Cell | None = None
    colour: str | None = None


@dataclass
class Jolt:
    """Knocks the tile in a cell off its place, after a delay. It eases back by itself."""

    cell: hexes.Cell
    push: Vector3
    delay: float


@dataclass
class Quake:
    strength: float
    flash: bool = False


@dataclass
class Announcement:
    """A band across the board: for one team's viewport, or for all."""

    text: str
    colour: str
    team: Team | None = None
    order: Kind | None = None
    grand: bool = False


@dataclass
class Table:
    """The table's view as far as it has been shown. Mid-Battle the rules have already left it behind."""

    view: State
    in_battle: bool = False
    phase: int | None = None
    """None at the start of a Battle."""
    last_cell: hexes.Cell | None = None
    """Where the latest move ended."""
    called: object = None
    """The turn or decision whose owner was last called."""
    merged: float = 0
    """From 0, split, to 1, one board."""

    @property
    def merging(self) -> bool:
        return self.in_battle or self.view.actor is None


@dataclass
class Playback:
    heard: int
    """How many of the match's events have been played."""
    wait: float = 0
    after_shown: float = 0
    speed: float = 1
    busy: bool = False
    played: deque[Event] = field(default_factory=deque)
    """For the scoring system."""
    holds: dict[Team, float] = field(default_factory=dict)
    """By team that must agree to skip: how much of its hold is done, from 0 to 1."""


@dataclass
class Line:
    text: str
    colour: str


@dataclass
class Log:
    lines: deque[Line] = field(default_factory=lambda: deque(maxlen=12))


@dataclass
class Score:
    team: Team
    health: int
    full: int
    lost: int = 0
    """In the present or the latest Battle or Charge."""


@dataclass
class Tally:
    damage: int = 0
    """Health taken from enemy Banners."""
    kills: int = 0
    best_battle: int = 0
    this_battle: int = 0


@dataclass
class Ledger:
    """What scoring must remember between events."""

    view: State
    strikes: list[Strike] = field(default_factory=list)
    in_battle: bool = False
    over: bool = False
    winner: Team | None = None


@dataclass
class Foresight:
    team: Team
    forecast: Forecast | None = None
    made_for: tuple[State, Move | None] | None = None
    work: Iterator[Forecast] = field(default_factory=lambda: iter(()))


@dataclass
class Clock:
    turn: int = -1
    turn_left: float = 0
    decision: int | None = None
    """The number of moves before the open decision or step of the set-up, which has its own time."""
    decision_left: float = 0

    @property
    def left(self) -> float:
        return self.turn_left if self.decision is None else self.decision_left


@dataclass
class Thinking:
    """A bot's plan, and how far its cursor has got with it."""

    seat: Seat
    bot: str
    moves_before: int
    """In the match. With any other number the plan is stale."""
    answer: Answer
    wait: float
    made: int = 0
    """How many of the plan's moves."""
    aimed: bool = False
    """The next one only waits to be committed."""
