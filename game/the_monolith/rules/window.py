"""An order or an action that is under way, in which cards can be used."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import ClassVar

from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.decks import DiscardCard
from game.the_monolith.rules.effects import Window
from game.the_monolith.rules.events import CardUsed
from game.the_monolith.rules.moves import DONE, Move, Verb
from game.the_monolith.rules.objectives import reveal
from game.the_monolith.rules.state import Decision, State
from game.the_monolith.rules.units import spend_anger


@dataclass(frozen=True)
class OpenWindow(Decision):
    """An order or an action that stays open, until `done`, while its seat can still do something in it.

    A subclass gives the moves of the order or action itself, and the effects of its window's cards.
    """

    window: ClassVar[Window]
    used: frozenset[Card] = field(default=frozenset(), kw_only=True)
    """Each card with a cost can be used once."""

    def own_moves(self, state: State) -> Iterable[Move]:
        """List the moves that go on with the order or action."""
        return ()

    def go_on(self, state: State, move: Move) -> None:
        """Make one of `own_moves`, and open the window again."""
        raise NotImplementedError

    def may_close(self, state: State) -> bool:
        return True

    def uses_of(self, state: State, card: Card) -> Iterable[Move]:
        """List the ways in which a card of this window can have an effect now."""
        return ()

    def use(self, state: State, move: Move) -> None:
        """Make one of `uses_of`, and open the window again. The cost is paid."""
        raise NotImplementedError

    def fulfils(self, state: State, objective: Card) -> bool:
        """Whether an objective of this window scores now."""
        return False

    def options(self, state: State) -> Iterator[Move]:
        yield from self.own_moves(state)
        faction = state.factions[self.seat]
        for card in faction.divinations:
            is_usable = card.window is self.window and card.has_cost and card not in self.used
            if is_usable and faction.anger >= card.anger:
                yield from self.uses_of(state, card)
        for card in faction.objectives:
            if card.window is self.window and self.fulfils(state, card):
                yield Move(Verb.SCORE, (card,))
        if self.may_close(state):
            yield DONE

    def resolve(self, state: State, move: Move) -> None:
        if move.verb is Verb.USE:
            state.emit(CardUsed(self.seat, move.card))
            spend_anger(state.factions[self.seat], move.card.anger)
            replace(self, used=self.used | {move.card}).use(state, move)
        elif move.verb is Verb.SCORE:
            reveal(state, self.seat, move.card, move.card.favor)
            state.then(self)
        else:
            self.go_on(state, move)

    def reopen_after(self, state: State, card: Card, *effects: Decision) -> None:
        """Let a card's effects be decided, burn the card if that is its cost, and open the window again."""
        state.then(self)
        if card.burns:
            state.then(DiscardCard(card))
        state.then(*effects)
