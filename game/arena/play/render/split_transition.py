"""From two viewports to one board and back: a still of the last frame is wiped away from the new layout."""

from functools import lru_cache
from itertools import pairwise

from pygame import Surface

from game.arena.play.components.match import DisplayedState
from game.arena.play.render.draw_context import DrawContext

_STRIPS = 40
"""The still lies in strips, so that only those that go are painted anew."""


class SplitTransition:
    """The still of the screen as it was before the layout changed."""

    def __init__(self) -> None:
        self._strips: list[Surface] = []
        self._merging: bool | None = None
        """The direction for which the still was taken."""

    def update(self, last_frame: DrawContext, displayed: DisplayedState) -> None:
        """Take a new still if the layout has just begun to change."""
        if _progress(displayed) >= 1 or last_frame.reduced_motion:
            self._merging = None
        elif self._merging is not displayed.merging:
            self._merging = displayed.merging
            canvas = last_frame.viewport.surface
            still = blank_still(canvas.size)
            still.blit(canvas)
            # New objects each time, so that the painter sees the change.
            edges = [canvas.height * n // _STRIPS for n in range(_STRIPS + 1)]
            self._strips = [still.subsurface(0, top, canvas.width, bottom - top) for top, bottom in pairwise(edges)]

    def draw(self, draw: DrawContext, displayed: DisplayedState) -> None:
        """The one board opens from the middle, and the viewports close in from the top and the bottom."""
        if self._merging is None or self._strips[0].get_abs_parent().size != draw.viewport.surface.size:
            return
        # From the middle outwards, which lets the painter skip what the strips hide.
        for from_middle, n in sorted((abs(2 * (n + 0.5) / _STRIPS - 1), n) for n in range(_STRIPS)):
            strip = self._strips[n]
            if (from_middle if self._merging else 1 - from_middle) > _progress(displayed):
                draw.viewport.picture_at(strip, *strip.get_offset())


@lru_cache(maxsize=1)
def blank_still(size: tuple[int, int]) -> Surface:
    """All matches share it, since fresh memory of this size takes milliseconds to touch."""
    still = Surface(size, 0, 32)
    still.fill(0)
    return still


def _progress(displayed: DisplayedState) -> float:
    return displayed.merged if displayed.merging else 1 - displayed.merged
