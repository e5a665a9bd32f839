"""Writes files in a thread of its own, in the order given, so that a slow disk never holds up a frame."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait


class Scribe:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="scribe")
        self._jobs: deque[tuple[Future[object], Callable[[OSError | None], object]]] = deque()

    def write(self, job: Callable[[], object], then: Callable[[OSError | None], object]) -> Future[object]:
        """`then` is called from `report`, in the caller's thread, with what went wrong or None."""
        self._jobs.append((self._thread.submit(job), then))
        return self._jobs[-1][0]

    def report(self) -> None:
        while self._jobs and self._jobs[0][0].done():
            job, then = self._jobs.popleft()
            try:
                job.result()
            except OSError as error:
                then(error)
            else:
                then(None)

    def finish(self) -> None:
        """Wait until all is written."""
        wait([job for job, _ in self._jobs])
        self.report()
