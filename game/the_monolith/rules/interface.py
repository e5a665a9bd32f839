"""The rules of The Monolith, in the form that the platform uses."""

from collections.abc import Sequence

from game.core.rules import Rules, Seat, Team
from game.the_monolith.rules.events import CardTaken, Event, GameEnded, PhaseBegan, TurnBegan
from game.the_monolith.rules.moves import write_move
from game.the_monolith.rules.play import apply, legal_moves, read_move, why_illegal
from game.the_monolith.rules.state import Phase, State
from game.the_monolith.rules.view import view_of

_EVENTS_THAT_BLOCK_UNDO = (TurnBegan, PhaseBegan, CardTaken, GameEnded)


def _seats(state: State) -> range:
    return state.seats


def _team_of(seat: Seat) -> Team:
    """Every seat plays for itself."""
    return seat


def _actor(state: State) -> Seat | None:
    return state.actor


def _winner(state: State) -> Team | None:
    return state.winner


def _blocks_undo(before: State, events: Sequence[Event]) -> bool:
    # The moves of the Rest Phase show objectives.
    return before.phase is Phase.REST or any(isinstance(event, _EVENTS_THAT_BLOCK_UNDO) for event in events)


RULES = Rules(
    seats=_seats,
    team_of=_team_of,
    actor=_actor,
    winner=_winner,
    legal_moves=legal_moves,
    why_illegal=why_illegal,
    apply=apply,
    view=view_of,
    blocks_undo=_blocks_undo,
    read_move=read_move,
    write_move=write_move,
)
