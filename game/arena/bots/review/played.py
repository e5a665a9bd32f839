"""Cuts a game's moves into turns, and holds what a review says of one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.arena.rules.actions import apply_legal
from game.arena.rules.interface import with_recorded_moves
from game.arena.rules.moves import Move
from game.arena.rules.state import GamePhase, State
from game.core.rules import Seat

LEAST_LOSS = 0.02
"""A review cannot tell a smaller loss from its own error."""
SUREST = 0.99
"""Only a forced win has a higher chance."""


class PlayedTurn(NamedTuple):
    """One seat's turn as it was played. In Brawl it is the seat's part of a round."""

    move_index: int
    """How many of the game's moves came before it."""
    before: State
    """With all its secrets."""
    moves: tuple[Move, ...]
    """With the decisions that any seat made in it."""

    @property
    def seat(self) -> Seat:
        return self.before.turn.seat


class Threat(NamedTuple):
    """What the next enemy could do about a turn."""

    wins_at_once: float = 0
    """The share of its draws that would win the game."""
    answer: str = ""
    """The move that would do the most harm, compared with the other turn."""


class Judgement(NamedTuple):
    """What a review says of a turn. Moves are in notation, so that another process can send them."""

    move_index: int
    chance: float
    """The seat's chance to win once it had drawn."""
    after: float
    """Its chance once it had played."""
    other: tuple[str, ...] = ()
    """A better turn. If there is none, the next best."""
    other_chance: float = 0
    is_forced_win: bool = False
    whole_win: tuple[str, ...] = ()
    """A missed win to its end, with one way for the enemy to decide."""
    threat: Threat = Threat()
    other_threat: Threat = Threat()
    is_rough: bool = False
    """Whether it is only a first guess, which another judgement will replace."""

    @property
    def loss(self) -> float:
        return self.chance - self.after

    @property
    def better(self) -> tuple[str, ...]:
        return self.other if self.loss > 0 else ()

    @property
    def is_missed_win(self) -> bool:
        return self.is_forced_win and self.loss > 0


def turns_in(start: State, moves: Sequence[Move]) -> list[PlayedTurn]:
    """List the turns after the set-up. The last may be unfinished."""
    state = with_recorded_moves(start, len(moves))
    turns: list[PlayedTurn] = []
    for number, move in enumerate(moves):
        if state.game_phase is GamePhase.TURNS:
            if not turns or not is_same_turn(turns[-1].before, state):
                turns.append(PlayedTurn(number, state.copy(), ()))
            turns[-1] = turns[-1]._replace(moves=(*turns[-1].moves, move))
        apply_legal(state, move)
    return turns


def is_same_turn(before: State, state: State) -> bool:
    return state.actor is not None and (state.turn.number, state.turn.seat) == (before.turn.number, before.turn.seat)
