"""Keeps the position that the sandbox comes back to, and the levels that it saves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.arena.files.factions import known_factions, write_faction
from game.arena.files.levels import level_from, read_level
from game.arena.files.saves import level_text, level_values
from game.arena.rules.state import State
from game.core.storage.atomic import write_new
from game.core.storage.recovery import LoadResult
from game.core.storage.store import Store, StoredFile
from game.core.toml.errors import FileError
from game.core.toml.parsing import parse
from game.core.toml.table import open_values


class SandboxFile:
    """The file in which the sandbox's position waits for the next visit."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.path = store.folder / "sandbox.toml"
        self.levels = store.folder / "levels"
        self._file = StoredFile(store, self.path, _read)
        self._seen: set[bytes | None] = {None}
        """What this copy has found in the file or written there."""
        self._latest: State | None = None

    def load(self) -> State | None:
        if self._store.writer.is_busy(self.path):
            return self._latest
        found = self._file.load()
        self._seen = {None, found.data}
        return found.value

    def save(self, state: State) -> None:
        self._latest = state
        self._file.update(partial(self._replace, _as_kept(state)), replaces=True)

    def save_level(self, state: State, title: str, done: Callable[[Path], object] | None = None) -> None:
        self._store.add(self.levels, title, lambda: level_text(_values(state, title)), done)

    def save_as_level_first(self, state: State, title: str) -> None:
        """Save a position as a level before any later `save` takes its place."""
        data = level_text(_values(state, title)).encode()
        self._store.run(self.path, partial(write_new, self.levels, title, ".toml", data))

    def _replace(self, text: str, stored: LoadResult[State]) -> str:
        if stored.data is not None and stored.data not in self._seen:
            # Another running copy wrote it.
            write_new(self.levels, "sandbox", ".toml", stored.data)
        self._seen = {None, stored.data, text.encode()}
        return text


def _read(path: Path) -> State:
    """Its stacks are dealt anew if they no longer fit a faction whose file has changed."""
    try:
        return read_level(path).replay().state
    except FileError:
        values = parse(path)
        seats = values.get("seats")
        if isinstance(seats, list):
            for seat in seats:
                if isinstance(seat, dict):
                    seat.pop("stack", None)
        with open_values(values, path) as table:
            level = level_from(table, path)
        return level.replay().state


def _values(state: State, title: str) -> dict[str, Any]:
    values = level_values(state, [], [None] * len(state.options.seats))
    return {"format": values["format"], "title": title} | values


def _as_kept(state: State) -> str:
    """Without the installed factions, so that whoever works on one finds their changes in the sandbox."""
    values = _values(state, "Sandbox")
    known = known_factions()
    carried = values["factions"].items()
    values["factions"] = {key: one for key, one in carried if key not in known or write_faction(known[key]) != one}
    return level_text(values)
