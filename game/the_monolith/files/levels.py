"""Level files: a position, and the moves made from it."""

from dataclasses import dataclass, field
from pathlib import Path

from game.core.files.level import LONGEST_TITLE, Level, resolve_level_path
from game.core.rules import Rules
from game.core.toml.errors import FileError, errors_in
from game.core.toml.table import Table, open_table
from game.the_monolith.files.positions import read_position
from game.the_monolith.rules.events import Event
from game.the_monolith.rules.interface import RULES
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.play import advance_until_choice
from game.the_monolith.rules.state import State

GAME_ID = "the-monolith"
LEVEL_KEYS = (
    "format", "game", "title", "day", "phase", "turn", "left", "first", "surge", "seed", "drops", "shuffle",
    "actions", "seats", "units", "blood", "row", "events", "decks", "discards", "map",
)  # fmt: skip


@dataclass(frozen=True)
class MonolithLevel(Level[State, Move]):
    """A level of The Monolith. Its `start` is the first moment at which a seat has a choice."""

    opening_events: tuple[Event, ...] = ()
    """What happened between the written position and `start`."""
    rules: Rules[State, Move] = field(default=RULES, kw_only=True, repr=False)


def read_level(path: Path) -> MonolithLevel:
    with open_table(resolve_level_path(path)) as table:
        return level_from(table, path)


def level_from(table: Table, path: Path) -> MonolithLevel:
    table.allow(*LEVEL_KEYS)
    title = table.text("title", "", longest=LONGEST_TITLE)
    actions = tuple(table.texts("actions"))
    start = read_position(table)
    table.require_no_errors()
    events = tuple(advance_until_choice(start))
    return MonolithLevel(path, title, start, actions, bots=(None,) * len(start.seats), opening_events=events)


def level_errors(path: Path) -> list[FileError]:
    """List all errors. Moves are tried up to the first that is refused."""
    return errors_in(path, lambda path: read_level(path).replay())
