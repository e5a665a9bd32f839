"""Keeps Python's garbage collector from dropping frames."""

import gc

_RARELY = 1000


def collect_and_freeze() -> None:
    """Collect now, and let later collections pass over all that is left. A full one would take two frames."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    young, middle, _old = gc.get_threshold()
    gc.set_threshold(young, middle, _RARELY)
