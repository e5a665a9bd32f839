"""A match of Monolith Arena."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.arena.rules.events import BattleBegan
from game.arena.rules.interface import RULES, with_recorded_moves
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move
from game.arena.rules.state import Decision, GamePhase, State
from game.arena.rules.tiles import Tile
from game.core.match import Match
from game.core.rules import Seat


class ArenaMatch(Match[State, Move]):
    """A match that also answers the questions about Battles and Monoliths that Arena's systems have."""

    def __init__(self, start: State, seed: int = 0, moves: Sequence[Move] = ()) -> None:
        super().__init__(RULES, with_recorded_moves(start, len(moves)), seed, moves)
        self.rng = random.Random(seed)
        """For those who let the game choose what to hide."""

    @property
    def decision(self) -> Decision | None:
        return self._state.decision

    @property
    def last_battle(self) -> int | None:
        """The index of the event with which the latest Battle began."""
        indexes = reversed(range(len(self.events)))
        return next((index for index in indexes if isinstance(self.events[index], BattleBegan)), None)

    def end_after(self, turn: int) -> None:
        """Make a turn the last, or in Brawl a round."""
        options = replace(self.start.options, last_turn=turn)
        self.amend(lambda state: setattr(state, "options", options))

    def hidden_tiles(self, seat: Seat) -> tuple[Tile | None, ...]:
        return self._state.monoliths[seat].hidden

    def hiding_moves(self, seat: Seat) -> list[Move]:
        """List what a seat will be able to hide when its turn comes."""
        state = self._state.copy()
        state.turn = state.turn._replace(seat=seat)
        return legal_moves(state)


def uses_decision_timer(view: State) -> bool:
    """Whether the timer runs for a decision or a step of the set-up, and not for the turn."""
    return view.decision is not None or view.game_phase is not GamePhase.TURNS
