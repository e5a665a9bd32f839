"""The one live state of a game, and the log of how it got there."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeAlias

from game.core.rules import M, Rules, S, Seat


class HistoryEntry(NamedTuple, Generic[S, M]):
    """One move of a match, with the states on both sides of it."""

    before: S
    move: M
    events: list[Any]
    after: S


class Match(Generic[S, M]):
    """A game in progress. It alone holds the state with its secrets; everybody else gets a view."""

    def __init__(self, rules: Rules[S, M], start: S, seed: int = 0, moves: Iterable[M] = ()) -> None:
        """`seed` is for the bots. The `moves` have already been made, and must be legal."""
        self.rules = rules
        self.start = start.copy()
        """With its secrets, which are only for the save."""
        self.opening = rules.view(start, None)
        self.first_seed = seed
        self.history: list[HistoryEntry[S, M]] = []
        self.moves: list[M] = []
        self.events: list[Any] = []
        self.revision = 0
        """Grows with every move and every undo."""
        self._state = self.start
        self._undone: list[HistoryEntry[S, M]] = []
        for move in moves:
            self._make(move)

    def copy(self) -> "Match[S, M]":
        """Give a match with the same moves, without making them again. Each goes its own way from there."""
        other = Match(self.rules, self.start, self.first_seed)
        for entry in self.history:
            other._append(entry)
        return other

    @property
    def actor(self) -> Seat | None:
        return self.rules.actor(self._state)

    @property
    def seed(self) -> str:
        """The seed for a bot's next plan. It does not depend on how often a bot has been asked."""
        return f"{self.first_seed}/{len(self.moves)}"

    def view(self, viewer: Seat | None = None) -> S:
        return self.rules.view(self._state, viewer)

    def legal_moves(self) -> list[M]:
        return self.rules.legal_moves(self._state)

    def allows(self, seat: Seat, move: M) -> bool:
        return seat == self.actor and self.rules.why_illegal(self._state, move) is None

    def submit(self, seat: Seat, moves: Iterable[M]) -> int:
        """Make a seat's moves for as long as they are its to make and legal. Returns how many were made."""
        before = len(self.moves)
        for move in moves:
            if not self.allows(seat, move):
                break
            self._make(move)
        return len(self.moves) - before

    def can_undo_to(self, position: int) -> bool:
        """Whether the rules let all moves after the first `position` be taken back."""
        return not any(self.rules.blocks_undo(entry.before, entry.events) for entry in self.history[position:])

    def seek(self, position: int) -> None:
        """Go to the state after so many moves. Moves that are taken back can be redone, until another is made."""
        while len(self.history) > position:
            entry = self.history.pop()
            self._undone.append(entry)
            self._state = entry.before
            self.moves.pop()
            del self.events[len(self.events) - len(entry.events) :]
        while len(self.history) < position and self._undone:
            self._append(self._undone.pop())
        self.revision += 1

    def amend(self, change: Callable[[S], None]) -> None:
        """Change an option as if it had been agreed from the start. It must not bear on any move so far."""
        for state in (self.start, self.opening, *(entry.after for entry in (*self.history, *self._undone))):
            change(state)

    def _make(self, move: M) -> None:
        # The move is made on a copy, so that even a crash in the rules leaves a match that can be saved.
        after = self._state.copy()
        events = self.rules.apply(after, move)
        self._append(HistoryEntry(self._state, move, events, after))
        self._undone.clear()
        self.revision += 1

    def _append(self, entry: HistoryEntry[S, M]) -> None:
        self.history.append(entry)
        self.moves.append(entry.move)
        self.events += entry.events
        self._state = entry.after


AnyMatch: TypeAlias = Match[Any, Any]
