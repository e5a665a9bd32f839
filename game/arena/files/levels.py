"""Level files: a position, and the moves made from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from pathlib import Path

from game.arena.files.brawl_keys import BRAWL_KEYS
from game.arena.files.factions import built_in_factions, faction_errors, faction_from, known_factions
from game.arena.files.lessons import LessonStep, read_steps
from game.arena.files.opponent_keys import Opponent, read_opponent
from game.arena.files.positions import UNKNOWN_FACTION, read_position
from game.arena.rules.interface import RULES, with_recorded_moves
from game.arena.rules.moves import Move
from game.arena.rules.notation import read_move
from game.arena.rules.state import State
from game.arena.rules.tiles import Faction
from game.core.difficulty import BOT_NAMES
from game.core.files.level import LONGEST_TITLE, ActionError, Level, Replay, is_built_in_path, resolve_level_path
from game.core.files.match_info import read_match_info
from game.core.rules import NotationError, Rules
from game.core.toml.errors import MOST_ERRORS, FileError
from game.core.toml.table import Table, open_table
from game.core.words import normalise_name

LEVEL_KEYS = (
    "format", "title", "mode", "stage", "turn", "health", "seed", "reinforcements", "use_monoliths", "draw_ahead",
    "seats", "tiles", "monoliths", "actions", "solution", "match", "factions", "clue", "steps",
    "format_1_actions", "game", "twist", "opponent", "last_turn", "brawl", *BRAWL_KEYS,
)  # fmt: skip
MOST_FACTIONS = 8
GAME_ID = "monolith-arena"
TEAM_KEYS = ("sun", "moon")
"""What the teams are called in the keys of files."""
_RECORDED_KEYS = ("format", "mode", "stage", "turn", "health", "actions", "factions")


@dataclass(frozen=True)
class ArenaLevel(Level[State, Move]):
    """A level of Monolith Arena. A `solution` makes it a puzzle, `steps` a lesson, and an `opponent` a fight."""

    solution: tuple[str, ...] = ()
    clue: str = ""
    steps: tuple[LessonStep, ...] = ()
    opponent: Opponent | None = None
    rules: Rules[State, Move] = field(default=RULES, kw_only=True, repr=False)

    def replay_in_steps(self) -> Iterator[Replay[State, Move]]:
        return self._replay_from(with_recorded_moves(self.start, len(self.actions)))


def read_level(path: Path) -> ArenaLevel:
    with open_table(resolve_level_path(path)) as table:
        return level_from(table, path)


def level_from(table: Table, path: Path) -> ArenaLevel:
    if normalise_name(table.text("game", GAME_ID)) != GAME_ID:
        table.abort("game", "this is no level of Monolith Arena")
    table.allow(*LEVEL_KEYS)
    title = table.text("title", "", longest=LONGEST_TITLE)
    actions = tuple(table.texts("actions"))
    solution = tuple(table.texts("solution"))
    bots = tuple(
        seat.choice("bot", "bot", {name: name for name in BOT_NAMES}) if "bot" in seat else None
        for seat in table.tables("seats")
    )
    match_info = read_match_info(table.table("match"), TEAM_KEYS) if "match" in table else None
    start = read_position(table, _factions_of(table, resolve_level_path(path)))
    start.format_1_moves_left = _format_1_actions(table, len(actions))
    clue = table.text("clue", "", longest=LONGEST_TITLE)
    steps: tuple[LessonStep, ...] = ()
    with table.section():
        steps = read_steps(table, start)
    opponent = None
    with table.section():
        opponent = read_opponent(table, start)
    return ArenaLevel(
        path=path,
        title=title,
        start=start,
        actions=actions,
        bots=bots,
        match_info=match_info,
        solution=solution,
        clue=clue,
        steps=steps,
        opponent=opponent,
    )


def _format_1_actions(table: Table, actions: int) -> int:
    """How many of a level's first actions were played by the rules of format 1."""
    if _is_format_1_recording(table):
        return actions
    return min(actions, table.number("format_1_actions", default=0))


def _is_format_1_recording(table: Table) -> bool:
    """Whether the game wrote this file in format 1. It wrote out every key that a person would leave out."""
    if not all(key in table for key in _RECORDED_KEYS) or table.number("format") != 1:
        return False
    carried = table.table("factions")
    return all("stack" in seat and seat.text("faction") in carried for seat in table.tables("seats"))


def level_errors(path: Path) -> list[FileError]:
    """List all errors. Moves are tried up to the first that is refused; after it, only their spelling."""
    level = None
    errors = []
    try:
        with open_table(resolve_level_path(path)) as table:
            level = level_from(table, path)
    except FileError as error:
        errors = error.all_errors
    if level is None:
        return errors
    texts = level.actions + level.solution
    tried = 0
    causes: dict[int, str] = {}
    if not errors:
        try:
            tried = len(replace(level, actions=texts).replay().moves)
        except ActionError as error:
            tried = error.number
            causes[error.number] = error.cause
    factions = level.start.options.factions
    misspelling = cache(partial(_misspelling, factions=factions))
    untried = () if UNKNOWN_FACTION in factions else texts[tried:]
    for number, text in enumerate(untried, tried + 1):
        if len(errors) + len(causes) < MOST_ERRORS and text and (cause := misspelling(text)):
            causes[number] = cause
    for number, cause in causes.items():
        past = number - len(level.actions)
        place = f"solution, entry {past}" if past > 0 else f"action {number}"
        errors.append(FileError(path, f"{place}, {texts[number - 1][:80]!r}: {cause}"))
    return errors


def _misspelling(text: str, factions: Sequence[Faction]) -> str | None:
    """Nobody knows whose move it is, so any seat's faction may make sense of it."""
    causes = []
    for faction in dict.fromkeys(factions):
        try:
            read_move(text, faction)
        except NotationError as error:
            causes.append(str(error))
        else:
            return None
    return min(causes, key=len)


def _factions_of(table: Table, path: Path) -> dict[str, Faction]:
    """A lesson or a puzzle must not change with a user's corrections, nor a save with any."""
    is_own = is_built_in_path(path)
    factions = dict(built_in_factions() if is_own else known_factions())
    carried = table.with_defaults({"factions": {}}).table("factions")
    if len(carried) > MOST_FACTIONS:
        table.error("factions", f"has {len(carried)} factions; the most is {MOST_FACTIONS}")
    for name in carried.names[:MOST_FACTIONS]:
        factions[name] = UNKNOWN_FACTION
        with table.section():
            factions[name] = faction_from(carried.table(name), name)
    # To call such a faction unknown would hide the real cause.
    broken = {} if is_own else {normalise_name(error.path.stem): error for error in faction_errors()}
    for seat in table.tables("seats"):
        if broken and (name := normalise_name(seat.text("faction"))) in broken and name not in factions:
            seat.error("faction", f"its file cannot be used: {broken[name]}")
            factions[name] = UNKNOWN_FACTION
    return factions
