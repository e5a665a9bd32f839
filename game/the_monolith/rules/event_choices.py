"""The choices that event cards ask for."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.decks import DiscardToLimit, take_card, take_from_row, without
from game.the_monolith.rules.kills import kill, victims
from game.the_monolith.rules.moves import PASS, Move, Verb
from game.the_monolith.rules.state import Decision, EventInPlay, State
from game.the_monolith.rules.units import deploy_from_reserves, move_warriors, occupied_spaces, spaces_with_warriors


@dataclass(frozen=True)
class PlaceEvent(Decision):
    """The seat places an event on a space. One that is in play already stays its drawer's."""

    card: Card
    barred: tuple[SpaceId, ...] = ()

    def options(self, state: State) -> list[Move]:
        return [Move(Verb.PLACE, spaces=(space,)) for space in state.board.spaces if space not in self.barred]

    def resolve(self, state: State, move: Move) -> None:
        events = {event.card: event for event in state.events}
        event = events.get(self.card, EventInPlay(self.card, self.seat, state.day))
        events[self.card] = event._replace(space=move.space)
        state.events = tuple(events.values())


@dataclass(frozen=True)
class MarkOpponent(Decision):
    """The seat chooses the opponent whom an event marks."""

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


@dataclass(frozen=True)
class DeployForFree(Decision):
    """The seat deploys warriors from its Reserves on its Stronghold, or on a space that it occupies."""

    card: Card

    def options(self, state: State) -> list[Move]:
        spaces = dict.fromkeys((state.board.stronghold(self.seat), *occupied_spaces(state, self.seat)))
        return [Move(Verb.PLACE, spaces=(space,)) for space in spaces if state.factions[self.seat].reserves]

    def resolve(self, state: State, move: Move) -> None:
        deploy_from_reserves(state.factions[self.seat], move.space, self.card.amount)


@dataclass(frozen=True)
class KillOneOfEach(Decision):
    """The seat chooses a space, and kills one warrior of each opponent there."""

    card: Card

    def options(self, state: State) -> list[Move]:
        found = victims(state, self.seat, state.board.spaces, Verb.KILL, shamans=False)
        return [Move(Verb.PLACE, spaces=(space,)) for space in dict.fromkeys(victim.space for victim in found)]

    def resolve(self, state: State, move: Move) -> None:
        for victim in victims(state, self.seat, move.spaces, Verb.KILL, shamans=False):
            kill(state, self.seat, victim)


@dataclass(frozen=True)
class TakeFromRow(Decision):
    """The seat takes a card of the divination row without a bid."""

    def options(self, state: State) -> list[Move]:
        return [Move(Verb.GAIN, (offer.card,)) for offer in state.row]

    def resolve(self, state: State, move: Move) -> None:
        take_from_row(state, self.seat, move.card)
        state.then(DiscardToLimit(self.seat, Deck.DIVINATION))
