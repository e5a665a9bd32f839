"""What is printed on a card. No rule tests a card's name, only its effect."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.the_monolith.rules.effects import CardEffect, Window


class Deck(StrEnum):
    """The three decks. The shamans' cards are in none."""

    DIVINATION = "divination"
    OBJECTIVE = "objective"
    EVENT = "event"


class SetUp(NamedTuple):
    """What a shaman's seat starts with. Its other hearts are unearned, and its other warriors in Reserves."""

    hearts: int
    stronghold: int
    monolith: int
    anger: int


@dataclass(frozen=True, slots=True)
class Card:
    """A divination, an objective, an event or a shaman."""

    id: str
    name: str
    deck: Deck | None = None
    window: Window | None = None
    effect: CardEffect | None = None
    amount: int = 0
    favor: int = 0
    anger: int = 0
    """What it costs to use."""
    burns: bool = False
    """It is discarded after its effect."""
    rating: int = 0
    """A divination's strength, from 1 to 4. No rule reads it."""
    set_up: SetUp | None = None
    is_in_rulebook: bool = False
    """The rulebook names it. All other cards are this project's own."""

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def has_cost(self) -> bool:
        """Whether its holder chooses when to use it. A divination without a cost works by itself."""
        return self.anger > 0 or self.burns


@dataclass(frozen=True)
class CardSet:
    """All cards of a game, by their ids."""

    decks: Mapping[Deck, Mapping[str, Card]]
    shamans: Mapping[str, Card]


FACE_DOWN = Card("face-down", "A face-down card")
"""Stands for a card that the viewer may not know."""
