"""What event cards do when they are drawn."""

from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceKind
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.decks import DiscardCard, DiscardToLimit, draw_cards, take_card
from game.the_monolith.rules.effects import MARKING_EFFECTS, PLACED_EFFECTS, CardEffect
from game.the_monolith.rules.event_choices import (
    DeployForFree,
    GiveObjectives,
    KillOneOfEach,
    MarkOpponent,
    PlaceEvent,
    SwapDivinations,
    TakeFromRow,
    TakePrisoners,
)
from game.the_monolith.rules.events import CardTaken, FavorSource, Scored
from game.the_monolith.rules.state import EventInPlay, State, Task
from game.the_monolith.rules.units import gain_hearts, score


@dataclass(frozen=True)
class DrawEvent(Task):
    """The seat with the least favor draws an event. Of tied seats, the last in turn order does."""

    def run(self, state: State) -> None:
        seat = min(reversed(state.turn_order), key=lambda seat: state.factions[seat].favor)
        for card in draw_cards(state, Deck.EVENT, 1):
            state.emit(CardTaken(seat, card))
            if card.effect in PLACED_EFFECTS | MARKING_EFFECTS:
                _put_into_play(state, seat, card)
            else:
                state.then(DiscardCard(card))
                _act_once(state, seat, card)


def _put_into_play(state: State, seat: Seat, card: Card) -> None:
    match card.effect:
        case CardEffect.REWARD_CONTROL:
            state.then(PlaceEvent(seat, card, barred=(state.board.stronghold(seat),)))
        case CardEffect.REWARD_OWN_CONTROL:
            strongholds = state.board.of_kind(SpaceKind.STRONGHOLD)
            state.then(PlaceEvent(seat, card, barred=strongholds if len(strongholds) < len(state.board.spaces) else ()))
        case CardEffect.MARK_SHAMAN | CardEffect.REWARD_KILLS_OF_SEAT:
            state.then(MarkOpponent(seat, card))
        case CardEffect.TAKE_SURGE | CardEffect.REWARD_BOASTS:
            if card.effect is CardEffect.TAKE_SURGE:
                score(state, Scored(seat, card.favor, FavorSource.EVENT, card=card))
            state.events += (EventInPlay(card, seat, state.day, marked=seat),)
        case _:
            state.then(PlaceEvent(seat, card))


def _act_once(state: State, seat: Seat, card: Card) -> None:
    match card.effect:
        case CardEffect.SWAP_DIVINATIONS:
            if not state.factions[seat].divinations:
                for divination in draw_cards(state, Deck.DIVINATION, 1):
                    take_card(state, seat, divination)
            state.then(SwapDivinations(seat))
        case CardEffect.GIVE_OBJECTIVES:
            objectives = draw_cards(state, Deck.OBJECTIVE, len(state.seats))
            discards = [DiscardToLimit(other, Deck.OBJECTIVE) for other in state.turn_order]
            state.then(GiveObjectives(seat, objectives, tuple(state.turn_order)), *discards)
        case CardEffect.TAKE_PRISONERS:
            opponents = tuple(other for other in state.opponents(seat) if any(state.factions[other].warriors.values()))
            state.then(TakePrisoners(seat, opponents, may_decline=True))
        case CardEffect.DEPLOY_FOR_FREE:
            state.then(DeployForFree(seat, card))
        case CardEffect.KILL_ONE_OF_EACH:
            state.then(KillOneOfEach(seat, card))
        case CardEffect.TAKE_FROM_ROW:
            state.then(TakeFromRow(seat))
        case CardEffect.GAIN_HEARTS:
            gain_hearts(state.factions[seat], card.amount)
        case CardEffect.TAKE_FAVOR:
            leader = max(state.opponents(seat), key=lambda other: state.factions[other].favor)
            favor = min(card.favor, state.factions[leader].favor)
            score(state, Scored(leader, -favor, FavorSource.EVENT, card=card))
            score(state, Scored(seat, favor, FavorSource.EVENT, card=card))
