"""Keeps saves and replays. Each unfinished match has a file that only one running copy writes."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.core.files.level import AnyLevel
from game.core.files.match_info import SavedMatchInfo
from game.core.game_name import GameName
from game.core.storage.atomic import write_new
from game.core.storage.game_key import game_named_in
from game.core.storage.numbering import last_number, newest_first, numbered
from game.core.storage.store import Store, StoredFile

_MOST_TRIED = 20
_WRITE_TIMEOUT = 0.1
"""For the last move to reach the disk, before the saves are read."""


class Save(NamedTuple):
    """An unfinished match, with the bytes that it was read from."""

    level: AnyLevel
    data: bytes


class SaveStore:
    """One game's files in the user's folders of saves and replays."""

    def __init__(
        self, store: Store, read_level: Callable[[Path], AnyLevel], other_games: Sequence[GameName] = ()
    ) -> None:
        self._store = store
        self._other_games = other_games
        self._read_level = read_level
        self.saves = store.folder / "saves"
        self.replays = store.folder / "replays"
        self.last_save: Path | None = None
        self._number = 0
        self._closed: set[Path] = set()

    @property
    def failing(self) -> bool:
        """Whether the match that is being played could not be saved."""
        return self._store.writer.is_failing(self.last_save)

    def is_own(self, path: Path) -> bool:
        """Whether a level is not another game's. One that names an unknown game is every game's to refuse."""
        name = game_named_in(path)
        return not any(game.is_named_by(name) for game in self._other_games)

    def new_path(self) -> Path:
        """A name for a save that comes after all others. No other running copy picks the same."""
        self._number = max(self._number, last_number(self.saves)) + 1
        return self.saves / numbered(self._number, f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}.toml")

    def save(self, path: Path, text: Callable[[], str], follows: Save | None = None) -> None:
        """Save a match. The save that it `follows` goes once this one is safe, unless another copy has played on."""

        def written(_data: bytes) -> None:
            if follows is not None:
                self._retire(follows.level.path, follows.data)

        self._file(path).overwrite(text, written)
        self.last_save = path

    def close(self, path: Path, title: str, text: Callable[[], str], follows: Save | None = None) -> None:
        """Make a replay of a match that is over or given up. Its saves go only once the replay is safe."""

        def written(_replay: Path) -> None:
            self._file(path).delete()
            if follows is not None:
                self._retire(follows.level.path, follows.data)

        self._add_replay(title, lambda: text().encode(), written)
        self._closed.add(path)
        if self.last_save == path:
            self.last_save = None

    def forget(self, path: Path) -> None:
        """Delete a save that has no move."""
        self._file(path).delete()
        self._closed.add(path)

    def move_to_replays(self, save: Save) -> None:
        path = save.level.path
        self._add_replay("unfinished", lambda: save.data, lambda _replay: self._retire(path, save.data))

    def latest(self, fits: Callable[[SavedMatchInfo], bool] | None = None) -> Save | None:
        """The game's newest save that opens and fits, as it is on the disk now."""
        if self._store.writer.is_writing:
            self._store.writer.finish(_WRITE_TIMEOUT)
        paths = (path for path in newest_first(self.saves) if path not in self._closed and self.is_own(path))
        if fits is None:
            return next(filter(None, map(self.open, islice(paths, _MOST_TRIED))), None)
        saves = filter(None, map(self.open, paths))
        return next((save for save in saves if save.level.match_info and fits(save.level.match_info)), None)

    def open(self, path: Path) -> Save | None:
        found = self._file(path).load()
        if found.value is None or found.data is None:
            return None
        return Save(replace(found.value, path=path), found.data)

    def _retire(self, path: Path, data: bytes) -> None:
        self._file(path).delete(if_it_holds=data)

    def _add_replay(self, title: str, data: Callable[[], bytes], done: Callable[[Path], object]) -> None:
        name = f"{time.strftime('%Y-%m-%d')} {title}"

        def write() -> Path:
            return write_new(self.replays, numbered(last_number(self.replays) + 1, name), ".toml", data())

        self._store.run(self.replays, write, done)

    def _file(self, path: Path) -> StoredFile[AnyLevel]:
        return StoredFile(self._store, path, self._read_playable)

    def _read_playable(self, path: Path) -> AnyLevel:
        level = self._read_level(path)
        level.replay()
        return level
