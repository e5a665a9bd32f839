"""What applying a move tells the world. Nothing in an event is secret."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.state import Phase, State


class FavorSource(Enum):
    """What favor was scored or lost for."""

    KILL = "a kill"
    DIVINATION = "a divination"
    SHAMAN = "its shaman's ability"
    EVENT = "an event"
    OBJECTIVE = "an objective"
    TEMPLES = "a Temple"
    BOASTS = "boasts"
    KEPT_OBJECTIVES = "the objectives that it kept"
    DRAFT = "the draft"


@dataclass(frozen=True)
class Acted:
    """A seat made a move, or the rules made its only legal one."""

    seat: Seat
    move: Move


@dataclass(frozen=True)
class PhaseBegan:
    """A phase of a Day began."""

    day: int
    phase: Phase


@dataclass(frozen=True)
class TurnBegan:
    """A seat's turn began."""

    seat: Seat


@dataclass(frozen=True)
class Killed:
    """A seat killed a unit of another."""

    seat: Seat
    victim: Seat
    space: SpaceId
    shaman: bool


@dataclass(frozen=True)
class Scored:
    """A seat gained favor, or lost some."""

    seat: Seat
    favor: int
    source: FavorSource
    space: SpaceId | None = None
    card: Card | None = None


@dataclass(frozen=True)
class CardTaken:
    """A seat won or drew a card. An objective is face down."""

    seat: Seat
    card: Card
    bid: int = 0


@dataclass(frozen=True)
class CardUsed:
    """A seat's divination or shaman took effect."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class ObjectivesAsked:
    """It is a seat's time to reveal objectives. It comes for each holder, whether or not any would score."""

    seat: Seat


@dataclass(frozen=True)
class ViewChanged:
    """What everybody knows after the events before this one."""

    view: State


@dataclass(frozen=True)
class GameEnded:
    """The last Day is over."""

    winner: Seat


Event: TypeAlias = (
    Acted | PhaseBegan | TurnBegan | Killed | Scored | CardTaken | CardUsed | ObjectivesAsked | ViewChanged | GameEnded
)
