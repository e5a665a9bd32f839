"""The enemy of a lesson or a puzzle: it takes no turn, and decides as well as it can."""

from collections.abc import Callable, Iterator

import esper

from game.arena.bots.budget import Budget
from game.arena.bots.finishing import Finisher
from game.arena.files.lessons import after
from game.arena.play.components import Playback
from game.arena.play.context import Context
from game.arena.play.world import the
from game.arena.rules.moves import Move
from game.arena.rules.state import State

_POSITIONS = 600
"""For one option, in one step of the game."""
_MOST_ACTIONS = 3


def winning_line(state: State, positions: int) -> tuple[Move, ...] | None:
    """The shortest for the seat in turn that is found in so many positions."""
    finisher = Finisher(state, Budget(positions))
    lines = (finisher.win(state, actions) for actions in range(_MOST_ACTIONS + 1))
    return next((line for line in lines if line is not None), None)


def weigh_options(state: State) -> Iterator[tuple[tuple[float, int], Move]]:
    """For the team that is not in turn, higher is better: no win that can be found, then a long one, then health."""
    assert state.decision is not None, "only a decision has options"
    for option in state.decision.options:
        then = after(state, [option])
        assert then is not None, "an option is legal"
        judge = Finisher(state, Budget(_POSITIONS))
        line = winning_line(then, _POSITIONS) if then.turn.number == state.turn.number else judge.win(then, 0)
        yield (float("inf") if line is None else len(line), judge.health_left(then)), option


class DefenceSystem(esper.Processor):
    """It weighs one option a step, while the move that asked for the decision is still being shown."""

    def __init__(self, context: Context, scripted: Callable[[], Move | None]) -> None:
        """`scripted` gives the solution's next move, where the player has kept to it and every reply loses."""
        self._context, self._scripted = context, scripted
        self._made_for: object = None
        self._work: Iterator[tuple[tuple[float, int], Move]] = iter(())
        self._weighed: list[tuple[tuple[float, int], Move]] = []

    def process(self) -> None:
        match = self._context.match
        seat = match.actor
        if seat is None or seat in self._context.seating.people or match.decision is None:
            return
        if self._made_for != (match, match.revision):
            self._made_for, self._weighed = (match, match.revision), []
            move = self._scripted()
            known = move is not None and match.allows(seat, move)
            self._work = (
                iter([((0.0, 0), move)]) if move and known else weigh_options(match.view(match.start.turn.seat))
            )
        if weighed := next(self._work, None):
            self._weighed.append(weighed)
        elif not the(Playback).busy and the(Playback).heard == len(match.events):
            match.submit(seat, [max(self._weighed, key=lambda one: one[0])[1]])
