"""Drawing and discarding cards."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from game.core.rules import Seat
from game.the_monolith.rules.cards import FACE_DOWN, Card, Deck
from game.the_monolith.rules.events import CardTaken
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.state import HAND_LIMIT, Decision, Offer, State, Task

T = TypeVar("T")


def shuffled(cards: Iterable[T], rng: random.Random) -> tuple[T, ...]:
    # Only `random()` gives the same numbers in every Python, and a save must replay in all.
    return tuple(sorted(cards, key=lambda _card: rng.random()))


def draw_cards(state: State, deck: Deck, count: int) -> tuple[Card, ...]:
    """Draw so many cards, or all that there are. An empty deck is made anew from its discards."""
    drawn = []
    for _number in range(count):
        if not state.decks[deck] and state.discards[deck]:
            discards = state.discards[deck]
            state.decks[deck] = shuffled(discards, state.next_rng()) if state.shuffles else discards
            state.discards[deck] = ()
        if state.decks[deck]:
            drawn.append(state.decks[deck][0])
            state.decks[deck] = state.decks[deck][1:]
    return tuple(drawn)


def take_card(state: State, seat: Seat, card: Card, bid: int = 0) -> None:
    """Add a divination or an objective to a seat's cards."""
    faction = state.factions[seat]
    if card.deck is Deck.DIVINATION:
        faction.divinations += (card,)
        state.emit(CardTaken(seat, card, bid))
    else:
        faction.objectives += (card,)
        state.emit(CardTaken(seat, FACE_DOWN))


def take_from_row(state: State, seat: Seat, card: Card) -> None:
    """Give a seat a card of the row. Its bid is spent, and any other goes back."""
    offer = next(offer for offer in state.row if offer.card == card)
    state.row.remove(offer)
    for bidder, bid in enumerate(offer.bids):
        if bidder == seat:
            state.factions[bidder].spent += bid
        else:
            state.factions[bidder].available += bid
    take_card(state, seat, card, offer.bids[seat])


def deal_row(state: State) -> None:
    """Discard the divination row, and lay out one card for each seat."""
    for offer in state.row:
        # Only a level can have bids this late. Their hearts must not vanish.
        for faction, bid in zip(state.factions, offer.bids, strict=True):
            faction.available += bid
        discard(state, offer.card)
    no_bids = (0,) * len(state.seats)
    state.row = [Offer(card, no_bids) for card in draw_cards(state, Deck.DIVINATION, len(state.seats))]


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple(other for other in cards if other != card)


def discard(state: State, card: Card) -> None:
    """Put a card on its discard pile, from wherever a seat or the map has it."""
    assert card.deck is not None, "a face-down card cannot be discarded"
    for faction in state.factions:
        faction.divinations = without(faction.divinations, card)
        faction.objectives = without(faction.objectives, card)
        faction.has_seen -= {card}
    state.events = tuple(event for event in state.events if event.card != card)
    state.discards[card.deck] += (card,)


@dataclass(frozen=True)
class DiscardCard(Task):
    """Discards a card once its whole effect is over."""

    card: Card

    def run(self, state: State) -> None:
        discard(state, self.card)


@dataclass(frozen=True)
class DiscardToLimit(Decision):
    """The seat discards divinations or objectives until it is within a limit."""

    deck: Deck
    limit: int = HAND_LIMIT

    def options(self, state: State) -> list[Move]:
        faction = state.factions[self.seat]
        cards = faction.divinations if self.deck is Deck.DIVINATION else faction.objectives
        if len(cards) <= self.limit:
            return []
        return [Move(Verb.DISCARD, (card,)) for card in cards]

    def resolve(self, state: State, move: Move) -> None:
        discard(state, move.card)
        state.then(self)
