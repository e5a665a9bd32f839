"""Work that can wait is spread over frames, and is all done in the end."""

import itertools

import pygame
import pytest

from game.shell import app
from game.shell.draw import warm_up
from game.shell.draw.viewport import FrameBudget, Viewport


def test_a_spent_budget_allows_one_piece_of_work_and_counts_the_rest():
    budget = FrameBudget(deadline=0)
    assert ([budget.allows() for _ in range(3)], budget.put_off) == ([True, False, False], 2)


@pytest.mark.parametrize(("may_lag", "shown"), [(True, [0, 0, 0, 1]), (False, [0, 1, 1, 1])])
def test_a_part_that_may_lag_does_so_for_two_frames_at_most(may_lag, shown):
    viewport = Viewport.of(pygame.Surface((64, 36)))
    viewport.budget.deadline = 0
    assert [viewport.cached("part", key, lambda key=key: key, may_lag=may_lag) for key in (0, 1, 1, 1)] == shown


def test_a_warm_up_gets_further_at_each_step_and_paints_nothing(monkeypatch):
    monkeypatch.setattr(warm_up.time, "perf_counter", itertools.count(1).__next__)
    viewport = Viewport.of(pygame.Surface((64, 36)))
    reached = []

    def draw(scratch):
        for n in range(5):
            reached.append(n)
            scratch.dim(0.5)

    steps = [reached[-1] for _ in itertools.islice(warm_up.warm_up_drawing(viewport, draw), 20)]
    assert (steps, viewport.strokes) == ([0, 1, 2, 3, 4], [])


def test_warm_ups_go_on_even_if_no_frame_has_time_to_spare(open_driver, monkeypatch):
    monkeypatch.setattr(app, "_BUDGET", -1)
    driver, steps = open_driver(), []
    driver.app.warm_ups.appendleft(steps.append(n) for n in range(9))
    for _ in range(40):
        driver.app.draw()
    assert steps == [0, 1]
