"""The map: its spaces, and which of them are adjacent."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from game.core.rules import Seat

SpaceId: TypeAlias = str


class SpaceKind(Enum):
    """What stands on a space."""

    PLAIN = "plain"
    MONOLITH = "monolith"
    STRONGHOLD = "stronghold"
    TEMPLE = "temple"
    MAUSOLEUM = "mausoleum"
    SCRIPTORIUM = "scriptorium"


@dataclass(frozen=True, slots=True)
class Space:
    """One space of the map."""

    id: SpaceId
    kind: SpaceKind = SpaceKind.PLAIN
    slots: int = 0
    """The slots for boasts and blood."""
    is_tunnel: bool = False
    seat: Seat | None = None
    """Whose Stronghold it is."""
    neighbours: tuple[SpaceId, ...] = ()
    """Without the Tunnels, which are adjacent only for moves."""


@dataclass(frozen=True)
class Board:
    """The spaces that are in play. A locked space is not among them."""

    spaces: Mapping[SpaceId, Space]

    def of_kind(self, kind: SpaceKind) -> list[SpaceId]:
        return [space.id for space in self.spaces.values() if space.kind is kind]

    def stronghold(self, seat: Seat) -> SpaceId:
        return next(space.id for space in self.spaces.values() if space.seat == seat)
