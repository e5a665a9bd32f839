"""What the platform needs of a board game's rules. Each game fills in one `Rules`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, Self, TypeAlias, TypeVar

Seat: TypeAlias = int
"""A player's place in the turn order, counted from 0."""
Team: TypeAlias = int


class Copyable(Protocol):
    """A game's state. Changing a copy never changes the original."""

    def copy(self) -> Self: ...


S = TypeVar("S", bound=Copyable)
M = TypeVar("M")


class NotationError(Exception):
    """Text that is no move."""


class IllegalMoveError(Exception):
    """A move that the rules do not allow now."""


@dataclass(frozen=True)
class Rules(Generic[S, M]):
    """One game's rules, as functions of its state `S` and its moves `M`."""

    seats: Callable[[S], range]
    team_of: Callable[[Seat], Team]
    actor: Callable[[S], Seat | None]
    """The seat that must move now. None once the game is over."""
    winner: Callable[[S], Team | None]
    """None while the game goes on, and after a draw."""
    legal_moves: Callable[[S], list[M]]
    """In the same order in every process."""
    why_illegal: Callable[[S, M], str | None]
    """The cause in English, or None for a legal move."""
    apply: Callable[[S, M], list[Any]]
    """Changes the state, and returns events that hold no secret. Raises IllegalMoveError."""
    view: Callable[[S, Seat | None], S]
    """A copy with only what a seat knows, or with None what everybody knows."""
    blocks_undo: Callable[[S, Sequence[Any]], bool]
    """Whether a move can never be taken back, given the state before it and its events."""
    read_move: Callable[[S, str], M]
    """Raises NotationError."""
    read_plan: Callable[[S, Sequence[str]], list[M]]
    """Reads the moves that a bot has planned from a view."""
    write_move: Callable[[M], str]


def counted_from_1(index: int | None) -> int | None:
    """Number a seat or a team as files and people do."""
    return None if index is None else index + 1
