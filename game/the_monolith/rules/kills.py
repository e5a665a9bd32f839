"""Who can be killed, and what a kill does."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.decks import DiscardCard
from game.the_monolith.rules.effects import CardEffect, Window
from game.the_monolith.rules.events import CardUsed, FavorSource, Killed, Scored
from game.the_monolith.rules.moves import Move, Verb, Zone
from game.the_monolith.rules.state import Decision, State
from game.the_monolith.rules.units import return_boasts_if_gone, score

FAVOR_FOR_A_WARRIOR = 1
FAVOR_FOR_A_SHAMAN = 3


def victims(state: State, seat: Seat, spaces: Iterable[SpaceId], verb: Verb, *, shamans: bool) -> list[Move]:
    """List the enemy units on some spaces as moves. A shaman is safe beside its own living warriors."""
    found = []
    enemies = state.opponents(seat)
    protected = [(event.space, event.drawn_by) for event in state.events_with(CardEffect.PROTECT_UNITS)]
    for space in spaces:
        for enemy in enemies:
            faction = state.factions[enemy]
            if (space, enemy) in protected:
                continue
            if faction.warriors[space]:
                found.append(Move(verb, spaces=(space,), seat=enemy))
            elif shamans and faction.occupies(space):
                found.append(Move(verb, spaces=(space,), seat=enemy, shaman=True))
    return found


def victims_in_slay(state: State, seat: Seat, spaces: Iterable[SpaceId], verb: Verb, *, shamans: bool) -> list[Move]:
    """List the victims of a kill during a Slay action. A card may add the warriors next to the seat's shaman."""
    found = victims(state, seat, spaces, verb, shamans=shamans)
    faction = state.factions[seat]
    if faction.shaman_lives and faction.card_with(CardEffect.KILL_NEXT_TO_SHAMAN):
        beside = victims(state, seat, state.board.spaces[faction.shaman_at].neighbours, verb, shamans=False)
        return list(dict.fromkeys(found + beside))
    return found


def kill(state: State, killer: Seat, move: Move) -> None:
    """Kill the unit that a `slay` or `kill` move names."""
    assert move.seat is not None, "a victim has a seat"
    faction = state.factions[move.seat]
    state.emit(Killed(killer, move.seat, move.space, move.shaman))
    if move.shaman:
        faction.shaman_lives = False
        _trigger_marks(state, move.seat)
    else:
        faction.warriors[move.space] -= 1
        faction.dead[move.space] += 1
    return_boasts_if_gone(faction, move.space)
    favor = FAVOR_FOR_A_SHAMAN if move.shaman else FAVOR_FOR_A_WARRIOR
    score(state, Scored(killer, favor, FavorSource.KILL, move.space))
    for event in state.events_with(CardEffect.REWARD_KILLS_OF_SEAT):
        if (event.drawn_by, event.marked) == (killer, move.seat):
            score(state, Scored(killer, event.card.favor, FavorSource.EVENT, move.space, event.card))


def kill_in_slay(state: State, killer: Seat, move: Move, *, is_usual: bool) -> None:
    """Kill a unit during a Slay action. One that is not on the usual spaces is taken by a card."""
    faction = state.factions[killer]
    if not is_usual and (card := faction.card_with(CardEffect.KILL_NEXT_TO_SHAMAN)):
        state.emit(CardUsed(killer, card))
    kill(state, killer, move)
    if move.space == faction.shaman_at and (card := faction.card_with(CardEffect.REWARD_KILLS_AT_SHAMAN)):
        score(state, Scored(killer, card.favor, FavorSource.SHAMAN, move.space, card))


def _trigger_marks(state: State, victim: Seat) -> None:
    for event in state.events_with(CardEffect.MARK_SHAMAN):
        if event.marked == victim:
            state.then(ChooseZone(event.drawn_by), DiscardCard(event.card))


@dataclass(frozen=True)
class ChooseVictim(Decision):
    """A card's kill, which cannot be declined."""

    spaces: tuple[SpaceId, ...]
    window: Window
    shamans: bool = False
    """Whether a shaman may be the victim."""

    def options(self, state: State) -> list[Move]:
        find = victims_in_slay if self.window is Window.SLAY else victims
        return find(state, self.seat, self.spaces, Verb.KILL, shamans=self.shamans)

    def resolve(self, state: State, move: Move) -> None:
        if self.window is Window.SLAY:
            kill_in_slay(state, self.seat, move, is_usual=move.space in self.spaces)
        else:
            kill(state, self.seat, move)


@dataclass(frozen=True)
class ChooseZone(Decision):
    """The seat puts an unearned heart on the action board, if it has one."""

    def options(self, state: State) -> list[Move]:
        if not state.factions[self.seat].unearned:
            return []
        return [Move(Verb.ZONE, zone=zone) for zone in Zone]

    def resolve(self, state: State, move: Move) -> None:
        assert move.zone is not None
        faction = state.factions[self.seat]
        faction.unearned -= 1
        faction.zones[move.zone] += 1
