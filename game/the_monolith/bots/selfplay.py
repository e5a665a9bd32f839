"""Games between bots, without a screen."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeAlias

from game.core.rules import Seat
from game.the_monolith.bots.bot import plan
from game.the_monolith.rules.events import PhaseBegan, TurnBegan
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.play import apply
from game.the_monolith.rules.state import State
from game.the_monolith.rules.view import view_of

Planner: TypeAlias = Callable[[State, str], list[Move]]
"""Plans from a view and a seed."""


def planner(bot: str) -> Planner:
    return partial(_plan, bot)


def _plan(bot: str, view: State, seed: str) -> list[Move]:
    return plan(view, bot, seed)


def moves_of_bots(state: State, planners: Sequence[Planner], seed: str) -> Iterator[Move]:
    """Give each move up to the end of the game. The caller makes it in `state`, before it asks for the next."""
    plans = Counter[tuple[int, Seat]]()
    while (seat := state.actor) is not None:
        # Counted by Day and seat, so that a change to one Day's choices leaves the seeds of the next alone.
        plans[state.day, seat] += 1
        yield from planners[seat](view_of(state, seat), f"{seed} {state.day} {seat} {plans[state.day, seat]}")


def bot_turn(start: State, bot: str, seed: str) -> list[Move]:
    """List what a bot does until its turn ends, or another seat must decide."""
    state = start.copy()
    moves = []
    for move in moves_of_bots(state, [planner(bot)] * len(state.seats), seed):
        moves.append(move)
        events = apply(state, move)
        if state.actor != start.actor or any(isinstance(event, TurnBegan | PhaseBegan) for event in events):
            break
    return moves
