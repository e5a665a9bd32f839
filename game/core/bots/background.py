"""Long work whose results come one by one, while the game goes on."""

import multiprocessing
import queue
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Generic, TypeVar

from game.core.system.processes import serve_the_game

T = TypeVar("T")


class Job(Generic[T]):
    """Does some work in the calling thread, one result for each poll."""

    def __init__(self, work: Callable[[], Iterator[T]]) -> None:
        self.is_running = True
        self._results = work()

    def poll(self) -> list[T]:
        """Take the results that have come since the last poll."""
        for result in self._results:
            return [result]
        self.is_running = False
        return []

    def close(self) -> None:
        self.is_running = False


class ProcessJob(Job[T]):
    """Does the work in another process. If that fails or dies, the job ends with the results so far."""

    def __init__(self, work: Callable[[], Iterator[T]]) -> None:
        self.is_running = True
        self._arrived = queue.SimpleQueue[list[T]]()
        """One result each, and an empty list at the end."""
        self._process: BaseProcess | None = None
        self._lock = threading.Lock()
        threading.Thread(target=self._run, args=(work,), name="job", daemon=True).start()

    def poll(self) -> list[T]:
        results = []
        while not self._arrived.empty():
            results += (arrived := self._arrived.get())
            self.is_running &= bool(arrived)
        return results

    def close(self) -> None:
        with self._lock:
            self.is_running = False
            if self._process:
                self._process.kill()

    def _run(self, work: Callable[[], Iterator[T]]) -> None:
        # A forked process would inherit SDL.
        spawning = multiprocessing.get_context("spawn")
        with suppress(EOFError, OSError):
            ours, theirs = spawning.Pipe(duplex=False)
            with ours:
                with theirs, self._lock:
                    if self.is_running:
                        process = spawning.Process(target=_send_all, args=(theirs, work), name="job", daemon=True)
                        process.start()
                        self._process = process
                while True:
                    self._arrived.put([ours.recv()])
        self._arrived.put([])
        if self._process:
            self._process.join()


def _send_all(pipe: Connection, work: Callable[[], Iterator[object]]) -> None:
    serve_the_game()
    with suppress(OSError):
        for result in work():
            pipe.send(result)
