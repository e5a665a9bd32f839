"""How far back a seat may undo."""

from game.arena.play.context import MatchContext
from game.arena.rules.moves import DECISIONS, Move, Verb
from game.arena.rules.state import GamePhase, State
from game.core.match import HistoryEntry
from game.core.rules import Seat


def moves_left_by_undo(context: MatchContext, seat: Seat) -> int | None:
    """Count the moves that stay if the seat takes back its last, with its decisions and its owed discard.

    None if it may not.
    """
    match = context.match
    if context.table.undo == "off" or match.actor != seat:
        return None
    keep = len(match.moves) - 1
    while keep >= 0 and match.moves[keep].verb in DECISIONS:
        keep -= 1
    if keep > 0 and _is_owed_discard(match.history[keep - 1]) and match.moves[keep].verb is not Verb.DISCARD:
        keep -= 1
    undone = match.history[keep:]
    if keep < 0 or not match.can_undo_to(keep) or any(entry.before.actor != seat for entry in undone):
        return None
    # A bot remembers nothing, so only a person can have learnt a secret.
    if context.seating.has_rivals and any(map(_reveals_a_secret, undone)):
        return None
    return keep


def moves_left_by_undoing_a_turn(context: MatchContext, seat: Seat) -> int | None:
    """Count the moves before the latest turn in which a person moved. None unless all rivals are bots."""
    match = context.match
    if context.table.undo != "turns" or match.actor != seat or context.seating.has_rivals:
        return None
    turns = [entry.before.turn if entry.before.game_phase is GamePhase.TURNS else None for entry in match.history]
    latest = next((turn.number for turn in reversed(turns) if turn and turn.seat in context.seating.people), None)
    return next((count for count, turn in enumerate(turns) if turn and turn.number == latest), None)


def _is_owed_discard(entry: HistoryEntry[State, Move]) -> bool:
    return entry.move.verb is Verb.DISCARD and entry.before.turn.owes_discard


def _reveals_a_secret(entry: HistoryEntry[State, Move]) -> bool:
    if entry.move.verb is not Verb.UNFOLD:
        return False
    return any(tile is not None and tile.secret for tile in entry.before.monoliths[entry.before.turn.seat].hidden)
