"""What a cursor or the mouse can be on."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.moves import Zone


@dataclass(frozen=True)
class SpaceTarget:
    """A space of the map."""

    space: SpaceId


@dataclass(frozen=True)
class CardTarget:
    """A card in the divination row, or before a seat."""

    card: Card


@dataclass(frozen=True)
class SeatTarget:
    """A seat's shaman, favor and pools."""

    seat: Seat


@dataclass(frozen=True)
class ZoneTarget:
    """A zone of the action board."""

    zone: Zone


class ButtonTarget(Enum):
    """The tower in the Order Phase, and the foot of the action board after it."""

    COMMIT = auto()
    RELENT = auto()


@dataclass(frozen=True)
class OptionMouseTarget:
    """An entry of a pop-up, or a card in the tray."""

    index: int


@dataclass(frozen=True)
class CountMouseTarget:
    """An arrow beside a number."""

    step: int


Target: TypeAlias = SpaceTarget | CardTarget | SeatTarget | ZoneTarget | ButtonTarget
