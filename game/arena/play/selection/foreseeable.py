"""Which moves a forecast can show."""

from game.arena.play.components.seat_state import SeatState
from game.arena.play.planning import unfolds_a_secret
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State

_UNFORESEEABLE = (Verb.REDRAW, Verb.DISCARD, Verb.END)
"""These would tell a secret, or change nothing."""


def foreseeable_aimed_move(seat_state: SeatState) -> Move | None:
    """The move that a seat's ghost stands for, if it is legal and its result can be foreseen."""
    move = seat_state.aimed
    return move if move is not None and is_foreseeable(seat_state.choices.state, move) else None


def is_foreseeable(state: State, move: Move) -> bool:
    return move.verb not in _UNFORESEEABLE and not unfolds_a_secret(state, move)
