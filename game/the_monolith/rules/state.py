"""All that affects legality or the result."""

from __future__ import annotations

import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from game.core.rules import Seat
from game.the_monolith.rules.board import Board, SpaceId
from game.the_monolith.rules.cards import Card, CardSet, Deck
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.moves import Move, Zone

HEARTS = 19
WARRIORS = 16
DAYS = 4
HAND_LIMIT = 3
"""The most divinations that a hand holds, and the most objectives."""
USUAL_ACTIONS = 2
SURGE_ACTIONS = 4


class Phase(StrEnum):
    """The set-up, the parts of a Day, and the end of the game."""

    SET_UP = "setup"
    ORDER = "order"
    ACTION = "action"
    REST = "rest"
    OVER = "over"


def no_hearts() -> dict[Zone, int]:
    return dict.fromkeys(Zone, 0)


@dataclass(slots=True)
class Faction:
    """All that one seat has: its favor, hearts, units and cards. Its counts by space have a key for every space."""

    shaman_at: SpaceId
    warriors: dict[SpaceId, int]
    """The living ones."""
    dead: dict[SpaceId, int]
    boasts: dict[SpaceId, int]
    zones: dict[Zone, int] = field(default_factory=no_hearts)
    shaman: Card | None = None
    """None has no ability."""
    shaman_lives: bool = True
    favor: int = 0
    available: int = 0
    spent: int = 0
    unearned: int = 0
    in_tower: int = 0
    """Only in a view: the hearts whose zones are still secret."""
    committed: bool = False
    reserves: int = 0
    anger: int = 0
    limbo: int = 0
    divinations: tuple[Card, ...] = ()
    objectives: tuple[Card, ...] = ()
    has_seen: frozenset[Card] = frozenset()
    """The objectives that it gave to others, and that they still hold."""

    def copy(self) -> Faction:
        return Faction(
            self.shaman_at, self.warriors.copy(), self.dead.copy(), self.boasts.copy(), self.zones.copy(),
            self.shaman, self.shaman_lives, self.favor, self.available, self.spent, self.unearned, self.in_tower,
            self.committed, self.reserves, self.anger, self.limbo, self.divinations, self.objectives, self.has_seen,
        )  # fmt: skip

    @property
    def hearts_in_zones(self) -> int:
        return sum(self.zones.values())

    def living_units(self, space: SpaceId) -> int:
        return self.warriors[space] + (self.shaman_at == space and self.shaman_lives)

    def occupies(self, space: SpaceId) -> bool:
        return self.warriors[space] > 0 or (self.shaman_at == space and self.shaman_lives)

    def has_any_unit(self, space: SpaceId) -> bool:
        """Whether it has a unit there, living or dead."""
        return self.warriors[space] > 0 or self.dead[space] > 0 or self.shaman_at == space

    def card_with(self, effect: CardEffect) -> Card | None:
        """Find its divination with an effect, or its shaman if that lives and has the effect."""
        for card in self.divinations:
            if card.effect is effect:
                return card
        return self.shaman if self.shaman and self.shaman.effect is effect and self.shaman_lives else None


class Offer(NamedTuple):
    """A card in the divination row, or a shaman that can still be had."""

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
        """Make one of the options other than `done`. The decision has already left the state's stack."""
        raise NotImplementedError


class Opening(NamedTuple):
    """A position as a level writes it, before play has run on to the first choice."""

    position: State
    turn: Seat
    """The seat that goes first in the position's phase, or in the draft."""
    actions: int
    cards: CardSet


@dataclass(slots=True)
class State:
    """A game of The Monolith at one moment, with all its secrets."""

    board: Board
    factions: list[Faction]
    """By seat."""
    day: int = 1
    days: int = DAYS
    """Fewer than four is a House rule."""
    phase: Phase = Phase.ORDER
    first: Seat = 0
    surge: Seat | None = None
    winner: Seat | None = None
    blood: dict[SpaceId, int] = field(default_factory=dict)
    row: list[Offer] = field(default_factory=list)
    shamans: tuple[Offer, ...] = ()
    """Those on offer during the set-up."""
    is_drafted: bool = False
    """Whether the shamans are bid for."""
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
    opening: Opening | None = field(default=None, compare=False, repr=False)
    """What the game began from, for its save. A view lacks it."""

    def copy(self) -> State:
        return State(
            self.board, [faction.copy() for faction in self.factions], self.day, self.days, self.phase, self.first,
            self.surge, self.winner, self.blood.copy(), self.row[:], self.shamans, self.is_drafted, self.events,
            self.decks.copy(), self.discards.copy(), self.shuffles, self.drops, self.seed, self.random_results,
            self.stack[:], None, self.opening,
        )  # fmt: skip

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
