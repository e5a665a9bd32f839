"""What stands on a shelf: files, which are only read once they are looked at."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.arena.files.levels import Level, read_level
from game.arena.files.reading import FileError
from game.arena.rules.state import State
from game.arena.rules.view import view_of
from game.arena.screens.store.order import number_of


class Contents(NamedTuple):
    level: Level
    view: State
    """The table after the level's actions."""


@dataclass
class Entry:
    path: Path
    name: str
    """The path from the shelf's folder."""
    changed: float | None = None
    """When, in seconds since 1970."""
    built_in: bool = False
    contents: Contents | None = field(default=None, repr=False)
    problem: str = ""
    _level: Level | None = field(default=None, repr=False)

    @property
    def unread(self) -> bool:
        return self.contents is None and not self.problem

    def read(self) -> None:
        while self.unread:
            self.read_on()

    def read_on(self) -> None:
        """Parse the file, or the next time make its moves. Both together would take longer than a frame."""
        try:
            if self._level is None:
                self._level = read_level(self.path)
            else:
                self.contents = Contents(self._level, view_of(self._level.replay().state))
        except FileError as error:
            self.problem = error.problem


def entries_in(folder: Path, *, deep: bool = False, built_in: bool = False, prefix: str = "") -> list[Entry]:
    """Its TOML files by name. A folder that is missing is empty, and one that cannot be read is a bad entry."""
    try:
        with os.scandir(folder) as listing:
            found = sorted(listing, key=lambda one: (one.name.casefold(), one.name))
    except FileNotFoundError:
        return []
    except OSError as error:
        return [Entry(folder, prefix or folder.name, problem=f"cannot be read: {error.strerror}")]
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
                entries += [Entry(folder / one.name, name, changed, built_in)] * one.is_file()
        except OSError as error:
            entries.append(Entry(folder / one.name, name, problem=f"cannot be read: {error.strerror}"))
    return entries


def newest_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (number_of(entry.path), entry.changed or 0, entry.name), reverse=True)
