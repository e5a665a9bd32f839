"""Files that the game keeps for the user. Each has a spare copy, and one that cannot be used is never overwritten."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from game.arena.files.reading import FileError, NewerFormatError
from game.shell.i18n import _
from game.shell.storage import unused_path, write_atomically

T = TypeVar("T")

SPARE = ".spare"


@dataclass(frozen=True)
class Found(Generic[T]):
    value: T | None = None
    news: str = ""
    """For the user, if something was wrong."""
    may_write: bool = True


def store(path: Path, text: str) -> None:
    for copy in (path, path.with_suffix(SPARE)):
        write_atomically(copy, text.encode())


def fetch(path: Path, read: Callable[[Path], T]) -> Found[T]:
    """A damaged file moves to the folder `damaged` beside it, and its spare copy takes its place."""
    try:
        data = path.read_bytes()
        try:
            return Found(read(path))
        except NewerFormatError as error:
            return Found(news=f"{path.name}: {error.problem}", may_write=False)
        except FileError:
            return _mended(path, data, read)
    except (FileNotFoundError, NotADirectoryError):
        return Found()
    except OSError as error:
        return Found(news=f"{path.name}: {error.strerror}", may_write=False)


def _mended(path: Path, data: bytes, read: Callable[[Path], T]) -> Found[T]:
    spare, aside = path.with_suffix(SPARE), unused_path(path.parent / "damaged", path.stem, path.suffix)
    write_atomically(aside, data)
    news = _("{file} was damaged, and is now {aside}.").format(file=path.name, aside=f"damaged/{aside.name}")
    if not spare.exists() or spare.read_bytes() == data:
        spare.unlink(missing_ok=True)
        path.unlink()
        return Found(news=news)
    spare.replace(path)
    found = fetch(path, read)
    return replace(found, news=news if found.value is None else " ".join((news, _("Its last good copy is offered."))))
