"""The one way in which the user's files are written."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from game.core.i18n import _
from game.core.paths import data_folder
from game.core.storage.atomic import DRAFTS, write_atomically, write_new
from game.core.storage.recovery import LoadResult, load_or_spare, spare_path
from game.core.storage.writer import BackgroundWriter
from game.core.toml.errors import FileError
from game.core.words import escaped

T = TypeVar("T")

_LOCK_SECONDS = 2
_FOLDERS = ("", "saves", "replays", "levels", "kiosk", "kiosk/days", "kiosk/replays", "logs", "screenshots")


class Store:
    """Writes the user's files in the writer's thread, under a lock that all running copies share.

    A write that fails is tried again until it succeeds. The user is told of each cause once.
    """

    def __init__(self, writer: BackgroundWriter, notify: Callable[[str], object]) -> None:
        self.folder = data_folder()
        self.writer = writer
        self._notify = notify
        self._notified: set[str] = set()

    def notify_once(self, message: str) -> None:
        if message not in self._notified:
            self._notified.add(message)
            self._notify(message)

    def run(
        self, key: Hashable, work: Callable[[], T], done: Callable[[T], object] | None = None, *, replaces: bool = False
    ) -> None:
        """Do some writing. The work must be safe to repeat, and depend on nothing that the game changes."""
        self.writer.write(key, partial(self._locked, work), failed=self._failed, done=done, replaces=replaces)

    def add(
        self, folder: Path, title: str, text: Callable[[], str], done: Callable[[Path], object] | None = None
    ) -> None:
        """Write a new TOML file, named after its title."""
        self.run(folder, lambda: write_new(folder, title, ".toml", text().encode()), done)

    def clear_drafts(self) -> None:
        """Delete the unfinished files that a killed game left. Under the lock, no other copy is writing one."""

        def drafts() -> list[Path]:
            folders = [self.folder / name / inner for name in _FOLDERS for inner in ("", "damaged")]
            return [draft for folder in folders for draft in folder.glob(DRAFTS)]

        def delete() -> None:
            for draft in drafts():
                draft.unlink()

        def clear() -> None:
            # What cannot be cleared now is no loss, and waits for the next launch.
            with suppress(OSError):
                if drafts():
                    self._locked(delete)

        self.writer.write(DRAFTS, clear, failed=self._failed)

    def _locked(self, work: Callable[[], T]) -> T:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.folder / ".lock", timeout=_LOCK_SECONDS):
                return work()
        except FileError as error:
            raise OSError(0, _named(error)) from None

    def _failed(self, error: OSError) -> None:
        self.notify_once(_("Play goes on, but it cannot be saved: {cause}").format(cause=error.strerror or error))


@dataclass
class StoredFile(Generic[T]):
    """A file with a spare copy. A damaged one is set aside, and one that is not understood is never written."""

    store: Store
    path: Path
    read: Callable[[Path], T]
    is_user_edited: bool = False
    """Whether people edit it."""

    def load(self) -> LoadResult[T]:
        """Read it, tell what is wrong, and have any damage mended."""
        found = self.peek()
        if found.refusal is not None:
            self.store.notify_once(_named(found.refusal))
        elif found.damaged:
            message = _("{file} was damaged, and is kept in the folder damaged.").format(file=escaped(self.path.name))
            offer = "" if found.value is None else _("Its last good copy is offered.")
            self.store.notify_once(f"{message} {offer}".strip())
            self.store.run((self.path, "mend"), self._mend_if_understood, replaces=True)
        return found

    def peek(self) -> LoadResult[T]:
        return load_or_spare(self.path, self.read, is_user_edited=self.is_user_edited)

    def update(
        self,
        change: Callable[[LoadResult[T]], str],
        done: Callable[[bytes], object] | None = None,
        *,
        replaces: bool = False,
    ) -> None:
        """Write the text that `change` makes of what is stored by then, which may be another copy's work."""
        self._write(lambda: change(self._mend()), done, replaces=replaces)

    def overwrite(self, text: Callable[[], str], done: Callable[[bytes], object] | None = None) -> None:
        """Write a file that no other copy writes."""
        self._write(text, done, replaces=True)

    def delete(self, if_it_holds: bytes | None = None) -> None:
        """Delete it with its spare. Given some bytes, only if nobody has changed it from those."""

        def delete() -> None:
            if if_it_holds is None or self.peek().data == if_it_holds:
                self.path.unlink(missing_ok=True)
                with suppress(OSError):
                    spare_path(self.path).unlink()

        self.store.run(self.path, delete, replaces=True)

    def _write(self, text: Callable[[], str], done: Callable[[bytes], object] | None, *, replaces: bool) -> None:
        def write() -> bytes:
            data = text().encode()
            write_atomically(self.path, data)
            return data

        def written(data: bytes) -> None:
            # A job of its own, so that a change is not made twice if only the spare fails.
            self.store.run(spare_path(self.path), partial(self._write_spare, data), replaces=True)
            if done is not None:
                done(data)

        self.store.run(self.path, write, written, replaces=replaces)

    def _write_spare(self, data: bytes) -> None:
        # The file may have been deleted since.
        if self.path.exists():
            write_atomically(spare_path(self.path), data)

    def _mend_if_understood(self) -> None:
        with suppress(FileError):
            self._mend()

    def _mend(self) -> LoadResult[T]:
        """Set damaged copies aside, and only then put the spare in their place."""
        found = self.peek()
        if found.refusal is not None:
            raise found.refusal
        for data in found.damaged.values():
            write_new(self.path.parent / "damaged", self.path.stem, self.path.suffix, data)
        if found.damaged and found.data is not None:
            write_atomically(self.path, found.data)
        else:
            for copy in reversed(found.damaged):
                copy.unlink()
        return found


def _named(error: FileError) -> str:
    return f"{escaped(error.path.name)}: {error.message}"
