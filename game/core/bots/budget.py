"""How much a bot may think."""

import time


class Budget:
    """How many positions a bot may still try, so that a seed repeats. A clock may end it sooner."""

    def __init__(self, positions: int, seconds: float | None = None) -> None:
        self.positions = positions
        self._deadline = None if seconds is None else time.monotonic() + seconds

    @property
    def is_spent(self) -> bool:
        return self.positions <= 0 or (self._deadline is not None and time.monotonic() > self._deadline)
