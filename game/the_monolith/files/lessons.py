"""Reads the `steps` of a lesson."""

from typing import NamedTuple

from game.core.rules import NotationError
from game.core.toml.table import Table
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.notation import read_move
from game.the_monolith.rules.play import apply_legal
from game.the_monolith.rules.state import State

_LONGEST_SAYING = 220


class LessonStep(NamedTuple):
    """Something to read, and the moves that follow it. The learner makes those of the people's seats."""

    say: str
    moves: tuple[Move, ...]


def read_steps(table: Table, start: State) -> tuple[LessonStep, ...]:
    if "steps" in table and table.texts("actions"):
        table.abort("actions", "a lesson has its moves in its `steps`")
    state = start.copy()
    steps = []
    for entry in table.tables("steps"):
        entry.allow("say", "moves")
        moves = []
        for text in entry.texts("moves"):
            try:
                moves.append(read_move(state, text))
            except NotationError as error:
                entry.abort("moves", f"{text[:80]!r}: {error}")
            apply_legal(state, moves[-1])
        steps.append(LessonStep(entry.text("say", longest=_LONGEST_SAYING), tuple(moves)))
    return tuple(steps)
