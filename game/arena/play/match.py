"""The one live state of a game, and the log of how it got there."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from game.arena.rules.actions import apply
from game.arena.rules.checks import why_not
from game.arena.rules.events import BattleBegan, Drew, Event, TurnBegan
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Decision, Stage, State
from game.arena.rules.tiles import Seat, Tile
from game.arena.rules.view import view_of

_FINAL = (Drew, BattleBegan, TurnBegan)


class Mark(NamedTuple):
    """The match as it was before a move."""

    state: State
    events: int
    last_battle: int | None
    is_final: bool
    """The move drew tiles, began a Battle or passed the turn on."""
    reveals: bool
    """The move unfolded a tile that only its owner knew."""


class Match:
    def __init__(self, start: State, seed: int = 0, moves: Iterable[Move] = ()) -> None:
        moves = list(moves)
        self.start = start.copy()
        """With its secrets, which are only for the save."""
        # A match that is taken over half way goes on by today's rules.
        self.start.format_1_moves = min(start.format_1_moves, len(moves))
        self._state = self.start.copy()
        self.opening = view_of(self.start)
        self.first_seed = seed
        self.lots = random.Random(seed)
        """For those who let the game choose what to hide."""
        self.moves: list[Move] = []
        self.marks: list[Mark] = []
        self.revision = 0
        """Grows with every move and every undo."""
        self.events: list[Event] = []
        self.last_battle: int | None = None
        """Where it begins among the events."""
        for move in moves:
            self._make(move)

    @property
    def actor(self) -> Seat | None:
        return self._state.actor

    @property
    def decision(self) -> Decision | None:
        return self._state.decision

    @property
    def seed(self) -> str:
        """For a bot's next thought. It does not depend on how often anybody has thought before."""
        return f"{self.first_seed}/{len(self.moves)}"

    def view(self, viewer: Seat | None = None) -> State:
        return view_of(self._state, viewer)

    def hidden_tiles(self, seat: Seat) -> tuple[Tile | None, ...]:
        return self._state.monoliths[seat].hidden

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

    def rewind(self, keep: int) -> None:
        mark = self.marks[keep]
        self._state = mark.state
        self.last_battle = mark.last_battle
        self.revision += 1
        del self.moves[keep:], self.marks[keep:], self.events[mark.events :]

    def _make(self, move: Move) -> None:
        # The move is made on a copy, so that even a crash in the rules leaves a match that can be saved.
        before, after = self._state, self._state.copy()
        events = apply(after, move)
        hidden = before.monoliths[before.turn.seat].hidden if move.verb is Verb.UNFOLD else ()
        reveals = any(tile is not None and tile.secret for tile in hidden)
        is_final = before.stage is not Stage.TURNS or any(isinstance(event, _FINAL) for event in events)
        # A new move in the place of one from format 1 would be made by that format's rules.
        is_final = is_final or before.format_1_moves > 0
        self.marks.append(Mark(before, len(self.events), self.last_battle, is_final, reveals))
        for event in events:
            self.last_battle = len(self.events) if isinstance(event, BattleBegan) else self.last_battle
            self.events.append(event)
        self._state, self.revision = after, self.revision + 1
        self.moves.append(move)
