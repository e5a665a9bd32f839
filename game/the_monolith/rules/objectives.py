"""What objective cards score."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.board import BUILDINGS, SpaceId, SpaceKind
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.decks import discard
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.events import FavorSource, ObjectivesAsked, Scored
from game.the_monolith.rules.moves import DONE, Move, Verb
from game.the_monolith.rules.state import Decision, State, Task
from game.the_monolith.rules.units import (
    controllers,
    controls,
    count_controlled,
    enemy_strongholds,
    occupied_spaces,
    score,
    tunnels,
)

_SCORED_FOR_EACH = (CardEffect.CONTROL_BUILDINGS_ALONE, CardEffect.DEFY_CONTROL)
"""These score their favor up to `amount` times. All others score once, when `amount` is reached."""


@dataclass(frozen=True)
class AskForObjectives(Task):
    """Gives a seat its time to reveal objectives, if it holds any."""

    seat: Seat

    def run(self, state: State) -> None:
        if state.factions[self.seat].objectives:
            state.emit(ObjectivesAsked(self.seat))
            state.then(ScoreObjectives(self.seat))


@dataclass(frozen=True)
class ScoreObjectives(Decision):
    """The seat may reveal each of its objectives that scores."""

    def options(self, state: State) -> Iterator[Move]:
        for card in state.factions[self.seat].objectives:
            if favor_for(state, self.seat, card):
                yield Move(Verb.SCORE, (card,))
        yield DONE

    def resolve(self, state: State, move: Move) -> None:
        reveal(state, self.seat, move.card, favor_for(state, self.seat, move.card))
        state.then(self)


def reveal(state: State, seat: Seat, card: Card, favor: int) -> None:
    score(state, Scored(seat, favor, FavorSource.OBJECTIVE, card=card))
    discard(state, card)


def favor_for(state: State, seat: Seat, card: Card) -> int:
    """Work out what an objective would score in a Rest Phase now."""
    reached = progress(state, seat, card)
    if card.effect in _SCORED_FOR_EACH:
        return card.favor * min(reached, card.amount)
    return card.favor if reached >= max(1, card.amount) else 0


def progress(state: State, seat: Seat, card: Card) -> int:
    """Count what an objective counts. One that is revealed in an order or an action counts nothing here."""
    faction = state.factions[seat]
    home = state.board.stronghold(seat)
    match card.effect:
        case CardEffect.CONTROL_BUILDINGS_ALONE:
            return len([kind for kind in BUILDINGS if _controls_alone(state, seat, kind)])
        case CardEffect.LINK_STRONGHOLDS:
            return len(_linked_to_stronghold(state, seat).intersection(enemy_strongholds(state, seat)))
        case CardEffect.CONTROL_MONOLITH:
            return count_controlled(state, seat, SpaceKind.MONOLITH)
        case CardEffect.OCCUPY_SPACES:
            return len(occupied_spaces(state, seat))
        case CardEffect.HAVE_DEAD:
            return sum(faction.dead.values())
        case CardEffect.CONTROL_TEMPLES:
            return count_controlled(state, seat, SpaceKind.TEMPLE)
        case CardEffect.SHAMAN_ON_MONOLITH:
            return int(faction.shaman_lives and faction.shaman_at in state.board.of_kind(SpaceKind.MONOLITH))
        case CardEffect.GATHER_WARRIORS:
            return max(count for space, count in faction.warriors.items() if space != home)
        case CardEffect.CONTROL_ENEMY_STRONGHOLD:
            return len([space for space in enemy_strongholds(state, seat) if controls(state, seat, space)])
        case CardEffect.OCCUPY_TUNNELS:
            return len([space for space in tunnels(state) if faction.occupies(space)])
        case CardEffect.BOAST_ON_SPACES:
            return len([count for count in faction.boasts.values() if count])
        case CardEffect.HAVE_ANGER:
            return faction.anger
        case CardEffect.DEFY_CONTROL:
            return len([space for space in occupied_spaces(state, seat) if set(controllers(state, space)) - {seat}])
        case CardEffect.CONTROL_ENEMY_DEAD:
            return max(_enemy_dead_under_control(state, seat), default=0)
        case CardEffect.LEAVE_STRONGHOLD:
            return 0 if faction.occupies(home) else sum(faction.warriors.values())
        case CardEffect.HOLD_DIVINATIONS:
            most = max(len(state.factions[enemy].divinations) for enemy in state.opponents(seat))
            return max(0, len(faction.divinations) - most)
    return 0


def _enemy_dead_under_control(state: State, seat: Seat) -> Iterator[int]:
    enemies = [state.factions[enemy] for enemy in state.opponents(seat)]
    for space in state.board.spaces:
        if (dead := sum(enemy.dead[space] for enemy in enemies)) and controls(state, seat, space):
            yield dead


def _controls_alone(state: State, seat: Seat, kind: SpaceKind) -> bool:
    return {other for space in state.board.of_kind(kind) for other in controllers(state, space)} == {seat}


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
