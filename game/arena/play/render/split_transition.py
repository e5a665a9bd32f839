"""From two viewports to one board and back: stills of the last frame fade over the new layout."""

from functools import lru_cache

from pygame import Surface, Vector2

from game.arena.play.components.match import DisplayedState
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.split import half_of
from game.shell.draw.pictures import blank, feathered
from game.shell.draw.viewport import Viewport

_BOARD = (960, 800)
_FEATHER = 50
_REST = 0.18
"""For this share of the parting the still rests, and needs no repainting: the seats' panels take those frames."""


class SplitTransition:
    """The stills of the boards as they were before the layout changed."""

    def __init__(self) -> None:
        self._stills: list[Surface] = []
        """One for each half, or one for the whole board."""
        self._scale = 0.0
        self._merging: bool | None = None
        """The direction for which the stills were taken."""

    def update(self, last_frame: DrawContext, displayed: DisplayedState) -> None:
        """Take new stills if the layout has just begun to change."""
        if last_frame.viewport.scale != self._scale:
            self._scale = last_frame.viewport.scale
            self._merging = None
        if _progress(displayed) >= 1 or last_frame.reduced_motion:
            self._merging = None
        elif self._merging is not displayed.merging:
            self._merging = displayed.merging
            centres = _half_centres(last_frame) if displayed.merging else [_centre(last_frame)]
            pairs = zip(blank_stills(self._scale), centres, strict=False)
            self._stills = [_taken(last_frame.viewport, still, centre) for still, centre in pairs]

    def draw(self, draw: DrawContext, displayed: DisplayedState) -> None:
        if self._merging is None or draw.viewport.scale != self._scale:
            return
        share = _progress(displayed)
        if not self._merging:
            draw.viewport.picture(self._stills[0], draw.x, draw.y, ((1 - share) / (1 - _REST)) ** 2)
            return
        for still, centre in zip(self._stills, _half_centres(draw), strict=False):
            x, y = centre.lerp(_centre(draw), share)
            draw.viewport.picture(still, x, y, 1 - share**2)


@lru_cache(maxsize=1)
def blank_stills(scale: float) -> tuple[Surface, ...]:
    """All matches share these, since fresh memory of this size takes milliseconds to touch."""
    size = [round(side * scale) for side in _BOARD]
    return tuple(feathered(blank(*size), round(_FEATHER * scale)) for _ in range(2))


def _progress(displayed: DisplayedState) -> float:
    return displayed.merged if displayed.merging else 1 - displayed.merged


def _centre(draw: DrawContext) -> Vector2:
    return Vector2(draw.x, draw.y)


def _half_centres(draw: DrawContext) -> list[Vector2]:
    halves = [half_of(draw, team) for team in (0, 1)]
    return [Vector2(draw.x * team + half.x, half.y) for team, half in enumerate(halves)]


def _taken(viewport: Viewport, picture: Surface, centre: Vector2) -> Surface:
    """Copy a part of the canvas into a picture. The result is another object, so that the painter sees the change."""
    picture.blit(viewport.surface, (0, 0), picture.get_rect(center=viewport.point(centre.x, centre.y)))
    whole = picture.get_abs_parent()
    return feathered(whole.subsurface(whole.get_rect()), round(_FEATHER * viewport.scale))
