"""The map: its spaces, and which of them are adjacent."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.core.rules import Seat

SpaceId: TypeAlias = str


class SpaceKind(StrEnum):
    """What stands on a space."""

    PLAIN = "plain"
    MONOLITH = "monolith"
    STRONGHOLD = "stronghold"
    TEMPLE = "temple"
    MAUSOLEUM = "mausoleum"
    SCRIPTORIUM = "scriptorium"


BUILDINGS = (SpaceKind.TEMPLE, SpaceKind.MAUSOLEUM, SpaceKind.SCRIPTORIUM)


class Place(NamedTuple):
    """Where a space is drawn. A space is two columns wide, and each row is shifted by one. No rule reads it."""

    column: int
    row: int

    def touches(self, other: "Place") -> bool:
        return (abs(self.column - other.column), abs(self.row - other.row)) in ((2, 0), (1, 1))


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
    place: Place | None = None


@dataclass(frozen=True)
class Board:
    """The spaces that are in play."""

    spaces: Mapping[SpaceId, Space]
    locked: tuple[Space, ...] = ()
    """They are only drawn."""

    def of_kind(self, kind: SpaceKind) -> tuple[SpaceId, ...]:
        return self._by_kind[kind]

    def stronghold(self, seat: Seat) -> SpaceId:
        return self._strongholds[seat]

    @cached_property
    def tunnels(self) -> tuple[SpaceId, ...]:
        return tuple(space.id for space in self.spaces.values() if space.is_tunnel)

    @cached_property
    def steps(self) -> Mapping[SpaceId, tuple[SpaceId, ...]]:
        """Where one step leads from each space, while no event has made a Tunnel."""
        return {space: self.steps_from(space, self.tunnels) for space in self.spaces}

    def steps_from(self, origin: SpaceId, tunnels: Collection[SpaceId]) -> tuple[SpaceId, ...]:
        """List the spaces that one step reaches, in the map's order. Tunnels lead to each other."""
        reached = {*self.spaces[origin].neighbours, *(tunnels if origin in tunnels else ())}
        return tuple(space for space in self.spaces if space in reached and space != origin)

    @cached_property
    def _by_kind(self) -> Mapping[SpaceKind, tuple[SpaceId, ...]]:
        return {kind: tuple(space.id for space in self.spaces.values() if space.kind is kind) for kind in SpaceKind}

    @cached_property
    def _strongholds(self) -> Mapping[Seat, SpaceId]:
        return {space.seat: space.id for space in self.spaces.values() if space.seat is not None}
