"""Level files: a position, and the moves made from it."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import NamedTuple

from game.arena.files.factions import built_in_factions, faction_faults, faction_from, known_factions
from game.arena.files.faults import MOST_FAULTS, gathered
from game.arena.files.lessons import Step, read_steps
from game.arena.files.notation import NotationError, read_move, write_move
from game.arena.files.positions import UNKNOWN_FACTION, read_position
from game.arena.files.reading import FileError, Table, read_table, word
from game.arena.files.sittings import Sitting, read_sitting
from game.arena.rules.actions import apply
from game.arena.rules.events import Event
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.moves import Move, Verb
from game.arena.rules.reasons import Reason, RefusedError
from game.arena.rules.state import State
from game.arena.rules.tiles import Faction
from game.paths import LEVELS

LEVEL_KEYS = (
    "format", "title", "mode", "stage", "turn", "health", "seed", "reinforcements", "use_monoliths", "draw_ahead",
    "seats", "tiles", "monoliths", "actions", "solution", "match", "factions", "clue", "steps",
    "format_1_actions",
)  # fmt: skip
BOT_NAMES = ("random", "easy", "normal", "hard", "master")
LONGEST_TITLE = 200
MOST_FACTIONS = 8
_RECORDED_KEYS = ("format", "mode", "stage", "turn", "health", "actions", "factions")


class ActionError(FileError):
    """A level whose position is sound, but one of whose moves is not."""

    def __init__(self, path: Path, number: int, text: str, cause: str) -> None:
        super().__init__(path, f"action {number}, {text[:80]!r}: {cause}")
        self.number, self.cause = number, cause


class Replay(NamedTuple):
    state: State
    moves: list[Move]
    events: list[Event]


@dataclass(frozen=True)
class Level:
    path: Path
    title: str
    start: State
    actions: tuple[str, ...]
    bots: tuple[str | None, ...]
    """By seat; None is a person."""
    sitting: Sitting | None = None
    solution: tuple[str, ...] = ()
    clue: str = ""
    steps: tuple[Step, ...] = ()
    """They make it a lesson."""

    @cached_property
    def is_built_in(self) -> bool:
        return _is_built_in(located(self.path))

    def replay(self) -> Replay:
        """Make the level's actions."""
        state, moves, events = self.start.copy(), [], []
        state.format_1_moves = min(state.format_1_moves, len(self.actions))
        for number, text in enumerate(self.actions, 1):
            seat = state.actor
            try:
                moves.append(read_move(text, state.options.factions[state.turn.seat if seat is None else seat]))
                events += apply(state, moves[-1])
            except NotationError as error:
                cause = "the game is over" if seat is None else str(error)
                raise ActionError(self.path, number, text, cause) from None
            except RefusedError as error:
                raise ActionError(self.path, number, text, _cause(error.reason, state, moves[-1])) from None
        return Replay(state, moves, events)


def located(path: Path) -> Path:
    """A path such as `levels/examples/duel.toml` that is not there is looked for among the game's own levels."""
    if os.path.exists(path):  # noqa: PTH110  # Path.exists raises for a name that is too long
        return path
    return next((level for level in LEVELS.rglob("*.toml") if level.relative_to(LEVELS.parent) == path), path)


def read_level(path: Path) -> Level:
    return level_from(read_table(located(path)), path)


def level_from(table: Table, path: Path) -> Level:
    source = located(path)
    table.allow(*LEVEL_KEYS)
    title = table.text("title", "", longest=LONGEST_TITLE)
    actions, solution = tuple(table.texts("actions")), tuple(table.texts("solution"))
    bots = tuple(
        seat.choice("bot", "bot", {name: name for name in BOT_NAMES}) if "bot" in seat else None
        for seat in table.tables("seats")
    )
    sitting = None
    with table.part():
        sitting = read_sitting(table.table("match")) if "match" in table else None
    start, clue = read_position(table, _factions_of(table, source)), table.text("clue", "", longest=LONGEST_TITLE)
    start.format_1_moves = _format_1_actions(table, len(actions))
    return Level(path, title, start, actions, bots, sitting, solution, clue, read_steps(table, start))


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


def level_faults(path: Path) -> list[FileError]:
    """All of them. Moves are tried up to the first that is refused; from there only their spelling can be judged."""
    level, faults = gathered(lambda: read_level(path))
    if level is None:
        return faults
    texts, tried = level.actions + level.solution, 0
    causes: dict[int, str] = {}
    if not faults:
        try:
            tried = len(replace(level, actions=texts).replay().moves)
        except ActionError as error:
            tried, causes[error.number] = error.number, error.cause
    factions = level.start.options.factions
    misspelling = cache(partial(_misspelling, factions=factions))
    for number, text in enumerate(texts[tried:] if UNKNOWN_FACTION not in factions else (), tried + 1):
        if len(faults) + len(causes) < MOST_FAULTS and text and (cause := misspelling(text)):
            causes[number] = cause
    for number, cause in causes.items():
        past = number - len(level.actions)
        place = f"solution, entry {past}" if past > 0 else f"action {number}"
        faults.append(FileError(path, f"{place}, {texts[number - 1][:80]!r}: {cause}"))
    return faults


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


def _is_built_in(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(LEVELS)


def _factions_of(table: Table, path: Path) -> dict[str, Faction]:
    """A lesson or a puzzle must not change with a user's corrections, nor a save with any."""
    is_own = _is_built_in(path)
    factions = dict(built_in_factions() if is_own else known_factions())
    carried = table.over({"factions": {}}).table("factions")
    if len(carried) > MOST_FACTIONS:
        table.refuse("factions", f"has {len(carried)} factions; the most is {MOST_FACTIONS}")
    for name in carried.names[:MOST_FACTIONS]:
        factions[name] = UNKNOWN_FACTION
        with table.part():
            factions[name] = faction_from(carried.table(name), name)
    # To call such a faction unknown would hide the real cause.
    broken = {} if is_own else {word(fault.path.stem): fault for fault in faction_faults()}
    for seat in table.tables("seats") if broken else ():
        if (name := word(seat.text("faction"))) in broken and name not in factions:
            seat.refuse("faction", f"its file cannot be used: {broken[name]}")
            factions[name] = UNKNOWN_FACTION
    return factions


def _cause(reason: Reason, state: State, move: Move) -> str:
    cause = reason.value
    if reason is Reason.TAKEN:
        # A tile that moves stands on its own first cell.
        goals = move.cells if move.verb is Verb.UNFOLD else move.cells[-1:]
        cause = f"{CELL_NAMES[next((cell for cell in goals if state.board[cell]), goals[-1])]} is taken"
    if decision := state.decision:
        return f"{cause}; seat {decision.seat + 1} may choose {', '.join(map(write_move, decision.options))}"
    return cause
