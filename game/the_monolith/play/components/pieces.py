"""Units, hearts and markers. Each is an entity, which lies somewhere or is on its way there."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from game.core.rules import Seat
from game.the_monolith.play.layout import Point
from game.the_monolith.rules.cards import Card


class Kind(StrEnum):
    """What a piece is."""

    WARRIOR = auto()
    SHAMAN = auto()
    HEART = auto()
    BLOOD = auto()
    FIRST = auto()
    SURGE = auto()
    EVENT = auto()


class Area(StrEnum):
    """Where pieces lie. The comments say what a `Location` adds."""

    STANDING = auto()  # a space
    DEAD = auto()  # a space
    SLOT = auto()  # a space
    BID = auto()  # a card's id
    ZONE = auto()  # a zone
    SEAT = auto()  # a seat
    TOWER = auto()
    AVAILABLE = auto()
    ANGER = auto()
    RESERVES = auto()
    ASIDE = auto()
    """The Spent, Unearned and Limbo pools, which the screen does not show."""


class Piece(NamedTuple):
    """A unit, a heart or a marker."""

    kind: Kind
    owner: Seat | None = None
    card: Card | None = None
    """That of an event's marker."""


class Location(NamedTuple):
    """Where a piece lies, or is going."""

    area: Area
    at: str | Seat = ""


@dataclass
class Flight:
    """A piece glides to its location. It waits until `age` is 0."""

    start: Point
    end: Point
    seconds: float
    age: float = 0


@dataclass
class Tumble:
    """A heart falls through the tower, from peg to peg and at last into its zone."""

    points: tuple[Point, ...]
    """From the tower's centre."""
    age: float = 0
    has_landed: bool = False


@dataclass
class Arrived:
    """How many of each piece have reached each location. The numbers on the screen are these."""

    counts: Counter[tuple[Piece, Location]] = field(default_factory=Counter)
    revision: int = 0

    def add(self, piece: Piece, location: Location, count: int = 1) -> None:
        self.counts[piece, location] += count
        self.revision += 1

    def count(self, kind: Kind, owner: Seat | None, area: Area, at: str | Seat = "") -> int:
        return self.counts.get((Piece(kind, owner), Location(area, at)), 0)
