"""The entries of a list: files, which are only read once they are looked at."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.core.backend import Backend
from game.core.files.level import AnyLevel
from game.core.storage.numbering import number_of
from game.core.toml.errors import FileError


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
    _level: AnyLevel | None = field(default=None, repr=False)

    @property
    def unread(self) -> bool:
        return self.contents is None and not self.error_message

    def read(self, game: Backend[Any]) -> None:
        while self.unread:
            self.read_on(game)

    def read_on(self, game: Backend[Any]) -> None:
        """Parse the file, or the next time make its moves. Both together would take longer than a frame."""
        try:
            if self._level is None:
                self._level = game.read(self.path)
            else:
                self.contents = Contents(self._level, game.rules.view(self._level.replay().state, None))
        except FileError as error:
            self.error_message = error.message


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


def newest_first(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (number_of(entry.path), entry.changed or 0, entry.name), reverse=True)
