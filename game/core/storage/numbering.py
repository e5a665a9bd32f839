"""The order in which games were played. A number at the start of each file's name gives it, since clocks go wrong."""

import contextlib
import os
import re
from pathlib import Path

_NUMBER = re.compile(r"[0-9]{6,18}(?=-)")


def number_of(path: Path) -> int:
    """0 for a file without one, which is taken to be older than all that have."""
    found = _NUMBER.match(path.name)
    return int(found[0]) if found else 0


def numbered(number: int, title: str) -> str:
    return f"{number:06}-{title}"


def last_number(folder: Path) -> int:
    with contextlib.suppress(OSError):
        return max(map(number_of, folder.iterdir()), default=0)
    return 0


def newest_first(folder: Path) -> list[Path]:
    """A folder's TOML files."""
    found = []
    with contextlib.suppress(OSError), os.scandir(folder) as listing:
        for entry in listing:
            with contextlib.suppress(OSError):
                if entry.name.endswith(".toml") and not entry.name.startswith(".") and entry.is_file():
                    path = folder / entry.name
                    found.append((number_of(path), entry.stat().st_mtime_ns, path))
    return [path for _number, _time, path in sorted(found, reverse=True)]
