"""From two viewports to one board and back: stills of the last frame fade over the new layout."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import Surface, Vector2

from game.arena.play.components import Table
from game.arena.play.render.easel import Easel
from game.arena.play.render.split import half_of
from game.arena.play.world import the
from game.shell.pictures import blank, feathered

_BOARD = (1000, 880)
_FEATHER = 90
_REST = 0.18
"""For this share of the parting the still rests, and needs no repainting: the seats' panels take those frames."""


@dataclass
class _Stills:
    pictures: list[Surface]
    """They are used again, since fresh memory of this size takes milliseconds to touch."""
    merging: bool | None = None


@lru_cache(maxsize=1)
def _stills(scale: float, zoom: float) -> _Stills:
    sizes = ([round(side * scale * size) for side in _BOARD] for size in (zoom, zoom, 1))
    return _Stills([feathered(blank(*size), round(_FEATHER * scale)) for size in sizes])


def draw_merging(easel: Easel) -> None:
    table, viewport = the(Table), easel.viewport
    halves = [half_of(easel, team) for team in (0, 1)]
    stills, share = _stills(viewport.scale, halves[0].zoom), table.merged if table.merging else 1 - table.merged
    if share >= 1 or easel.calm:
        stills.merging = None
        return
    middle = Vector2(easel.x, easel.y)
    apart = [Vector2(easel.x * team + half.x, half.y) for team, half in enumerate(halves)]
    if stills.merging is not table.merging:
        stills.merging = table.merging
        for number, centre in enumerate(apart) if table.merging else ((2, middle),):
            stills.pictures[number] = _taken(easel, stills.pictures[number], centre)
    if not table.merging:
        viewport.picture(stills.pictures[2], middle.x, middle.y, ((1 - share) / (1 - _REST)) ** 2)
        return
    for picture, centre in zip(stills.pictures, apart, strict=False):
        x, y = centre.lerp(middle, share)
        viewport.picture(picture, x, y, 1 - share**2)


def _taken(easel: Easel, picture: Surface, centre: Vector2) -> Surface:
    """The canvas still holds the last frame. The result is another object, so that the painter sees the change."""
    viewport = easel.viewport
    picture.blit(viewport.surface, (0, 0), picture.get_rect(center=viewport.point(centre.x, centre.y)))
    whole = picture.get_abs_parent()
    return feathered(whole.subsurface(whole.get_rect()), round(_FEATHER * viewport.scale))
