"""What is wrong with a lesson or a puzzle that still opens as a level."""

from collections.abc import Iterator
from dataclasses import replace

from game.arena.files.levels import ArenaLevel
from game.arena.rules.goals import after_moves_if_legal, turn_is_over
from game.arena.rules.state import GamePhase
from game.arena.rules.tiles import team_of
from game.core.files.level import ActionError
from game.core.toml.errors import FileError


def check_puzzle(level: ArenaLevel) -> None:
    """Raises FileError, unless its solution wins the turn that its actions lead to."""
    start = level.replay().state
    if start.game_phase is not GamePhase.TURNS or start.decision is not None:
        raise FileError(level.path, "a puzzle must start in a turn, with no decision open")
    try:
        end, moves, _events = replace(level, start=start, actions=level.solution).replay()
    except ActionError as error:
        raise FileError(level.path, f"solution, entry {error.number}: {error.cause}") from None
    before_last = after_moves_if_legal(start, moves[:-1]) or start
    if turn_is_over(start, before_last) or end.actor is not None or end.leader != team_of(start.turn.seat):
        raise FileError(level.path, "solution: it must win in one turn, with every decision")


def exercise_warnings(level: ArenaLevel) -> Iterator[str]:
    if level.steps and level.actions:
        yield "actions: a lesson starts from the position as written, and does not make them"
    if level.solution:
        try:
            check_puzzle(level)
        except FileError as error:
            yield error.message
