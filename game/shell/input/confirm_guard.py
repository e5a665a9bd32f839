"""Keeps a press that was meant for what came before from acting on what has just appeared."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

IGNORE_CONFIRM_SECONDS = 0.45
_GUARD_WINDOW_SECONDS = 1.5


@dataclass
class ConfirmGuard:
    """Ignores Confirm for a moment. Someone who keeps tapping after an animation prolongs that moment."""

    ignore_confirm_for: float = 0
    """Seconds."""
    guard_window: float = 0
    """Seconds for which an ignored press still prolongs it."""

    def step(self, seconds: float, *, is_animating: bool = False) -> None:
        self.guard_window = _GUARD_WINDOW_SECONDS if is_animating else self.guard_window - seconds
        self.ignore_confirm_for -= seconds

    def accepts_press(self, *, is_hurrying: bool = False) -> bool:
        """Take a press, and say whether it counts. One that hurries an animation never does."""
        if self.guard_window > 0 and (self.ignore_confirm_for > 0 or is_hurrying):
            self.ignore_confirm_for = IGNORE_CONFIRM_SECONDS
        return self.ignore_confirm_for <= 0


def longest_of(guards: Iterable[ConfirmGuard]) -> ConfirmGuard:
    """Copy the guard that lasts longest."""
    return replace(max(guards, key=lambda guard: guard.ignore_confirm_for))
