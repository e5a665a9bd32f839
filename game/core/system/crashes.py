"""What is left behind when something goes wrong that nobody foresaw."""

import contextlib
import platform
import tempfile
import time
import traceback
from pathlib import Path

from game.core.paths import data_folder
from game.core.storage.atomic import unused_path, write_atomically

CRASHED = 70
MOST_LOGS = 50


def write_log(error: BaseException) -> Path | None:
    """Write a crash log in the user's folder, or failing that among the temporary files."""
    text = f"{platform.platform()}, Python {platform.python_version()}\n\n{''.join(traceback.format_exception(error))}"
    for folder in (data_folder() / "logs", Path(tempfile.gettempdir(), "monolith-arena-logs")):
        with contextlib.suppress(OSError):
            path = unused_path(folder, time.strftime("crash-%Y-%m-%d-%H%M%S"), ".log")
            write_atomically(path, text.encode(errors="backslashreplace"))
            # The clock may have been set back, so the new log need not sort last.
            for old in sorted(set(folder.glob("crash-*.log")) - {path})[: 1 - MOST_LOGS]:
                old.unlink()
            return path
    return None
