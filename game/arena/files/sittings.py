"""The `match` table of a save: who sat at the table, and what they had agreed besides the rules."""

from dataclasses import dataclass

from game.arena.files.reading import Table


@dataclass(frozen=True)
class Sitting:
    timer: int = 0


def read_sitting(table: Table) -> Sitting:
    table.allow("timer")
    return Sitting(table.number("timer", high=300, default=0))
