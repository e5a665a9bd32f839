"""A game's entry point for the commands. It needs no window; its `Frontend` is the one for the window."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.core.files.level import AnyLevel, resolve_level_path
from game.core.rules import Rules
from game.core.toml.errors import FileError
from game.core.toml.table import Table, open_table

L = TypeVar("L", bound=AnyLevel)


@dataclass(frozen=True)
class Backend(Generic[L]):
    """How one game's levels, of type `L`, are read and reported."""

    id: str
    """The value of a level's `game` key."""
    title: str
    rules: Rules[Any, Any]
    read_level: Callable[[Table, Path], L]
    level_errors: Callable[[Path], list[FileError]]
    """Lists all that is wrong with a file, its actions included."""
    json_report: Callable[[L], dict[str, Any]]
    """What `resolve --json` prints."""
    text_report: Callable[[L, bool], Iterable[str]]
    """The lines that `resolve` prints. If the flag is set, they end with the legal moves."""

    def read(self, path: Path) -> L:
        """Read a level file of this game."""
        with open_table(resolve_level_path(path)) as table:
            return self.read_level(table, path)
