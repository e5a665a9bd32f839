"""Plays many games on all cores."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")

_MOST_JOBS_ON_WINDOWS = 60
"""Python can wait for 63 handles there, and a pool needs some of its own."""


def in_parallel(play: Callable[[int], T], games: int, jobs: int | None) -> Iterator[T]:
    """Give the result for each game's number, as they come. Without `jobs`, there is a process for each core."""
    jobs = jobs or _cores()
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    if min(jobs, games) == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process. The workers inherit deafness to it, so not even one that is starting complains.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(min(jobs, games), _ignore_ctrl_c)
    finally:
        signal.signal(signal.SIGINT, usual)
    with pool:
        yield from pool.imap_unordered(play, range(games))


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
