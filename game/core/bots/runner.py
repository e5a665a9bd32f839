"""Where bots think: in a process of their own, or on the spot."""

import contextlib
import multiprocessing
import queue
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeAlias, TypeVar

from game.core.bots.background import Job, ProcessJob
from game.core.bots.worker import BotRequest, PlanFunction, serve
from game.core.rules import Rules

T = TypeVar("T")

BotAnswer: TypeAlias = Future[list[Any]]
"""Empty if the bot has failed."""

_LONGEST_THOUGHT = 4.0
_GRACE = 5.0
"""For starting, and for a busy machine. A process that takes longer has hung."""
_STOPGAP_SECONDS = 0.05
"""Thinking in the game's own process takes time from the picture."""
_MOST_FAILURES = 3
"""In a row. After that, each new start waits for a pause."""
_PAUSE_SECONDS = 10.0


class BotRunner:
    """Runs a game's bots in the calling thread, with no clock, so that a seed repeats."""

    is_weakened = False
    """Whether its last answer had to be made in a hurry."""

    def __init__(self, rules: Rules[Any, Any], plan: PlanFunction) -> None:
        self._rules = rules
        self._plan = plan

    def ask(self, request: BotRequest) -> BotAnswer:
        answer = BotAnswer()
        answer.set_result(self._plan(*request))
        return answer

    def begin(self, work: Callable[[], Iterator[T]]) -> Job[T]:
        """Begin long work where these bots think: on the spot, or in a process."""
        return Job(work)

    def close(self) -> None:
        """Stop all thinking."""


class ProcessBotRunner(BotRunner):
    """Runs a game's bots in another process. A thread does all that could block: starting it, sending and waiting."""

    def __init__(
        self,
        rules: Rules[Any, Any],
        plan: PlanFunction,
        seconds: float = _LONGEST_THOUGHT,
        grace: float = _GRACE,
        pause: float = _PAUSE_SECONDS,
    ) -> None:
        super().__init__(rules, plan)
        self._seconds = seconds
        self._grace = grace
        self._pause = pause
        self._failed_at = 0.0
        self._requests = queue.SimpleQueue[tuple[BotRequest, BotAnswer] | None]()
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._failures = 0
        self._closed = False
        self._lock = threading.Lock()
        """Held to start or end the process."""
        self._thread = threading.Thread(target=self._run, name="bots", daemon=True)
        self._thread.start()

    @property
    def pid(self) -> int | None:
        with self._lock:
            return self._worker[0].pid if self._worker else None

    def ask(self, request: BotRequest) -> BotAnswer:
        """An answer that is cancelled before its turn costs nothing."""
        answer = BotAnswer()
        self._requests.put((request, answer))
        return answer

    def begin(self, work: Callable[[], Iterator[T]]) -> Job[T]:
        return ProcessJob(work)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker[0].kill()
        self._requests.put(None)
        self._thread.join(self._grace)

    def _run(self) -> None:
        self._start()
        while (asked := self._requests.get()) is not None and not self._closed:
            request, answer = asked
            if answer.set_running_or_notify_cancel():
                try:
                    answer.set_result(self._think(request))
                except Exception:  # a bot's fault must not end the game
                    traceback.print_exc()
                    answer.set_result([])
                self._start()
        self._stop()

    def _think(self, request: BotRequest) -> list[Any]:
        if self._worker and not self._worker[0].is_alive():
            self._stop()
        self._start()
        if self._worker:
            pipe = self._worker[1]
            with contextlib.suppress(EOFError, OSError):
                pipe.send((request, self._seconds))
                if pipe.poll(self._seconds + self._grace):
                    moves = self._rules.read_plan(request.view, pipe.recv())
                    self._failures = 0
                    self.is_weakened = False
                    return moves
            self._count_failure()
            self._stop()
        self.is_weakened = True
        return [] if self._closed else self._plan(*request, _STOPGAP_SECONDS)

    def _start(self) -> None:
        with self._lock:
            is_pausing = self._failures >= _MOST_FAILURES and time.monotonic() < self._failed_at + self._pause
            if self._worker or self._closed or is_pausing:
                return
            # A forked process would inherit SDL.
            spawning = multiprocessing.get_context("spawn")
            try:
                ours, theirs = spawning.Pipe()
                with theirs:
                    process = spawning.Process(
                        target=serve, args=(theirs, self._rules, self._plan), name="bots", daemon=True
                    )
                    process.start()
            except OSError:
                self._count_failure()
            else:
                self._worker = process, ours

    def _count_failure(self) -> None:
        self._failures += 1
        self._failed_at = time.monotonic()

    def _stop(self) -> None:
        with self._lock:
            if self._worker:
                process, pipe = self._worker
                self._worker = None
                process.kill()
                process.join()
                pipe.close()
