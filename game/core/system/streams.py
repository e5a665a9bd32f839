"""Makes the standard streams safe to print to."""

import io
import os
import sys
from typing import Any


class _Unfailing(io.RawIOBase):
    """Drops what cannot be written."""

    def __init__(self, raw: Any) -> None:
        self._raw = raw

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        try:
            return self._raw.write(data) or len(data)
        except OSError:
            return len(data)

    def fileno(self) -> int:
        return int(self._raw.fileno())

    def isatty(self) -> bool:
        return bool(self._raw.isatty())


def guard_streams() -> None:
    """Make sure that a report on standard error cannot itself fail, and that no letter is refused."""
    # A program without a console has no streams.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    if sys.stderr is sys.__stderr__ and sys.stderr is not None:
        raw = getattr(sys.stderr.buffer, "raw", sys.stderr.buffer)
        buffer = io.BufferedWriter(_Unfailing(raw))
        sys.stderr = io.TextIOWrapper(buffer, sys.stderr.encoding, "backslashreplace", line_buffering=True)
