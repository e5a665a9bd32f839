"""The sandbox's files: the position that it comes back to, and the levels that it saves."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.arena.files.factions import known_factions, write_faction
from game.arena.files.levels import read_level
from game.arena.files.saves import level_text, level_values
from game.arena.rules.state import State
from game.arena.screens.sandbox.setups import editable, empty_table
from game.arena.screens.stored import fetch, store
from game.paths import data_folder
from game.shell.i18n import _
from game.shell.scribe import Scribe
from game.shell.storage import unused_path, write_atomically

_unwritten: dict[Path, State] = {}
"""What could not be written lasts at least until the game is closed."""


def save_level(state: State, title: str) -> Path:
    """Raises OSError."""
    path = unused_path(data_folder() / "levels", title, ".toml")
    write_atomically(path, level_text(_values(state, title)).encode())
    return path


def _values(state: State, title: str) -> dict[str, Any]:
    values = level_values(state, [], [None] * len(state.options.seats))
    return {"format": values["format"], "title": title} | values


def _as_kept(state: State) -> str:
    """Without the installed factions, so that whoever works on one finds their changes in the sandbox."""
    values, known = _values(state, "Sandbox"), known_factions()
    carried = values["factions"].items()
    values["factions"] = {key: one for key, one in carried if key not in known or write_faction(known[key]) != one}
    return level_text(values)


class Keeper:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self.path = data_folder() / "sandbox.toml"
        self._notify = notify
        self.scribe = Scribe()
        self._may_write, self._has_complained = True, False

    def load(self) -> State:
        if self.path in _unwritten:
            return _unwritten[self.path]
        found = fetch(self.path, lambda path: editable(read_level(path).replay().state))
        self._may_write = found.may_write
        if found.news:
            self._notify(found.news)
        return found.value or empty_table()

    def keep(self, state: State) -> None:
        _unwritten[self.path] = state
        if self._may_write:
            self.scribe.write(partial(store, self.path, _as_kept(state)), partial(self._written, state))

    def _written(self, state: State, error: OSError | None) -> None:
        if error is None and _unwritten.get(self.path) is state:
            del _unwritten[self.path]
        elif error is not None and not self._has_complained:
            self._has_complained = True
            self._notify(_("The position cannot be saved: {cause}").format(cause=error.strerror))
