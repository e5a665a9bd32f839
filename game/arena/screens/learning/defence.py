"""The enemy of a lesson or a puzzle: it takes no turn, and decides as well as it can."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from game.arena.bots.search.win_search import WinSearch
from game.arena.play.components.match import Playback
from game.arena.play.context import MatchContext
from game.arena.play.system import System
from game.arena.rules.goals import after_moves_if_legal
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.core.bots.budget import Budget
from game.core.rules import Seat
from game.shell.world import World

_POSITIONS = 600
"""The positions that are searched for one option, in one tick."""
_MOST_ACTIONS = 3


def winning_line(state: State, positions: int) -> tuple[Move, ...] | None:
    """The shortest for the seat in turn that is found in so many positions."""
    return WinSearch(state, Budget(positions)).shortest(state, _MOST_ACTIONS)


def rate_defences(state: State) -> Iterator[tuple[tuple[float, int], Move]]:
    """Rate the options of the team that is not in turn. Best is no win that can be found, then a long one."""
    assert state.decision is not None, "only a decision has options"
    for option in state.decision.options:
        then = after_moves_if_legal(state, [option])
        assert then is not None, "an option is legal"
        search = WinSearch(state, Budget(_POSITIONS))
        line = winning_line(then, _POSITIONS) if then.turn.number == state.turn.number else search.win(then, 0)
        yield (float("inf") if line is None else len(line), search.health_left(then)), option


@dataclass
class DefenceSearch:
    """The component that holds how far the enemy has got with a decision."""

    revision: int
    """The revision of the match that is being searched."""
    work: Iterator[tuple[tuple[float, int], Move]]
    rated: list[tuple[tuple[float, int], Move]] = field(default_factory=list)


class DefenceSystem(System):
    """Makes the enemy's decisions. It weighs one option a step, while the move that led to them is being shown."""

    def __init__(self, world: World, context: MatchContext, scripted: Callable[[], Move | None]) -> None:
        """`scripted` gives the solution's next move, where the player has kept to it and every reply loses."""
        super().__init__(world, context)
        self._scripted = scripted

    def process(self) -> None:
        match = self.context.match
        seat = match.actor
        if seat is None or seat in self.context.seating.people or match.decision is None:
            return
        if [found.revision for _entity, found in self.world.get_component(DefenceSearch)] != [match.revision]:
            self.world.delete_all(DefenceSearch)
            self.world.create_entity(DefenceSearch(match.revision, self._options(seat)))
        search = self.world.singleton(DefenceSearch)
        if rated := next(search.work, None):
            search.rated.append(rated)
        elif self.world.singleton(Playback).has_caught_up(match):
            _rating, move = max(search.rated, key=lambda rated: rated[0])
            match.submit(seat, [move])

    def _options(self, seat: Seat) -> Iterator[tuple[tuple[float, int], Move]]:
        match = self.context.match
        move = self._scripted()
        if move is not None and match.allows(seat, move):
            return iter([((0.0, 0), move)])
        return rate_defences(match.view(match.start.turn.seat))
