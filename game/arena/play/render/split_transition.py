"""From two viewports to one board and back: stills of the last frame fade over the new layout."""

from pygame import Surface, Vector2

from game.arena.play.components.match import DisplayedState
from game.arena.play.render.draw_context import DrawContext
from game.arena.play.render.split import half_of
from game.shell.draw.pictures import blank, feathered
from game.shell.draw.viewport import Viewport

_BOARD = (1000, 880)
_FEATHER = 90
_REST = 0.18
"""For this share of the parting the still rests, and needs no repainting: the seats' panels take those frames."""


class SplitTransition:
    """The stills of the boards as they were before the layout changed."""

    def __init__(self) -> None:
        self._stills: list[Surface] = []
        """One for each half, and then one for the whole board."""
        self._scale = 0.0
        self._merging: bool | None = None
        """The direction for which the stills were taken."""

    def update(self, last_frame: DrawContext, displayed: DisplayedState) -> None:
        """Take new stills if the layout has just begun to change."""
        if last_frame.viewport.scale != self._scale:
            self._allocate(last_frame)
        if _progress(displayed) >= 1 or last_frame.reduced_motion:
            self._merging = None
        elif self._merging is not displayed.merging:
            self._merging = displayed.merging
            centres = dict(enumerate(_half_centres(last_frame))) if displayed.merging else {2: _centre(last_frame)}
            for index, centre in centres.items():
                self._stills[index] = _taken(last_frame.viewport, self._stills[index], centre)

    def draw(self, draw: DrawContext, displayed: DisplayedState) -> None:
        if self._merging is None or draw.viewport.scale != self._scale:
            return
        share = _progress(displayed)
        if not self._merging:
            draw.viewport.picture(self._stills[2], draw.x, draw.y, ((1 - share) / (1 - _REST)) ** 2)
            return
        for still, centre in zip(self._stills, _half_centres(draw), strict=False):
            x, y = centre.lerp(_centre(draw), share)
            draw.viewport.picture(still, x, y, 1 - share**2)

    def _allocate(self, draw: DrawContext) -> None:
        """Make the pictures once, since fresh memory of this size takes milliseconds to touch."""
        self._scale = draw.viewport.scale
        self._merging = None
        half_zoom = half_of(draw, 0).zoom
        sizes = ([round(side * self._scale * zoom) for side in _BOARD] for zoom in (half_zoom, half_zoom, 1))
        self._stills = [feathered(blank(*size), round(_FEATHER * self._scale)) for size in sizes]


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
