"""The entries of a list: files, which are only read once they are looked at."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.core.backend import Backend
from game.core.files.level import AnyLevel
from game.core.storage.numbering import number_of
from game.core.toml.errors import FileError
from game.core.toml.parsing import LONGEST_LIST, parse
from game.core.toml.table import open_values


class Contents(NamedTuple):
    """A level that has been read."""

    level: AnyLevel
    view: Any
    """The position after the level's actions."""


@dataclass
class Entry:
    """One file in a list."""

    path: Path
    name: str
    """The path from the list's folder."""
    changed: float | None = None
    """When, in seconds since 1970."""
    built_in: bool = False
    contents: Contents | None = field(default=None, repr=False)
    error_message: str = ""
    _reading: Iterator[Contents | None] | None = field(default=None, repr=False)

    @property
    def unread(self) -> bool:
        return self.contents is None and not self.error_message

    def read(self, game: Backend[Any]) -> None:
        while self.unread:
            self.read_on(game, LONGEST_LIST)

    def read_on(self, game: Backend[Any], moves: int) -> None:
        """Take one step: parse the file, check it, or make so many of its moves. All would take longer than a frame."""
        self._reading = self._reading or _read_in_steps(game, self.path, moves)
        try:
            self.contents = next(self._reading)
        except FileError as error:
            self.error_message = error.message


def _read_in_steps(game: Backend[Any], path: Path, moves: int) -> Iterator[Contents | None]:
    values = parse(path)
    yield None
    with open_values(values, path) as table:
        level = game.read_level(table, path)
    for made, replay in enumerate(level.replay_in_steps()):
        if made % moves == 0:
            yield None
        if made == len(level.actions):
            yield Contents(level, game.rules.view(replay.state, None))


def entries_in(folder: Path, *, deep: bool = False, built_in: bool = False, prefix: str = "") -> list[Entry]:
    """List a folder's TOML files by name. A missing folder is empty, and an unreadable one is a bad entry."""
    try:
        with os.scandir(folder) as listing:
            found = sorted(listing, key=lambda one: (one.name.casefold(), one.name))
    except FileNotFoundError:
        return []
    except OSError as error:
        return [Entry(folder, prefix or folder.name, error_message=f"cannot be read: {error.strerror}")]
    entries = []
    for one in found:
        name = prefix + one.name
        if one.name.startswith("."):
            continue
        try:
            if deep and one.is_dir(follow_symlinks=False):
                entries += entries_in(folder / one.name, deep=True, built_in=built_in, prefix=f"{name}/")
            elif one.name.casefold().endswith(".toml"):
                changed = one.stat().st_mtime
                if one.is_file():
                    entries.append(Entry(folder / one.name, name, changed, built_in))
        except OSError as error:
            entries.append(Entry(folder / one.name, name, error_message=f"cannot be read: {error.strerror}"))
    return entries


def latest_played_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (number_of(entry.path), entry.changed or 0, entry.name), reverse=True)
