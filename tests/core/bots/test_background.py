"""Long work in another process."""

import itertools
import multiprocessing
import time
from functools import partial

import pytest

from game.core.bots.background import Job, ProcessJob

pytestmark = pytest.mark.slow


def all_of(job):
    results = []
    while job.is_running:
        results += job.poll()
        time.sleep(0.005)
    return results


@pytest.mark.parametrize("kind", [Job, ProcessJob])
def test_all_results_come_in_order(kind):
    assert all_of(kind(partial(iter, range(5)))) == [0, 1, 2, 3, 4]


def test_a_job_that_fails_ends_with_its_results_so_far():
    assert all_of(ProcessJob(partial(map, int, ["1", "x", "3"]))) == [1]


def test_closing_ends_the_process():
    others = multiprocessing.active_children()
    job = ProcessJob(itertools.count)
    while not job.poll():
        time.sleep(0.005)
    job.close()
    while set(multiprocessing.active_children()) - set(others):
        time.sleep(0.005)
    assert not job.is_running
