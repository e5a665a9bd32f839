"""Writing files so that neither a crash nor a power cut leaves half of one."""

import contextlib
import itertools
import os
import re
import shutil
import sys
import tempfile
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

DRAFTS = ".*.????????.tmp"
"""The names of files that are being written."""

_LONGEST_STEM = 48
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's contents. The old ones stay whole until the new are on the disk, and a link stays a link."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=".draft.", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            _sync(file.fileno())
        with contextlib.suppress(OSError):
            shutil.copymode(path, draft)
        Path(draft).replace(path)
    finally:
        with contextlib.suppress(OSError):
            Path(draft).unlink()
    # The new name must reach the disk too. Windows cannot open a folder, and needs no such step.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Network drives refuse this.
        with contextlib.suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def paths_for(folder: Path, title: str, suffix: str) -> Iterator[Path]:
    """Ever new names in a folder, which only take the letters and digits of any text."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).casefold())
    stem = "-".join(words)[:_LONGEST_STEM].strip("-")
    stem = stem if stem and not _WINDOWS_DEVICES.fullmatch(stem) else f"{stem}-file".lstrip("-")
    return numbered_paths(folder, stem, suffix)


def numbered_paths(folder: Path, stem: str, suffix: str) -> Iterator[Path]:
    """Give a name, and then the same with -2, -3 and so on."""
    yield folder / f"{stem}{suffix}"
    yield from (folder / f"{stem}-{number}{suffix}" for number in itertools.count(2))


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    return next(path for path in paths_for(folder, title, suffix) if not os.path.lexists(path))


def write_new(folder: Path, title: str, suffix: str, data: bytes) -> Path:
    """Write a file under a free name, unless one with this title and these very contents is there."""
    return write_to_first_free(paths_for(folder, title, suffix), data)


def write_to_first_free(paths: Iterable[Path], data: bytes) -> Path:
    """Write to the first of some paths that is free, unless an earlier one has these very contents."""
    for path in paths:
        if not os.path.lexists(path):
            write_atomically(path, data)
            break
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            break
    return path
