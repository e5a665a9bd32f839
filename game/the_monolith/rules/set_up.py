"""The set-up: shamans are chosen or drafted, pieces laid out, objectives kept, and the first player drawn."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceKind
from game.the_monolith.rules.cards import Deck
from game.the_monolith.rules.day import begin_day
from game.the_monolith.rules.decks import DiscardToLimit, deal_row, draw_cards, take_card
from game.the_monolith.rules.events import CardTaken, FavorSource, Scored
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.state import Decision, Offer, State, Task
from game.the_monolith.rules.units import deploy_from_reserves, free_slots, gain_anger, gain_hearts, score

DRAFT_FAVOR = 11
"""What each seat starts a draft with, and so the highest bid."""
_BLOOD_ON_THE_MONOLITH = 2
_OBJECTIVES_DRAWN = 2


def has_draft(state: State) -> bool:
    return state.is_drafted


def line_up_set_up(state: State, first_bidder: Seat) -> None:
    """Line up the whole set-up. The state's first player stays secret until its end."""
    choices: list[Task | Decision] = [*map(ChooseShaman, state.seats)]
    if state.is_drafted:
        choices = [*map(DraftShaman, state.clockwise_from(first_bidder)), EndDraft()]
    state.then(
        LayOutBoard(),
        *choices,
        LayOutPieces(),
        *map(DrawFirstObjectives, state.seats),
        DrawFirstPlayer(state.first),
    )
    state.first = 0


@dataclass(frozen=True)
class LayOutBoard(Task):
    """Puts blood on the Monolith, and deals the divination row unless the level has one."""

    def run(self, state: State) -> None:
        for space in state.board.of_kind(SpaceKind.MONOLITH):
            state.blood[space] = state.blood[space] or min(_BLOOD_ON_THE_MONOLITH, free_slots(state, space))
        if not state.row:
            deal_row(state)
        for faction in state.factions if state.is_drafted else ():
            faction.favor += DRAFT_FAVOR


@dataclass(frozen=True)
class ChooseShaman(Decision):
    """The seat takes one of the shamans on offer, unless it has one."""

    def options(self, state: State) -> list[Move]:
        if state.factions[self.seat].shaman is not None:
            return []
        return [Move(Verb.CHOOSE, (offer.card,)) for offer in state.shamans]

    def resolve(self, state: State, move: Move) -> None:
        state.factions[self.seat].shaman = move.card
        state.shamans = tuple(offer for offer in state.shamans if offer.card != move.card)


@dataclass(frozen=True)
class DraftShaman(Decision):
    """The seat bids favor for a shaman. Whoever it outbids must bid again at once."""

    def options(self, state: State) -> Iterator[Move]:
        for offer in state.shamans:
            for bid in range(max(offer.bids) + 1, DRAFT_FAVOR + 1):
                yield Move(Verb.DRAFT, (offer.card,), count=bid)

    def resolve(self, state: State, move: Move) -> None:
        offer = next(offer for offer in state.shamans if offer.card == move.card)
        taken = Offer(move.card, (0,) * len(state.seats)).with_bid(self.seat, move.count)
        state.shamans = tuple(taken if other is offer else other for other in state.shamans)
        state.then(*(DraftShaman(outbid) for outbid in state.seats if offer.bids[outbid]))


@dataclass(frozen=True)
class EndDraft(Task):
    """Each seat pays its bid in favor, and takes its shaman."""

    def run(self, state: State) -> None:
        for offer in state.shamans:
            bid = max(offer.bids)
            seat = offer.bids.index(bid)
            state.factions[seat].shaman = offer.card
            state.emit(CardTaken(seat, offer.card, bid))
            score(state, Scored(seat, -bid, FavorSource.DRAFT))


@dataclass(frozen=True)
class LayOutPieces(Task):
    """Each seat takes the hearts and the warriors that its shaman's card names."""

    def run(self, state: State) -> None:
        state.shamans = ()
        for seat, faction in enumerate(state.factions):
            if faction.shaman and (set_up := faction.shaman.set_up):
                home = state.board.stronghold(seat)
                gain_hearts(faction, set_up.hearts)
                deploy_from_reserves(faction, home, set_up.stronghold)
                deploy_from_reserves(faction, (*state.board.of_kind(SpaceKind.MONOLITH), home)[0], set_up.monolith)
                gain_anger(faction, set_up.anger)


@dataclass(frozen=True)
class DrawFirstObjectives(Task):
    """A seat draws two objectives, and discards one of them."""

    seat: Seat

    def run(self, state: State) -> None:
        if not state.factions[self.seat].objectives:
            for card in draw_cards(state, Deck.OBJECTIVE, _OBJECTIVES_DRAWN):
                take_card(state, self.seat, card)
            state.then(DiscardToLimit(self.seat, Deck.OBJECTIVE, limit=1))


@dataclass(frozen=True)
class DrawFirstPlayer(Task):
    """Shows who the first player is, and begins the first Day."""

    seat: Seat

    def run(self, state: State) -> None:
        state.first = self.seat
        begin_day(state)
