"""What event cards do when they are drawn, and when they score."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card, CardEffect, Deck
from game.the_monolith.rules.decks import DiscardCard, DiscardToLimit, draw_cards, take_card, without
from game.the_monolith.rules.events import CardTaken, FavorSource
from game.the_monolith.rules.moves import PASS, Move, Verb
from game.the_monolith.rules.state import Decision, EventInPlay, State, Task
from game.the_monolith.rules.units import controls, move_warriors, score, spaces_with_warriors

PLACED_EFFECTS = (CardEffect.REWARD_CONTROL, CardEffect.MAKE_TUNNEL, CardEffect.BAR_SHAMANS, CardEffect.SHARE_CONTROL)
"""The effects of the events that lie on a space."""


@dataclass(frozen=True)
class DrawEvent(Task):
    """The seat with the least favor draws an event. Of tied seats, the last in turn order does."""

    def run(self, state: State) -> None:
        seat = min(reversed(state.turn_order), key=lambda seat: state.factions[seat].favor)
        for card in draw_cards(state, Deck.EVENT, 1):
            state.emit(CardTaken(seat, card))
            _reveal(state, seat, card)


def _reveal(state: State, seat: Seat, card: Card) -> None:
    match card.effect:
        case CardEffect.REWARD_CONTROL:
            state.then(PlaceEvent(seat, card, barred=state.board.stronghold(seat)))
        case CardEffect.MAKE_TUNNEL | CardEffect.BAR_SHAMANS | CardEffect.SHARE_CONTROL:
            state.then(PlaceEvent(seat, card))
        case CardEffect.MARK_SHAMAN:
            state.then(MarkOpponent(seat, card))
        case CardEffect.SWAP_DIVINATIONS:
            if not state.factions[seat].divinations:
                for divination in draw_cards(state, Deck.DIVINATION, 1):
                    take_card(state, seat, divination)
            state.then(SwapDivinations(seat), DiscardCard(card))
        case CardEffect.GIVE_OBJECTIVES:
            objectives = draw_cards(state, Deck.OBJECTIVE, len(state.seats))
            discards = [DiscardToLimit(other, Deck.OBJECTIVE) for other in state.turn_order]
            state.then(GiveObjectives(seat, objectives, tuple(state.turn_order)), *discards, DiscardCard(card))
        case CardEffect.TAKE_PRISONERS:
            opponents = tuple(other for other in state.opponents(seat) if state.factions[other].warriors.total())
            state.then(TakePrisoners(seat, opponents, may_decline=True), DiscardCard(card))


@dataclass(frozen=True)
class ScoreEvents(Task):
    """Each event that rewards control scores for the first seat in turn order that controls its space."""

    def run(self, state: State) -> None:
        for event in state.events_with(CardEffect.REWARD_CONTROL):
            assert event.space is not None
            seat = next((seat for seat in state.turn_order if controls(state, seat, event.space)), None)
            if seat is not None:
                score(state, seat, event.card.favor, FavorSource.EVENT)
                state.then(PlaceEvent(seat, event.card, barred=event.space))


@dataclass(frozen=True)
class PlaceEvent(Decision):
    """The seat places an event on a space. One that is in play already stays its drawer's."""

    card: Card
    barred: SpaceId | None = None

    def options(self, state: State) -> list[Move]:
        return [Move(Verb.PLACE, spaces=(space,)) for space in state.board.spaces if space != self.barred]

    def resolve(self, state: State, move: Move) -> None:
        events = {event.card: event for event in state.events}
        event = events.get(self.card, EventInPlay(self.card, self.seat, state.day))
        events[self.card] = event._replace(space=move.space)
        state.events = tuple(events.values())


@dataclass(frozen=True)
class MarkOpponent(Decision):
    """The seat chooses the opponent whose shaman an event marks."""

    card: Card

    def options(self, state: State) -> list[Move]:
        return [Move(Verb.MARK, seat=other) for other in state.opponents(self.seat)]

    def resolve(self, state: State, move: Move) -> None:
        state.events += (EventInPlay(self.card, self.seat, state.day, marked=move.seat),)


@dataclass(frozen=True)
class SwapDivinations(Decision):
    """The seat may exchange one of its divinations for an opponent's."""

    def options(self, state: State) -> Iterator[Move]:
        for own in state.factions[self.seat].divinations:
            for opponent in state.opponents(self.seat):
                yield from (Move(Verb.SWAP, (own, theirs)) for theirs in state.factions[opponent].divinations)
        yield PASS

    def resolve(self, state: State, move: Move) -> None:
        exchanged = dict(zip(move.cards, reversed(move.cards), strict=True))
        for faction in state.factions:
            faction.divinations = tuple(exchanged.get(card, card) for card in faction.divinations)


@dataclass(frozen=True)
class GiveObjectives(Decision):
    """The seat gives one of the objectives that it has drawn to each seat in turn order, while they last."""

    cards: tuple[Card, ...]
    receivers: tuple[Seat, ...]

    def options(self, state: State) -> list[Move]:
        return [Move(Verb.GIVE, (card,), seat=self.receivers[0]) for card in self.cards]

    def resolve(self, state: State, move: Move) -> None:
        take_card(state, self.receivers[0], move.card)
        state.factions[self.seat].has_seen |= {move.card}
        state.then(replace(self, cards=without(self.cards, move.card), receivers=self.receivers[1:]))


@dataclass(frozen=True)
class TakePrisoners(Decision):
    """The seat places a living warrior of each opponent on its Stronghold. It may decline, but only all of it."""

    opponents: tuple[Seat, ...]
    may_decline: bool = False

    def options(self, state: State) -> Iterator[Move]:
        if self.opponents:
            for space in spaces_with_warriors(state, self.opponents[0]):
                yield Move(Verb.TAKE, spaces=(space,), seat=self.opponents[0])
        if self.may_decline:
            yield PASS

    def resolve(self, state: State, move: Move) -> None:
        if move.verb is Verb.TAKE:
            move_warriors(state, self.opponents[0], move.space, state.board.stronghold(self.seat), 1)
            state.then(TakePrisoners(self.seat, self.opponents[1:]))
