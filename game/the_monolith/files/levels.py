"""Level files: a position, and the moves made from it."""

from dataclasses import dataclass, field
from pathlib import Path

from game.core.difficulty import BOT_NAMES
from game.core.files.level import LONGEST_TITLE, Level, resolve_level_path
from game.core.files.match_info import read_match_info
from game.core.rules import Rules
from game.core.toml.errors import FileError, errors_in
from game.core.toml.table import Table, open_table
from game.the_monolith.files.lessons import LessonStep, read_steps
from game.the_monolith.files.positions import read_opening
from game.the_monolith.rules.events import Event
from game.the_monolith.rules.interface import RULES
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.play import begin
from game.the_monolith.rules.state import State

GAME_ID = "the-monolith"
LEVEL_KEYS = (
    "format", "game", "title", "day", "days", "phase", "turn", "left", "first", "surge", "seed", "drops", "shuffle",
    "actions", "seats", "units", "blood", "row", "events", "decks", "discards", "draft", "map", "cards", "match",
    "steps",
)  # fmt: skip
TEAM_KEYS = ("seat_1", "seat_2", "seat_3", "seat_4")
BOTS = tuple(name for name in BOT_NAMES if name != "master")


@dataclass(frozen=True)
class MonolithLevel(Level[State, Move]):
    """A level of The Monolith. Its `start` is the first moment at which a seat has a choice."""

    opening_events: tuple[Event, ...] = ()
    """What happened between the written position and `start`."""
    steps: tuple[LessonStep, ...] = ()
    """Only a lesson has any."""
    rules: Rules[State, Move] = field(default=RULES, kw_only=True, repr=False)


def read_level(path: Path) -> MonolithLevel:
    with open_table(resolve_level_path(path)) as table:
        return level_from(table, path)


def level_from(table: Table, path: Path) -> MonolithLevel:
    table.allow(*LEVEL_KEYS)
    title = table.text("title", "", longest=LONGEST_TITLE)
    actions = tuple(table.texts("actions"))
    match_info = read_match_info(table.table("match"), TEAM_KEYS) if "match" in table else None
    bots = tuple(map(_read_bot, table.tables("seats")))
    opening = read_opening(table)
    table.require_no_errors()
    start, events = begin(opening)
    return MonolithLevel(path, title, start, actions, bots, match_info, tuple(events), read_steps(table, start))


def _read_bot(seat: Table) -> str | None:
    return seat.choice("bot", "bot", {name: name for name in BOTS}) if "bot" in seat else None


def level_errors(path: Path) -> list[FileError]:
    """List all errors. Moves are tried up to the first that is refused."""
    return errors_in(path, lambda path: read_level(path).replay())
