"""Level files: a position, and the moves made from it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.arena.files.factions import built_in_factions, faction_from, known_factions
from game.arena.files.notation import NotationError, read_move, write_move
from game.arena.files.positions import read_position
from game.arena.files.reading import FileError, Table, read_table
from game.arena.files.sittings import Sitting, read_sitting
from game.arena.rules.actions import apply
from game.arena.rules.events import Event
from game.arena.rules.hexes import CELL_NAMES
from game.arena.rules.moves import Move, Verb
from game.arena.rules.reasons import Reason, RefusedError
from game.arena.rules.state import State
from game.arena.rules.tiles import Faction
from game.paths import LEVELS

_KEYS = (
    "format", "title", "mode", "stage", "turn", "health", "seed", "reinforcements", "use_monoliths", "draw_ahead",
    "seats", "tiles", "monoliths", "actions", "solution", "match", "factions",
)  # fmt: skip
BOT_NAMES = ("random", "easy", "normal", "hard", "master")


class ActionError(FileError):
    """A level whose position is sound, but one of whose moves is not."""

    def __init__(self, path: Path, number: int, text: str, cause: str) -> None:
        super().__init__(path, f"action {number}, {text[:80]!r}: {cause}")
        self.number = number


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

    def replay(self) -> Replay:
        """Make the level's actions."""
        state, moves, events = self.start.copy(), [], []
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


def read_level(path: Path) -> Level:
    """A path such as `levels/examples/duel.toml` that is not there is looked for among the game's own levels."""
    own = (level for level in LEVELS.rglob("*.toml") if level.relative_to(LEVELS.parent) == path and not path.exists())
    source = next(own, path)
    table = read_table(source)
    table.allow(*_KEYS)
    state = read_position(table, _factions_of(table, source))
    bots = tuple(
        seat.choice("bot", "bot", {name: name for name in BOT_NAMES}) if "bot" in seat else None
        for seat in table.tables("seats")
    )
    table.texts("solution")
    sitting = read_sitting(table.table("match")) if "match" in table else None
    return Level(path, table.text("title", ""), state, tuple(table.texts("actions")), bots, sitting)


def _factions_of(table: Table, path: Path) -> dict[str, Faction]:
    """A lesson or a puzzle must not change with a user's corrections, nor a save with any."""
    installed = built_in_factions() if path.resolve().is_relative_to(LEVELS) else known_factions()
    carried = table.over({"factions": {}}).table("factions")
    return installed | {name: faction_from(carried.table(name), name) for name in carried.names}


def _cause(reason: Reason, state: State, move: Move) -> str:
    cause = reason.value
    if reason is Reason.TAKEN:
        # A tile that moves stands on its own first cell.
        goals = move.cells if move.verb is Verb.UNFOLD else move.cells[-1:]
        cause = f"{CELL_NAMES[next((cell for cell in goals if state.board[cell]), goals[-1])]} is taken"
    if decision := state.decision:
        return f"{cause}; seat {decision.seat + 1} may choose {', '.join(map(write_move, decision.options))}"
    return cause
