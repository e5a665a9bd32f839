"""The orders that take several moves, or that cards can join."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.cards import Card, Deck
from game.the_monolith.rules.decks import DiscardToLimit, take_from_row
from game.the_monolith.rules.effects import CardEffect, Window
from game.the_monolith.rules.events import CardUsed, FavorSource, Scored
from game.the_monolith.rules.kills import ChooseVictim
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import (
    count_controlled,
    cremate,
    deploy_from_reserves,
    destinations,
    enemy_strongholds,
    move_shaman,
    move_warriors,
    score,
    shaman_destinations,
    spend_hearts,
)
from game.the_monolith.rules.window import OpenWindow

SHAMAN_STEPS = 3
FEWEST_RECRUITS = 2


@dataclass(frozen=True)
class ShamanOrder(OpenWindow):
    """The shaman moves up to three spaces, and cremates its faction's dead on the way."""

    window = Window.SHAMAN
    steps_made: int = 0
    kills: bool = False
    """A card makes it kill on each space that it enters."""

    def own_moves(self, state: State) -> Iterator[Move]:
        if self.steps_made == SHAMAN_STEPS:
            return
        faction = state.factions[self.seat]
        leads = faction.card_with(CardEffect.LEAD_WARRIORS)
        most = min(leads.amount, faction.warriors[faction.shaman_at]) if leads else 0
        for space in shaman_destinations(state, self.seat):
            yield from (Move(Verb.STEP, spaces=(space,), count=count) for count in range(most + 1))

    def go_on(self, state: State, move: Move) -> None:
        faction = state.factions[self.seat]
        if move.count:
            move_warriors(state, self.seat, faction.shaman_at, move.space, move.count)
        move_shaman(state, self.seat, move.space)
        cremate(faction)
        state.then(replace(self, steps_made=self.steps_made + 1))
        if self.kills:
            state.then(self._kill_here(state))

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if card.effect is CardEffect.KILL_ALONG_PATH or self._enemy_dead(state):
            yield Move(Verb.USE, (card,))

    def use(self, state: State, move: Move) -> None:
        if move.card.effect is CardEffect.KILL_ALONG_PATH:
            first_kill = [self._kill_here(state)] if self.steps_made else []
            replace(self, kills=True).reopen_after(state, move.card, *first_kill)
        else:
            self._remove_enemy_dead(state, move.card)
            self.reopen_after(state, move.card)

    def _kill_here(self, state: State) -> ChooseVictim:
        return ChooseVictim(self.seat, (state.factions[self.seat].shaman_at,), self.window)

    def _enemy_dead(self, state: State) -> int:
        space = state.factions[self.seat].shaman_at
        return sum(state.factions[enemy].dead[space] for enemy in state.opponents(self.seat))

    def _remove_enemy_dead(self, state: State, card: Card) -> None:
        space = state.factions[self.seat].shaman_at
        favor = card.favor * min(card.amount, self._enemy_dead(state))
        score(state, Scored(self.seat, favor, FavorSource.DIVINATION, space, card))
        for enemy in state.opponents(self.seat):
            faction = state.factions[enemy]
            faction.reserves += faction.dead[space]
            faction.dead[space] = 0


@dataclass(frozen=True)
class MarchOrder(OpenWindow):
    """A group of warriors moves one space for each heart. It may grow or shrink on the way."""

    window = Window.MARCH
    group_at: SpaceId
    steps_made: int = 0

    def own_moves(self, state: State) -> Iterator[Move]:
        if state.factions[self.seat].available:
            yield from (Move(Verb.STEP, spaces=(space,), count=count) for space, count in self.steps(state))

    def steps(self, state: State) -> Iterator[tuple[SpaceId, int]]:
        """List where the group can go, with each number of warriors."""
        most = state.factions[self.seat].warriors[self.group_at]
        return ((space, count) for space in destinations(state, self.group_at) for count in range(1, most + 1))

    def go_on(self, state: State, move: Move) -> None:
        spend_hearts(state.factions[self.seat], 1)
        state.then(self._step(state, move))

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        return (Move(Verb.USE, (card,), (space,), count=count) for space, count in self.steps(state))

    def use(self, state: State, move: Move) -> None:
        faction = state.factions[self.seat]
        spend_hearts(faction, -min(move.card.amount, faction.spent))
        self._step(state, move).reopen_after(state, move.card)

    def fulfils(self, state: State, objective: Card) -> bool:
        return self.steps_made >= objective.amount

    def _step(self, state: State, move: Move) -> "MarchOrder":
        move_warriors(state, self.seat, self.group_at, move.space, move.count)
        return replace(self, group_at=move.space, steps_made=self.steps_made + 1)


@dataclass(frozen=True)
class RecruitOrder(OpenWindow):
    """The seat deploys a warrior for each heart that it has spent, and may add one for each of its Mausoleums."""

    window = Window.RECRUIT
    paid: int
    deployed: int = 0
    free: int = 0
    """Counted just before the first warrior is deployed."""

    def free_warriors(self, state: State) -> int:
        if self.deployed:
            return self.free
        return count_controlled(state, self.seat, SpaceKind.MAUSOLEUM)

    def sites(self, state: State) -> dict[SpaceId, Card | None]:
        """Give the spaces to deploy on, each with the card that allows it, if it needs one."""
        faction = state.factions[self.seat]
        mausoleums = filter(faction.occupies, state.board.of_kind(SpaceKind.MAUSOLEUM))
        sites: dict[SpaceId, Card | None] = dict.fromkeys((state.board.stronghold(self.seat), *mausoleums))
        if card := faction.card_with(CardEffect.DEPLOY_AT_SHAMAN):
            sites.setdefault(faction.shaman_at, card)
        if card := faction.card_with(CardEffect.DEPLOY_ON_DEAD):
            sites |= {space: card for space, dead in faction.dead.items() if dead and space not in sites}
        return sites

    def own_moves(self, state: State) -> Iterator[Move]:
        if self.deployed == self.paid + self.free:
            return
        faction = state.factions[self.seat]
        for space in self.sites(state):
            if faction.reserves:
                yield Move(Verb.DEPLOY, spaces=(space,))
            if faction.anger:
                yield Move(Verb.DEPLOY, spaces=(space,), from_anger=True)

    def go_on(self, state: State, move: Move) -> None:
        state.then(replace(self, deployed=self.deployed + 1, free=self.free_warriors(state)))
        if card := self.sites(state)[move.space]:
            state.emit(CardUsed(self.seat, card))
        faction = state.factions[self.seat]
        if move.from_anger:
            faction.anger -= 1
        else:
            faction.reserves -= 1
        faction.warriors[move.space] += 1

    def may_close(self, state: State) -> bool:
        faction = state.factions[self.seat]
        return self.deployed >= self.paid or faction.reserves + faction.anger == 0

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if state.factions[self.seat].reserves:
            barred = enemy_strongholds(state, self.seat)
            yield from (Move(Verb.USE, (card,), (space,)) for space in state.board.spaces if space not in barred)

    def use(self, state: State, move: Move) -> None:
        deploy_from_reserves(state.factions[self.seat], move.space, move.card.amount)
        self.reopen_after(state, move.card)


@dataclass(frozen=True)
class DivinationOrder(OpenWindow):
    """A Divination order whose bid is placed."""

    window = Window.DIVINATION
    wanted: Card

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if any(offer.card == self.wanted for offer in state.row):
            yield Move(Verb.USE, (card,))

    def use(self, state: State, move: Move) -> None:
        take_from_row(state, self.seat, self.wanted)
        state.then(DiscardToLimit(self.seat, Deck.DIVINATION))
        self.reopen_after(state, move.card)
