"""Monolith Arena's rules, in the form that the platform uses."""

from collections.abc import Sequence

from game.arena.rules.actions import apply
from game.arena.rules.checks import why_illegal
from game.arena.rules.events import BattleBegan, Drew, Event, TurnBegan
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.notation import read_move, write_move
from game.arena.rules.reasons import Reason
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of
from game.arena.rules.view import view_of
from game.core.rules import Rules, Seat, Team

_EVENTS_THAT_BLOCK_UNDO = (Drew, BattleBegan, TurnBegan)


def with_recorded_moves(start: State, count: int) -> State:
    """Copy a start for a game that has so many recorded moves. The moves after those follow today's rules."""
    state = start.copy()
    state.format_1_moves_left = min(start.format_1_moves_left, count)
    return state


def _seats(state: State) -> range:
    return state.options.seats


def _actor(state: State) -> Seat | None:
    return state.actor


def _winner(state: State) -> Team | None:
    return state.leader if state.actor is None else None


def _why_illegal_in_words(state: State, move: Move) -> str | None:
    reason = why_illegal(state, move)
    if reason is None:
        return None
    cause = reason.value
    if reason is Reason.TAKEN:
        # A tile that moves stands on its own first cell.
        goals = move.cells if move.verb is Verb.UNFOLD else move.cells[-1:]
        taken = next((cell for cell in goals if state.board[cell]), goals[-1])
        cause = f"{CELL_NAMES[taken]} is taken"
    if decision := state.decision:
        return f"{cause}; seat {decision.seat + 1} may choose {', '.join(map(write_move, decision.options))}"
    return cause


def _blocks_undo(before: State, events: Sequence[Event]) -> bool:
    # A new move in the place of one from format 1 would be made by that format's rules.
    if before.game_phase is not GamePhase.TURNS or before.format_1_moves_left or before.options.brawl:
        return True
    return any(isinstance(event, _EVENTS_THAT_BLOCK_UNDO) for event in events)


def _read_move(state: State, text: str) -> Move:
    seat = state.turn.seat if state.actor is None else state.actor
    return read_move(text, state.options.factions[seat])


def _read_plan(view: State, texts: Sequence[str]) -> list[Move]:
    return [_read_move(view, text) for text in texts]


RULES = Rules(
    seats=_seats,
    team_of=team_of,
    actor=_actor,
    winner=_winner,
    legal_moves=legal_moves,
    why_illegal=_why_illegal_in_words,
    apply=apply,
    view=view_of,
    blocks_undo=_blocks_undo,
    read_move=_read_move,
    read_plan=_read_plan,
    write_move=write_move,
)
