"""Makes puzzles of the wins that a player has missed, and keeps them among the user's levels."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.arena.bots.review.played import PlayedTurn
from game.arena.bots.search.turns import REDRAW
from game.arena.files.exercise_checks import check_puzzle
from game.arena.files.levels import ArenaLevel, read_level
from game.arena.files.saves import level_text, level_values
from game.arena.rules.moves import Move
from game.arena.rules.notation import write_move
from game.core.files.level import LONGEST_TITLE
from game.core.i18n import _
from game.core.storage.atomic import write_atomically
from game.core.storage.store import Store
from game.core.toml.errors import FileError
from game.core.toml.table import open_table
from game.core.words import printable
from game.session.match_setup import Position

_MOST_LISTED = 20


def _folder(store: Store) -> Path:
    return store.folder / "levels" / "missed-wins"


def keep_missed_win(
    store: Store, game: Position, turn: PlayedTurn, win: list[Move], opponent: str, done: Callable[[Path], object]
) -> None:
    """Write the puzzle, unless it is there already. It begins after any redraw, so that it hides nothing."""
    redraws = win.count(REDRAW)
    before = [*game.moves[: turn.move_index], *win[:redraws]]
    title = _("Turn {number} against {name}").format(number=turn.before.turn.number, name=opponent)

    def write() -> Path:
        values = level_values(game.start, before, [None] * len(game.start.options.factions))
        path = _folder(store) / f"missed-{hashlib.sha256(level_text(values).encode()).hexdigest()[:12]}.toml"
        if not path.exists():
            solution = [*map(write_move, win[redraws:])]
            write_atomically(path, level_text({"title": title, "solution": solution} | values).encode())
        return path

    store.run(_folder(store), write, done)


def missed_wins(store: Store) -> list[Path]:
    """List the newest puzzles."""
    with suppress(OSError):
        return sorted(_folder(store).glob("*.toml"), key=lambda path: -path.stat().st_mtime)[:_MOST_LISTED]
    return []


def title_of(path: Path) -> str:
    """A puzzle's title, or else its file's name."""
    with suppress(FileError), open_table(path) as table:
        if title := table.text("title", "", longest=LONGEST_TITLE):
            return title
    return printable(path.stem)


def read_missed_win(path: Path, notify: Callable[[str], object]) -> ArenaLevel | None:
    """Read a puzzle, or else tell what is wrong with its file."""
    try:
        check_puzzle(level := read_level(path))
    except FileError as error:
        notify(f"{path.name}: {error.message}")
        return None
    return level
