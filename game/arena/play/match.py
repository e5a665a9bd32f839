"""The one live state of a game, and the log of how it got there."""

import random
from collections.abc import Iterable

from game.arena.rules.actions import apply
from game.arena.rules.checks import why_not
from game.arena.rules.events import BattleBegan, Event
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.arena.rules.tiles import Seat
from game.arena.rules.view import view_of


class Match:
    def __init__(self, start: State, seed: int = 0, moves: Iterable[Move] = ()) -> None:
        self._state = start.copy()
        self.opening = view_of(start)
        self._seed = seed
        self.lots = random.Random(seed)
        """For those who let the game choose what to hide."""
        self.moves: list[Move] = []
        self.events: list[Event] = []
        self.last_battle: int | None = None
        """Where it begins among the events."""
        for move in moves:
            self._make(move)

    @property
    def actor(self) -> Seat | None:
        return self._state.actor

    @property
    def seed(self) -> str:
        """For a bot's next thought. It does not depend on how often anybody has thought before."""
        return f"{self._seed}/{len(self.moves)}"

    def view(self, viewer: Seat | None = None) -> State:
        return view_of(self._state, viewer)

    def legal_moves(self) -> list[Move]:
        return legal_moves(self._state)

    def hiding_moves(self, seat: Seat) -> list[Move]:
        """What a seat will be able to hide when its turn to comes."""
        state = self._state.copy()
        state.turn = state.turn._replace(seat=seat)
        return legal_moves(state)

    def allows(self, seat: Seat, move: Move) -> bool:
        return seat == self.actor and why_not(self._state, move) is None

    def submit(self, seat: Seat, moves: Iterable[Move]) -> int:
        """Make a seat's moves for as long as they are its to make and legal. Returns how many were made."""
        before = len(self.moves)
        for move in moves:
            if not self.allows(seat, move):
                break
            self._make(move)
        return len(self.moves) - before

    def _make(self, move: Move) -> None:
        for event in apply(self._state, move):
            self.last_battle = len(self.events) if isinstance(event, BattleBegan) else self.last_battle
            self.events.append(event)
        self.moves.append(move)
