"""What the Rest Phase scores from public facts. The phase itself and its forecast both use this."""

from collections.abc import Iterator

from game.the_monolith.rules.board import BUILDINGS, SpaceKind
from game.the_monolith.rules.effects import CardEffect
from game.the_monolith.rules.events import FavorSource, Scored
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import controllers, controls, count_controlled

FAVOR_FOR_A_TEMPLE = 2
FAVOR_FOR_A_BOAST = 3
MONOLITH_BONUS = 1
"""For each boast of the seat that controls the Monolith's space."""


def forecast(state: State) -> list[Scored]:
    """List what a Rest Phase would score now, without any objective."""
    return [*card_scores(state), *event_scores(state), *temple_scores(state), *boast_scores(state)]


def card_scores(state: State) -> Iterator[Scored]:
    """Step 2A: the divinations and the shamans."""
    for seat in state.turn_order:
        faction = state.factions[seat]
        space = state.board.spaces[faction.shaman_at]
        card = faction.card_with(CardEffect.REWARD_SHAMAN_ON_BUILDING)
        if card and faction.shaman_lives and space.kind in BUILDINGS and controls(state, seat, space.id):
            yield Scored(seat, card.favor, FavorSource.DIVINATION, space.id, card)
        card = faction.card_with(CardEffect.REWARD_BOASTS_NEAR_SHAMAN)
        if card and (boasts := sum(faction.boasts[near] for near in (space.id, *space.neighbours))):
            yield Scored(seat, card.favor * min(boasts, card.amount), FavorSource.SHAMAN, space.id, card)


def event_scores(state: State) -> Iterator[Scored]:
    """Step 2B: the events in play."""
    for event in state.events:
        card = event.card
        holders = controllers(state, event.space) if event.space else []
        boasts = sum(state.factions[event.drawn_by].boasts.values())
        if card.effect is CardEffect.REWARD_CONTROL and holders:
            seat = min(holders, key=state.turn_order.index)
            yield Scored(seat, card.favor, FavorSource.EVENT, event.space, card)
        elif card.effect is CardEffect.REWARD_OWN_CONTROL and event.drawn_by in holders:
            yield Scored(event.drawn_by, card.favor, FavorSource.EVENT, event.space, card)
        elif card.effect is CardEffect.REWARD_BOASTS and boasts:
            yield Scored(event.drawn_by, card.favor * boasts, FavorSource.EVENT, card=card)


def temple_scores(state: State) -> Iterator[Scored]:
    """Step 2D."""
    temples = [(space, controllers(state, space)) for space in state.board.of_kind(SpaceKind.TEMPLE)]
    for seat in state.turn_order:
        for space, holders in temples:
            if seat in holders:
                yield Scored(seat, FAVOR_FOR_A_TEMPLE, FavorSource.TEMPLES, space)


def boast_scores(state: State) -> Iterator[Scored]:
    """Step 2E."""
    for seat in state.turn_order:
        each = FAVOR_FOR_A_BOAST + (MONOLITH_BONUS if count_controlled(state, seat, SpaceKind.MONOLITH) else 0)
        for space, boasts in state.factions[seat].boasts.items():
            if boasts:
                yield Scored(seat, each * boasts, FavorSource.BOASTS, space)
