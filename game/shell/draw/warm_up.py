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
        self._deadline: float | None = None

    def append(self, stroke: Stroke) -> None:
        super().append(stroke)
        if len(self) <= self._known:
            return
        box_of(stroke)
        self._deadline = self._deadline or time.perf_counter() + _SLICE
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
