"""Writing files so that neither a crash nor a power cut leaves half of one."""

import contextlib
import itertools
import os
import re
import tempfile
import unicodedata
from pathlib import Path

_LONGEST_STEM = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def write_atomically(path: Path, data: bytes) -> None:
    """The old file stays whole until the new one is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
    # The new name must reach the disk too. Windows cannot open a folder, and needs no such step.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def unused_path(folder: Path, title: str, suffix: str) -> Path:
    """A free name in the folder, which only takes the letters and digits of any text."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", title).casefold())
    stem = "-".join(words)[:_LONGEST_STEM].strip("-")
    stem = stem if stem and not _WINDOWS_DEVICES.fullmatch(stem) else f"{stem}-file".lstrip("-")
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in itertools.count(1))
    return next(folder / name for name in names if not (folder / name).exists())
