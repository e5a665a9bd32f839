"""Makes a screen's pictures ahead of need, a few at a time."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace

from game.shell.draw.painter import Stroke, box_of
from game.shell.draw.viewport import FrameBudget, Viewport

_SLICE = 0.001
"""The seconds of new work in one step."""


class _OutOfTimeError(Exception):
    """A step's time is over."""


class _TimedStrokes(list[Stroke]):
    """Interrupts a drawing once it has gone on for a slice past the strokes that an earlier one made."""

    def __init__(self, known: int) -> None:
        super().__init__()
        self._known = known
        self._deadline = time.perf_counter() + _SLICE

    def append(self, stroke: Stroke) -> None:
        super().append(stroke)
        if len(self) <= self._known:
            self._deadline = time.perf_counter() + _SLICE
            return
        box_of(stroke)
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError


def warm_up_drawing(viewport: Viewport, draw: Callable[[Viewport], object]) -> Iterator[None]:
    """Run a drawing again and again without painting it. Each step gets further, since its pictures stay cached."""
    scratch = replace(viewport, memory={}, budget=FrameBudget())
    known = 0
    while True:
        strokes = _TimedStrokes(known)
        try:
            draw(replace(scratch, strokes=strokes, notes=[]))
        except _OutOfTimeError:
            known = len(strokes)
            yield
        else:
            return


class FirstFrame:
    """Makes the pictures of a screen's first frame, which are too many for one frame."""

    def __init__(self, draw: Callable[[Viewport], object]) -> None:
        self._draw = draw
        self._steps: Iterator[None] | None = None

    def is_loading(self, viewport: Viewport) -> bool:
        """Make some more of them. True while others are due."""
        self._steps = self._steps or warm_up_drawing(viewport, self._draw)
        for _step in self._steps:
            viewport.budget.put_off += 1
            return True
        return False

    def forget(self) -> None:
        """Begin again, since another screen may have pushed the pictures out of their caches."""
        self._steps = None
