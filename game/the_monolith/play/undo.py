"""Finds how far a seat may take its moves back."""

from game.the_monolith.play.components.seat import SeatState
from game.the_monolith.play.context import MatchContext


def undo_position(context: MatchContext, seat_state: SeatState, *, past_bots: bool) -> int | None:
    """Find the number of moves before the seat's latest input. None if that must stand.

    Another person's move keeps it standing, and so does a bot's unless `past_bots` is set.
    """
    match = context.match
    if context.setup.table.undo == "off" or context.script is not None:
        return None
    movers = [entry.before.actor for entry in match.history]
    last = len(movers) - 1
    while last >= 0 and past_bots and movers[last] not in context.seating.people:
        last -= 1
    if last < 0 or movers[last] != seat_state.seat:
        return None
    position = max((entry for entry in seat_state.entries if entry <= last), default=last)
    if set(movers[position : last + 1]) != {seat_state.seat}:
        position = last
    return position if match.can_undo_to(position) else None
