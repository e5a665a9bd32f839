"""Writes files in a thread of its own, so that a slow disk never holds up a frame, and tries again what fails."""

import threading
import time
from collections import deque
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")

RETRY_SECONDS = 2
_AFTER_THE_FRAME = 0.01
"""A job waits so long, since Python runs one thread at a time and the frame that asks for a save is a busy one."""
_SCANNER_WAITS = (0.02, 0.1, 0.4)
"""On Windows, a virus scanner holds a new file for a moment."""


@dataclass
class _Job:
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[OSError], object]
    is_replaceable: bool


@dataclass
class _Queue:
    """The jobs for one file. Only the first is ever under way."""

    jobs: deque[_Job] = field(default_factory=deque)
    running: Future[Any] | None = None
    is_failing: bool = False
    retry_at: float = 0


class BackgroundWriter:
    """Runs jobs that write files in a thread. Jobs with one key run in order.

    One that raises OSError is tried again until it succeeds.
    Only a job's `work` runs in the thread. All else happens in the caller's, in `report` and `finish`.
    """

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="writer")
        self._queues: dict[Hashable, _Queue] = {}
        self._hurry = threading.Event()

    def write(
        self,
        key: Hashable,
        work: Callable[[], T],
        *,
        failed: Callable[[OSError], object],
        done: Callable[[T], object] | None = None,
        replaces: bool = False,
    ) -> None:
        """Add a job. If it `replaces`, it takes the place of a like job that is the last to wait under its key."""
        queue = self._queues.setdefault(key, _Queue())
        waiting = len(queue.jobs) - (1 if queue.running is not None else 0)
        if replaces and waiting and queue.jobs[-1].is_replaceable:
            queue.jobs.pop()
        queue.jobs.append(_Job(work, done or (lambda _result: None), failed, replaces))
        self._start(queue)

    def is_busy(self, key: Hashable) -> bool:
        return key in self._queues

    def is_failing(self, key: Hashable) -> bool:
        return key in self._queues and self._queues[key].is_failing

    @property
    def is_writing(self) -> bool:
        """Whether a job is under way that has not failed before."""
        return any(not queue.is_failing for queue in self._queues.values())

    def report(self) -> None:
        """Tell of the jobs that have ended, and start those that are due."""
        for key, queue in list(self._queues.items()):
            if queue.running is not None and queue.running.done():
                self._collect(key, queue, queue.running)
            if not queue.is_failing or self._clock() >= queue.retry_at:
                self._start(queue)

    def finish(self, seconds: float | None = None) -> None:
        """Try every job once more and wait for them all, or for so many seconds."""
        self._hurry.set()
        try:
            self._finish(None if seconds is None else time.monotonic() + seconds)
        finally:
            self._hurry.clear()

    def _finish(self, deadline: float | None) -> None:
        given_up: set[Hashable] = set()
        # An attempt that began before this call may have met a fault that is gone.
        earlier = {queue.running for queue in self._queues.values()}
        while keys := [key for key in self._queues if key not in given_up]:
            queue = self._queues[keys[0]]
            self._start(queue)
            running = queue.running
            assert running is not None, "an empty queue is removed"
            if not wait([running], None if deadline is None else max(0, deadline - time.monotonic())).done:
                return
            self._collect(keys[0], queue, running)
            if queue.is_failing and running not in earlier:
                given_up.add(keys[0])

    def _start(self, queue: _Queue) -> None:
        if queue.jobs and queue.running is None:
            waits = () if queue.is_failing else _SCANNER_WAITS
            queue.running = self._thread.submit(self._run, queue.jobs[0].work, waits)

    def _run(self, work: Callable[[], T], waits: tuple[float, ...]) -> T:
        self._hurry.wait(_AFTER_THE_FRAME)
        return _with_retries(work, waits)

    def _collect(self, key: Hashable, queue: _Queue, running: Future[Any]) -> None:
        job = queue.jobs[0]
        error = running.exception()
        queue.running = None
        queue.is_failing = isinstance(error, OSError)
        if isinstance(error, OSError):
            is_replaced = job.is_replaceable and len(queue.jobs) > 1 and queue.jobs[1].is_replaceable
            queue.retry_at = self._clock() + (0 if is_replaced else RETRY_SECONDS)
            if is_replaced:
                queue.jobs.popleft()
            job.failed(error)
            return
        queue.jobs.popleft()
        if not queue.jobs:
            del self._queues[key]
        job.done(running.result())


def _with_retries(work: Callable[[], T], waits: tuple[float, ...]) -> T:
    for seconds in waits:
        try:
            return work()
        except PermissionError:
            time.sleep(seconds)
    return work()
