"""Runs the game in a process of its own, and brings it back after a crash or a hang."""

import contextlib
import logging
import multiprocessing
import re
import signal
import sys
import time
from collections.abc import Callable, Collection
from logging.handlers import RotatingFileHandler
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from game.core.system.processes import end_with_parent
from game.core.system.streams import guard_streams

Program: TypeAlias = Callable[[Callable[[], None]], int]
"""Calls its argument once a frame, and returns its exit status. It must be fit for pickling."""

_LARGEST_LOG = 200_000
_POLLS_A_SECOND = 10
_RESTART = re.compile(r"^(\d{4}-\d\d-\d\d) ([01]\d|2[0-3]):.*; starting it again", re.MULTILINE | re.ASCII)


class Timeouts(NamedTuple):
    """How long the supervisor waits for things, in seconds."""

    start: float = 30
    silence: float = 5
    first_pause: float = 1
    longest_pause: float = 60
    good_run: float = 120
    """After this long, earlier failures are forgotten."""

    def pause(self, failures: int) -> float:
        """The wait before the next start. There is none after the first failure in a row."""
        return 0 if failures < 2 else min(self.longest_pause, self.first_pause * 2.0 ** min(30, failures - 2))


def supervise(game: Program, log_file: Path, refusals: Collection[int], timeouts: Timeouts = Timeouts()) -> int:  # noqa: B008
    """Run the game in a process, and start it again after each crash or hang.

    It stops when the game ends with status 0, or its first run with one of the refusals, which no restart can mend.
    """
    log = _log_to(log_file)
    failures = 0
    runs = 0
    # As for Ctrl-C, so that the game is ended too.
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        while True:
            began = time.monotonic()
            runs += 1
            log.info("starting the game")
            status, is_own = _run(game, timeouts)
            # A game that is killed on Windows has any status that its killer likes.
            if is_own and (status == 0 or (runs == 1 and status in refusals)):
                log.info("the game ended with status %s", status)
                return status or 0
            failures = 1 if time.monotonic() - began > timeouts.good_run else failures + 1
            what = "hung" if status is None else f"crashed with status {status}"
            log.warning("the game %s; starting it again in %g s", what, timeouts.pause(failures))
            time.sleep(timeouts.pause(failures))
    finally:
        signal.signal(signal.SIGTERM, usual)
        for handler in log.handlers:
            handler.close()


def restarts_in(log_file: Path) -> list[tuple[str, int]]:
    """List the day and the hour of each restart that a log still tells of."""
    found = []
    for path in (log_file.with_name(f"{log_file.name}.1"), log_file):
        with contextlib.suppress(OSError):
            found += _RESTART.findall(path.read_text("utf-8", "replace"))
    return [(day, int(hour)) for day, hour in found]


def _run(game: Program, timeouts: Timeouts) -> tuple[int | None, bool]:
    """The game's status, or None if it hung; and whether the game itself returned it."""
    context = multiprocessing.get_context("spawn")
    heartbeats = context.RawValue("Q", 0)
    has_returned = context.RawValue("b", 0)
    process = context.Process(target=_play, args=(game, heartbeats, has_returned), name="game")
    process.start()
    try:
        heard = 0
        silent_polls = 0
        while process.is_alive():
            process.join(1 / _POLLS_A_SECOND)
            # Polls are counted, not seconds, so a machine that was suspended does not seem to have hung.
            latest = heartbeats.value
            silent_polls = silent_polls + 1 if latest == heard else 0
            heard = latest
            if silent_polls > _POLLS_A_SECOND * (timeouts.silence if heard else timeouts.start):
                process.kill()
                return None, False
        return process.exitcode, bool(has_returned.value)
    finally:
        _end(process)


def _end(process: BaseProcess) -> None:
    process.terminate()
    process.join(3)
    process.kill()
    process.join()


def _play(game: Program, heartbeats: Any, has_returned: Any) -> None:
    def heartbeat() -> None:
        heartbeats.value += 1

    guard_streams()
    # A locked-down game that has lost its supervisor could not be ended.
    end_with_parent()
    # So that the game stores what it has counted.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    # Ctrl-C reaches the supervisor too, which then ends.
    with contextlib.suppress(KeyboardInterrupt):
        status = game(heartbeat)
        has_returned.value = 1
        sys.exit(status)


def _log_to(path: Path) -> logging.Logger:
    log = logging.Logger("supervisor")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        handler: logging.Handler = RotatingFileHandler(path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8")
    except OSError:
        handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    # A full disk is no reason for a traceback.
    handler.handleError = lambda record: None  # type: ignore[method-assign]
    log.addHandler(handler)
    return log
