"""What applying a move tells the world. Nothing in an event is secret."""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from game.core.rules import Seat
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.state import Phase


class FavorSource(Enum):
    """What favor was scored for."""

    KILL = "a kill"
    EVENT = "an event"
    OBJECTIVE = "an objective"
    TEMPLES = "Temples"
    BOASTS = "boasts"
    KEPT_OBJECTIVES = "the objectives that it kept"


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
class Scored:
    """A seat gained favor."""

    seat: Seat
    favor: int
    source: FavorSource


@dataclass(frozen=True)
class CardTaken:
    """A seat won or drew a card. An objective is face down."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class GameEnded:
    """The last Day is over."""

    winner: Seat


Event: TypeAlias = Acted | PhaseBegan | TurnBegan | Scored | CardTaken | GameEnded
