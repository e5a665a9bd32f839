"""Keeps Python's garbage collector from dropping frames, and from slowing a search."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_RARELY = 1000


def freeze() -> None:
    """Let later collections pass over all that lives now, and make full ones rare. Call it as the game opens."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    young, middle, _old = gc.get_threshold()
    gc.set_threshold(young, middle, _RARELY)


def collect_later() -> Iterator[int]:
    """Free what earlier matches left, as a warm-up of one step."""
    yield gc.collect()


@contextmanager
def paused() -> Iterator[None]:
    """Collect nothing for a while. A search makes many objects and hardly any cycles."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
