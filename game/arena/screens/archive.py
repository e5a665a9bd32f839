"""The user's saves and replays. Each unfinished match has a file of its own, and a spare copy of it."""

import contextlib
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path

from game.arena.files.levels import Level, read_level
from game.arena.screens.stored import SPARE, fetch, store
from game.paths import data_folder
from game.shell.app import App
from game.shell.i18n import _
from game.shell.storage import unused_path, write_atomically

_PATIENCE_SECONDS = 0.1
_MOST_TRIED = 20


def saves_folder() -> Path:
    return data_folder() / "saves"


def replays_folder() -> Path:
    return data_folder() / "replays"


def fresh_save() -> Path:
    """No other match has this name, not even in another running copy of the game."""
    return saves_folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.toml"


class Archive:
    def __init__(self, app: App) -> None:
        self._app = app
        self._writing: Future[object] | None = None
        self._told: set[Path] = set()
        self._has_complained = False
        self.failing = False
        """Whether the last save was lost."""
        self.last_save: Path | None = None

    def save(self, path: Path, text: Callable[[], str]) -> None:
        """The text is made in the scribe's thread, so it must not depend on anything that changes."""

        self._write(lambda: store(path, text()))
        self.last_save = path

    def close(self, path: Path, title: str, text: Callable[[], str]) -> None:
        """A match is over or given up. Its save goes only once its replay is safe."""
        # The save's last letters tell two copies' replays of the same second apart.
        name = f"{time.strftime('%Y-%m-%d-%H%M')}-{path.stem[-6:]} {title}"
        folder = replays_folder()

        def write() -> None:
            write_atomically(unused_path(folder, name, ".toml"), text().encode())
            for copy in (path.with_suffix(SPARE), path):
                copy.unlink(missing_ok=True)

        self._write(write)
        self.last_save = None

    def latest(self) -> Level | None:
        """The newest save that opens. On the way, damaged ones are set aside and their spare copies take over."""
        self._app.scribe.finish()
        return next(filter(None, map(self._opened, _saves()[:_MOST_TRIED])), None)

    def claim(self, path: Path) -> Path:
        """Give a save a new name. If another running copy is playing it, each then has a file of its own."""
        claimed = fresh_save()
        with contextlib.suppress(OSError):
            path.rename(claimed)
            path.with_suffix(SPARE).rename(claimed.with_suffix(SPARE))
        return claimed

    def _write(self, job: Callable[[], None]) -> None:
        # So that the disk is never more than one move behind. One that hangs must not stop the game, though.
        if self._writing is not None:
            wait([self._writing], _PATIENCE_SECONDS)
        self._writing = self._app.scribe.write(job, self._written)

    def _written(self, error: OSError | None) -> None:
        self.failing = error is not None
        if error is not None and not self._has_complained:
            self._has_complained = True
            self._app.notify(_("Play goes on, but it cannot be saved: {cause}").format(cause=error.strerror))

    def _opened(self, path: Path) -> Level | None:
        found = fetch(path, _playable)
        if found.news and path not in self._told:
            self._told.add(path)
            self._app.notify(found.news)
        return found.value


def _playable(path: Path) -> Level:
    level = read_level(path)
    level.replay()
    return level


def _saves() -> list[Path]:
    """Newest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in saves_folder().glob("*.toml"):
            with contextlib.suppress(OSError):
                found.append((path.stat().st_mtime_ns, path))
    return [path for _time, path in sorted(found, reverse=True)]
