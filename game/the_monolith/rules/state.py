"""All that affects legality or the result."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any, NamedTuple

from game.core.rules import Seat
from game.the_monolith.rules.board import Board, SpaceId
from game.the_monolith.rules.cards import Card, CardEffect, Deck
from game.the_monolith.rules.moves import Move, Zone

HEARTS = 19
WARRIORS = 16
LAST_DAY = 4
HAND_LIMIT = 3
"""The most divinations that a hand holds, and the most objectives."""
USUAL_ACTIONS = 2
SURGE_ACTIONS = 4


class Phase(Enum):
    """The parts of a Day, and the end of the game."""

    ORDER = "order"
    ACTION = "action"
    REST = "rest"
    OVER = "over"


@dataclass(slots=True)
class Faction:
    """All that one seat has: its favor, hearts, units and cards."""

    shaman_at: SpaceId
    shaman_lives: bool = True
    favor: int = 0
    available: int = 0
    spent: int = 0
    unearned: int = 0
    zones: Counter[Zone] = field(default_factory=Counter)
    in_tower: int = 0
    """Only in a view: the hearts whose zones are still secret."""
    committed: bool = False
    reserves: int = 0
    anger: int = 0
    limbo: int = 0
    warriors: Counter[SpaceId] = field(default_factory=Counter)
    """The living ones."""
    dead: Counter[SpaceId] = field(default_factory=Counter)
    boasts: Counter[SpaceId] = field(default_factory=Counter)
    divinations: tuple[Card, ...] = ()
    objectives: tuple[Card, ...] = ()
    has_seen: frozenset[Card] = frozenset()
    """The objectives that it gave to others, and that they still hold."""

    def copy(self) -> Faction:
        return replace(
            self,
            zones=self.zones.copy(),
            warriors=self.warriors.copy(),
            dead=self.dead.copy(),
            boasts=self.boasts.copy(),
        )

    def living_units(self, space: SpaceId) -> int:
        has_shaman = self.shaman_lives and self.shaman_at == space
        return self.warriors[space] + (1 if has_shaman else 0)

    def occupies(self, space: SpaceId) -> bool:
        return self.living_units(space) > 0

    def has_any_unit(self, space: SpaceId) -> bool:
        """Whether it has a unit there, living or dead."""
        return self.warriors[space] > 0 or self.dead[space] > 0 or self.shaman_at == space

    def divination_with(self, effect: CardEffect) -> Card | None:
        return next((card for card in self.divinations if card.effect is effect), None)


class Offer(NamedTuple):
    """A card in the divination row."""

    card: Card
    bids: tuple[int, ...]
    """By seat."""

    def best_bid_against(self, seat: Seat) -> int:
        return max(bid for other, bid in enumerate(self.bids) if other != seat)

    def with_bid(self, seat: Seat, bid: int) -> Offer:
        return Offer(self.card, (*self.bids[:seat], bid, *self.bids[seat + 1 :]))


class EventInPlay(NamedTuple):
    """An event card that lies on a space, or marks a seat."""

    card: Card
    drawn_by: Seat
    drawn_on_day: int
    space: SpaceId | None = None
    marked: Seat | None = None


@dataclass(frozen=True)
class Task:
    """Work that the rules have yet to do. Tasks are data, so a state can be copied in the middle of an order."""

    def run(self, state: State) -> None:
        """Do the work. The task has already left the state's stack."""
        raise NotImplementedError


@dataclass(frozen=True)
class Decision:
    """A choice that a seat has yet to make. One without options is skipped."""

    seat: Seat

    def options(self, state: State) -> Iterable[Move]:
        raise NotImplementedError

    def resolve(self, state: State, move: Move) -> None:
        """Make one of the options. The decision has already left the state's stack."""
        raise NotImplementedError


@dataclass(slots=True)
class State:
    """A game of The Monolith at one moment, with all its secrets."""

    board: Board
    factions: list[Faction]
    """By seat."""
    day: int = 1
    phase: Phase = Phase.ORDER
    first: Seat = 0
    surge: Seat | None = None
    winner: Seat | None = None
    blood: Counter[SpaceId] = field(default_factory=Counter)
    row: list[Offer] = field(default_factory=list)
    events: tuple[EventInPlay, ...] = ()
    decks: dict[Deck, tuple[Card, ...]] = field(default_factory=dict)
    """Top first."""
    discards: dict[Deck, tuple[Card, ...]] = field(default_factory=dict)
    """First discarded first."""
    shuffles: bool = True
    """If not, discards become a deck in their order."""
    drops: tuple[Zone, ...] = ()
    """Where the next hearts land. The seed decides those after them."""
    seed: int = 0
    random_results: int = 0
    """How many have been taken from the seed."""
    stack: list[Task | Decision] = field(default_factory=list)
    """What is still to do. The last entry comes first."""
    log: list[Any] | None = field(default=None, compare=False)
    """Collects events while a move is applied."""

    def copy(self) -> State:
        return replace(
            self,
            factions=[faction.copy() for faction in self.factions],
            blood=self.blood.copy(),
            row=self.row[:],
            decks=self.decks.copy(),
            discards=self.discards.copy(),
            stack=self.stack[:],
            log=None,
        )

    @property
    def seats(self) -> range:
        return range(len(self.factions))

    @property
    def decision(self) -> Decision | None:
        top = self.stack[-1] if self.stack else None
        return top if isinstance(top, Decision) else None

    @property
    def actor(self) -> Seat | None:
        """The seat that must move. None once the game is over."""
        return self.decision.seat if self.decision else None

    @property
    def turn_order(self) -> list[Seat]:
        return self.clockwise_from(self.first)

    def clockwise_from(self, seat: Seat) -> list[Seat]:
        return [(seat + step) % len(self.factions) for step in self.seats]

    def opponents(self, seat: Seat) -> list[Seat]:
        """List the other seats in turn order."""
        return [other for other in self.turn_order if other != seat]

    def events_with(self, effect: CardEffect) -> list[EventInPlay]:
        return [event for event in self.events if event.card.effect is effect]

    def then(self, *work: Task | Decision) -> None:
        """Do this work next, in the order given, before all that was waiting."""
        self.stack += reversed(work)

    def next_rng(self) -> random.Random:
        """Give a generator for one chance result, which follows from the seed alone."""
        self.random_results += 1
        return random.Random(f"{self.seed} {self.random_results}")

    def emit(self, event: object) -> None:
        if self.log is not None:
            self.log.append(event)
