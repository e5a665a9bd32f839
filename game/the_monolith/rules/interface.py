"""The rules of The Monolith, in the form that the platform uses."""

from collections.abc import Sequence

from game.core.rules import Rules, Seat, Team
from game.the_monolith.rules.events import Event, FavorSource, PhaseBegan, Scored
from game.the_monolith.rules.moves import write_move
from game.the_monolith.rules.notation import read_move, read_plan
from game.the_monolith.rules.play import apply, legal_moves, why_illegal
from game.the_monolith.rules.state import Phase, State
from game.the_monolith.rules.view import view_of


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
    """A move stands once it has shown something hidden: the zones, a new card or an objective."""
    return before.phase in (Phase.SET_UP, Phase.REST) or any(map(_reveals, events))


def _reveals(event: Event) -> bool:
    return isinstance(event, PhaseBegan) or (isinstance(event, Scored) and event.source is FavorSource.OBJECTIVE)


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
    read_plan=read_plan,
    write_move=write_move,
)
