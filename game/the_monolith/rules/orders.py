"""The Shaman, March and Recruit orders, which take several moves each."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.the_monolith.rules.board import SpaceId, SpaceKind
from game.the_monolith.rules.cards import Card, CardEffect, Window
from game.the_monolith.rules.kills import ChooseVictim
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.state import Faction, State
from game.the_monolith.rules.units import (
    count_controlled,
    cremate,
    destinations,
    enemy_strongholds,
    move_shaman,
    move_warriors,
    shaman_destinations,
)
from game.the_monolith.rules.window import OpenWindow

SHAMAN_STEPS = 3
FEWEST_RECRUITS = 2


def spend_hearts(faction: Faction, count: int) -> None:
    faction.available -= count
    faction.spent += count


@dataclass(frozen=True)
class ShamanOrder(OpenWindow):
    """The shaman moves up to three spaces, and cremates its faction's dead on the way."""

    window = Window.SHAMAN
    steps_made: int = 0
    kills: bool = False
    """A card makes it kill on each space that it enters."""

    def own_moves(self, state: State) -> list[Move]:
        if self.steps_made == SHAMAN_STEPS:
            return []
        return [Move(Verb.STEP, spaces=(space,)) for space in shaman_destinations(state, self.seat)]

    def go_on(self, state: State, move: Move) -> None:
        move_shaman(state, self.seat, move.space)
        cremate(state.factions[self.seat])
        state.then(replace(self, steps_made=self.steps_made + 1))
        if self.kills:
            state.then(self._kill_here(state))

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if card.effect is CardEffect.KILL_ALONG_PATH:
            yield Move(Verb.USE, (card,))

    def use(self, state: State, move: Move) -> None:
        first_kill = [self._kill_here(state)] if self.steps_made else []
        replace(self, kills=True).reopen_after(state, move.card, *first_kill)

    def _kill_here(self, state: State) -> ChooseVictim:
        return ChooseVictim(self.seat, (state.factions[self.seat].shaman_at,), self.window)


@dataclass(frozen=True)
class MarchOrder(OpenWindow):
    """A group of warriors moves one space for each heart. It may grow or shrink on the way."""

    window = Window.MARCH
    group_at: SpaceId

    def own_moves(self, state: State) -> Iterator[Move]:
        faction = state.factions[self.seat]
        if faction.available:
            for space in destinations(state, self.group_at):
                for count in range(1, faction.warriors[self.group_at] + 1):
                    yield Move(Verb.STEP, spaces=(space,), count=count)

    def go_on(self, state: State, move: Move) -> None:
        spend_hearts(state.factions[self.seat], 1)
        move_warriors(state, self.seat, self.group_at, move.space, move.count)
        state.then(replace(self, group_at=move.space))


@dataclass(frozen=True)
class RecruitOrder(OpenWindow):
    """The seat deploys a warrior for each heart that it has spent, and may add one for each of its Mausoleums."""

    window = Window.RECRUIT
    paid: int
    deployed: int = 0
    free: int = 0
    """Counted just before the first warrior is deployed."""

    def own_moves(self, state: State) -> Iterator[Move]:
        if self.deployed == self.paid + self.free:
            return
        faction = state.factions[self.seat]
        mausoleums = filter(faction.occupies, state.board.of_kind(SpaceKind.MAUSOLEUM))
        for space in (state.board.stronghold(self.seat), *mausoleums):
            if faction.reserves:
                yield Move(Verb.DEPLOY, spaces=(space,))
            if faction.anger:
                yield Move(Verb.DEPLOY, spaces=(space,), from_anger=True)

    def go_on(self, state: State, move: Move) -> None:
        free = self.free if self.deployed else count_controlled(state, self.seat, SpaceKind.MAUSOLEUM)
        faction = state.factions[self.seat]
        if move.from_anger:
            faction.anger -= 1
        else:
            faction.reserves -= 1
        faction.warriors[move.space] += 1
        state.then(replace(self, deployed=self.deployed + 1, free=free))

    def may_close(self, state: State) -> bool:
        faction = state.factions[self.seat]
        return self.deployed >= self.paid or faction.reserves + faction.anger == 0

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if card.effect is CardEffect.DEPLOY_ANYWHERE and state.factions[self.seat].reserves:
            barred = enemy_strongholds(state, self.seat)
            yield from (Move(Verb.USE, (card,), (space,)) for space in state.board.spaces if space not in barred)

    def use(self, state: State, move: Move) -> None:
        faction = state.factions[self.seat]
        count = min(move.card.amount, faction.reserves)
        faction.reserves -= count
        faction.warriors[move.space] += count
        self.reopen_after(state, move.card)
