"""What objective cards score."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.cards import Card, CardEffect
from game.the_monolith.rules.decks import discard
from game.the_monolith.rules.events import FavorSource
from game.the_monolith.rules.moves import DONE, Move, Verb
from game.the_monolith.rules.state import Decision, State
from game.the_monolith.rules.units import count_controlled, enemy_strongholds, occupied_spaces, score

_BUILDINGS = (SpaceKind.TEMPLE, SpaceKind.MAUSOLEUM, SpaceKind.SCRIPTORIUM)


@dataclass(frozen=True)
class ScoreObjectives(Decision):
    """The seat may reveal each of its objectives that scores."""

    def options(self, state: State) -> Iterator[Move]:
        for card in state.factions[self.seat].objectives:
            if favor_for(state, self.seat, card):
                yield Move(Verb.SCORE, (card,))
        yield DONE

    def resolve(self, state: State, move: Move) -> None:
        if move.verb is Verb.SCORE:
            score(state, self.seat, favor_for(state, self.seat, move.card), FavorSource.OBJECTIVE)
            discard(state, move.card)
            state.then(self)


def favor_for(state: State, seat: Seat, card: Card) -> int:
    """Work out what an objective would score now."""
    if card.effect is CardEffect.CONTROL_BUILDINGS_ALONE:
        return card.favor * len([kind for kind in _BUILDINGS if _controls_alone(state, seat, kind)])
    return card.favor if _is_met(state, seat, card) else 0


def _is_met(state: State, seat: Seat, card: Card) -> bool:
    match card.effect:
        case CardEffect.LINK_STRONGHOLDS:
            return not _linked_to_stronghold(state, seat).isdisjoint(enemy_strongholds(state, seat))
        case CardEffect.CONTROL_MONOLITH:
            return count_controlled(state, seat, SpaceKind.MONOLITH) > 0
        case CardEffect.OCCUPY_SPACES:
            return len(occupied_spaces(state, seat)) >= card.amount
        case CardEffect.HAVE_DEAD:
            return state.factions[seat].dead.total() >= card.amount
    return False


def _controls_alone(state: State, seat: Seat, kind: SpaceKind) -> bool:
    return [other for other in state.seats if count_controlled(state, other, kind)] == [seat]


def _linked_to_stronghold(state: State, seat: Seat) -> set[SpaceId]:
    """Find the spaces that contiguous strings of a seat's occupied spaces reach from its Stronghold."""
    linked: set[SpaceId] = set()
    to_visit = [state.board.stronghold(seat)]
    while to_visit:
        space = to_visit.pop()
        if space not in linked and state.factions[seat].occupies(space):
            linked.add(space)
            to_visit += state.board.spaces[space].neighbours
    return linked
