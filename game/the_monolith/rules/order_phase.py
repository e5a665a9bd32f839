"""The Order Phase: bids, and one order a turn until every seat has committed."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.decks import DiscardToLimit, take_from_row
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.events import CardUsed, TurnBegan
from game.the_monolith.rules.moves import Move, Verb, Zone
from game.the_monolith.rules.orders import FEWEST_RECRUITS, DivinationOrder, MarchOrder, RecruitOrder, ShamanOrder
from game.the_monolith.rules.state import Decision, Offer, State, Task
from game.the_monolith.rules.units import cremate, spaces_with_warriors, spend_hearts


@dataclass(frozen=True)
class NextOrderTurn(Task):
    """Begins the turn of the first seat from this one on that has not committed, if there is any."""

    seat: Seat

    def run(self, state: State) -> None:
        seat = next((seat for seat in state.clockwise_from(self.seat) if not state.factions[seat].committed), None)
        if seat is not None:
            state.emit(TurnBegan(seat))
            _win_cards(state, seat)
            state.then(
                DiscardToLimit(seat, Deck.DIVINATION), AnswerBids(seat), ChooseOrder(seat), NextOrderTurn(seat + 1)
            )


def _win_cards(state: State, seat: Seat) -> None:
    for offer in state.row[:]:
        if offer.bids[seat] > offer.best_bid_against(seat):
            take_from_row(state, seat, offer.card)


def _bids_that_lead(state: State, seat: Seat, offer: Offer, verb: Verb) -> Iterator[Move]:
    most = offer.bids[seat] + state.factions[seat].available
    for bid in range(offer.best_bid_against(seat) + 1, most + 1):
        yield Move(verb, (offer.card,), count=bid)


def _set_bid(state: State, seat: Seat, card: Card, bid: int) -> None:
    for index, offer in enumerate(state.row):
        if offer.card == card:
            state.factions[seat].available += offer.bids[seat] - bid
            state.row[index] = offer.with_bid(seat, bid)


@dataclass(frozen=True)
class AnswerBids(Decision):
    """The seat raises or forfeits each of its bids that is not the highest, in the order that it chooses."""

    def options(self, state: State) -> Iterator[Move]:
        for offer in state.row:
            if 0 < offer.bids[self.seat] <= offer.best_bid_against(self.seat):
                yield from _bids_that_lead(state, self.seat, offer, Verb.RAISE)
                yield Move(Verb.FORFEIT, (offer.card,))

    def resolve(self, state: State, move: Move) -> None:
        _set_bid(state, self.seat, move.card, move.count)
        state.then(self)


@dataclass(frozen=True)
class ChooseOrder(Decision):
    """The seat chooses its turn's order."""

    def options(self, state: State) -> Iterator[Move]:
        faction = state.factions[self.seat]
        if faction.available and faction.shaman_lives:
            yield Move(Verb.SHAMAN)
        for origin in spaces_with_warriors(state, self.seat) if faction.available else ():
            for space, count in MarchOrder(self.seat, origin).steps(state):
                yield Move(Verb.MARCH, spaces=(origin, space), count=count)
        for count in range(FEWEST_RECRUITS, min(faction.available, faction.reserves + faction.anger) + 1):
            yield Move(Verb.RECRUIT, count=count)
        for offer in state.row:
            if not offer.bids[self.seat]:
                yield from _bids_that_lead(state, self.seat, offer, Verb.BID)
        yield Move(Verb.COMMIT)

    def resolve(self, state: State, move: Move) -> None:
        faction = state.factions[self.seat]
        match move.verb:
            case Verb.SHAMAN:
                spend_hearts(faction, 1)
                cremate(faction)
                state.then(ShamanOrder(self.seat))
            case Verb.MARCH:
                MarchOrder(self.seat, move.spaces[0]).go_on(state, move)
            case Verb.RECRUIT:
                spend_hearts(faction, move.count)
                state.then(RecruitOrder(self.seat, paid=move.count))
            case Verb.BID:
                _set_bid(state, self.seat, move.card, move.count)
                state.then(DivinationOrder(self.seat, move.card))
            case Verb.COMMIT:
                _commit(state, self.seat)


def _commit(state: State, seat: Seat) -> None:
    """Drop all of a seat's available hearts and bids into the Monolith."""
    faction = state.factions[seat]
    for offer in state.row:
        _set_bid(state, seat, offer.card, 0)
    if faction.spent and (card := faction.card_with(CardEffect.DROP_SPENT_HEARTS)):
        state.emit(CardUsed(seat, card))
        spend_hearts(faction, -min(card.amount, faction.spent))
    for _heart in range(faction.available):
        faction.zones[_next_drop(state)] += 1
    faction.available = 0
    faction.committed = True
    if state.surge is None:
        state.surge = next((event.drawn_by for event in state.events_with(CardEffect.TAKE_SURGE)), seat)


def _next_drop(state: State) -> Zone:
    if state.drops:
        zone = state.drops[0]
        state.drops = state.drops[1:]
        return zone
    return list(Zone)[int(state.next_rng().random() * len(Zone))]
