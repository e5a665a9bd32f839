"""What can follow the own effect of a Slay, Boast or Maneuver action."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.effects import CardEffect, Window
from game.the_monolith.rules.events import CardUsed
from game.the_monolith.rules.kills import ChooseVictim, victims
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import destinations, move_shaman, move_warriors, occupied_spaces, shaman_destinations
from game.the_monolith.rules.window import OpenWindow


def living_shamans(state: State) -> int:
    return sum(faction.shaman_lives for faction in state.factions)


@dataclass(frozen=True)
class SlayAction(OpenWindow):
    """A Slay action whose own kill is made."""

    window = Window.SLAY
    shamans_before: int
    """How many lived before its own kill."""

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if card.effect is CardEffect.KILL_AGAIN and self._another_kill(state).options(state):
            yield Move(Verb.USE, (card,))
        elif card.effect is CardEffect.KILL_ALONG_STRING:
            for space in occupied_spaces(state, self.seat):
                for string in self._strings(state, (space,), card.amount):
                    yield Move(Verb.USE, (card,), string)

    def use(self, state: State, move: Move) -> None:
        if move.card.effect is CardEffect.KILL_AGAIN:
            kills = [self._another_kill(state)]
        else:
            kills = [ChooseVictim(self.seat, (space,), self.window) for space in move.spaces]
        self.reopen_after(state, move.card, *kills)

    def fulfils(self, state: State, objective: Card) -> bool:
        return living_shamans(state) < self.shamans_before

    def _another_kill(self, state: State) -> ChooseVictim:
        return ChooseVictim(self.seat, tuple(occupied_spaces(state, self.seat)), self.window, shamans=True)

    def _strings(self, state: State, start: tuple[SpaceId, ...], longest: int) -> Iterator[tuple[SpaceId, ...]]:
        """List the contiguous strings that begin so, and have an enemy warrior to kill on each space."""
        if not victims(state, self.seat, start[-1:], Verb.KILL, shamans=False):
            return
        yield start
        if len(start) < longest:
            for space in state.board.spaces[start[-1]].neighbours:
                if space not in start:
                    yield from self._strings(state, (*start, space), longest)


@dataclass(frozen=True)
class BoastAction(OpenWindow):
    """A Boast action whose heart is placed."""

    window = Window.BOAST
    space: SpaceId

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if card.effect is CardEffect.MOVE_TO_BOAST:
            for origin in destinations(state, self.space):
                for count in range(1, min(card.amount, state.factions[self.seat].warriors[origin]) + 1):
                    yield Move(Verb.USE, (card,), (origin,), count=count)

    def use(self, state: State, move: Move) -> None:
        move_warriors(state, self.seat, move.space, self.space, move.count)
        self.reopen_after(state, move.card)


@dataclass(frozen=True)
class ManeuverAction(OpenWindow):
    """A Maneuver action, with the units that have moved in it."""

    window = Window.MANEUVER
    moved_warriors: tuple[SpaceId, ...] = ()
    """Where each of them stands now."""
    shaman_moved: bool = False
    further_steps: int = 0
    """Those that a card has let the shaman make."""

    def unit_moves(self, state: State, verb: Verb) -> Iterator[Move]:
        """List the single steps of the seat's units that have not moved in this action."""
        faction = state.factions[self.seat]
        for origin, count in faction.warriors.items():
            if count > self.moved_warriors.count(origin):
                yield from (Move(verb, spaces=(origin, space)) for space in destinations(state, origin))
        if not self.shaman_moved:
            for space in shaman_destinations(state, self.seat):
                yield Move(verb, spaces=(faction.shaman_at, space), shaman=True)

    def move_unit(self, state: State, move: Move) -> "ManeuverAction":
        """Make one of `unit_moves`. Returns the action as it then stands."""
        if move.shaman:
            move_shaman(state, self.seat, move.space)
            return replace(self, shaman_moved=True)
        move_warriors(state, self.seat, move.spaces[0], move.space, 1)
        return replace(self, moved_warriors=(*self.moved_warriors, move.space))

    def own_moves(self, state: State) -> list[Move]:
        card = state.factions[self.seat].card_with(CardEffect.MOVE_SHAMAN_FURTHER)
        if card is None or not self.shaman_moved or self.further_steps == card.amount:
            return []
        return [Move(Verb.STEP, spaces=(space,)) for space in shaman_destinations(state, self.seat)]

    def go_on(self, state: State, move: Move) -> None:
        if not self.further_steps and (card := state.factions[self.seat].card_with(CardEffect.MOVE_SHAMAN_FURTHER)):
            state.emit(CardUsed(self.seat, card))
        move_shaman(state, self.seat, move.space)
        state.then(replace(self, further_steps=self.further_steps + 1))

    def uses_of(self, state: State, card: Card) -> Iterator[Move]:
        if card.effect is CardEffect.MOVE_ANOTHER_UNIT:
            yield from (replace(move, cards=(card,)) for move in self.unit_moves(state, Verb.USE))
        elif card.effect is CardEffect.MOVE_ENEMY:
            for origin in occupied_spaces(state, self.seat):
                for enemy in state.opponents(self.seat):
                    if state.factions[enemy].warriors[origin]:
                        yield from (Move(Verb.USE, (card,), (origin, to), enemy) for to in destinations(state, origin))

    def use(self, state: State, move: Move) -> None:
        if move.seat is None:
            self.move_unit(state, move).reopen_after(state, move.card)
        else:
            move_warriors(state, move.seat, move.spaces[0], move.space, 1)
            self.reopen_after(state, move.card)
