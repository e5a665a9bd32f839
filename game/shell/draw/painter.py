"""Puts a frame's strokes on the canvas, and repaints only where they differ from the frame before."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import TypeAlias
from weakref import WeakKeyDictionary

from pygame import SRCALPHA, Rect, Surface

Box: TypeAlias = tuple[int, int, int, int]
Colour: TypeAlias = str | tuple[int, int, int]
Stroke: TypeAlias = tuple[Surface | Colour, int, int, Box, int]
"""A picture with its corner, the box that clips it and its alpha; or a colour, the box to fill and the blend flag.

They are plain tuples, since a frame makes and compares hundreds. A picture must not change once it is in one.
"""

_WORTH_TRIMMING = range(120, 400)
_NEAR = 80
_COST_OF_AN_AREA = 20_000
"""Beginning to paint an area takes as long as painting so many pixels."""
_inked: WeakKeyDictionary[Surface, Rect] = WeakKeyDictionary()


class Painter:
    """Paints each frame's strokes, but only where they differ from the last frame's."""

    def __init__(self) -> None:
        self._canvas: tuple[Surface, tuple[int, int]] | None = None
        self._strokes: Sequence[Stroke] = ()
        self._boxes: dict[Stroke, Rect] = {}

    def forget(self) -> None:
        """The canvas may no longer hold the last frame."""
        self._canvas = None

    def paint(self, canvas: Surface, strokes: Sequence[Stroke]) -> None:
        before = self._boxes
        same_canvas = self._canvas == (canvas, canvas.size)
        if same_canvas and strokes == self._strokes:
            return
        boxes = [before.get(stroke) or box_of(stroke) for stroke in strokes]
        now = dict(zip(strokes, boxes, strict=True))
        changed = now.keys() ^ before.keys()
        kept, kept_before = ([one for one in frame if one not in changed] for frame in (strokes, self._strokes))
        if kept != kept_before:
            # Of two strokes that swapped their order, at least one has left its place.
            changed |= {one for pair in zip_longest(kept, kept_before) if pair[0] != pair[1] for one in pair if one}
        stale = _merged(now[stroke] if stroke in now else before[stroke] for stroke in changed)
        if not same_canvas:
            stale = [canvas.get_rect()]
        for area in stale:
            _paint_area(canvas, area, strokes, boxes)
        self._canvas = (canvas, canvas.size)
        self._strokes = strokes
        self._boxes = now


def box_of(stroke: Stroke) -> Rect:
    """Find what a stroke covers. That leaves out a picture's transparent margin, which is often half of it."""
    picture, x, y, clip, _ = stroke
    if not isinstance(picture, Surface):
        return Rect(clip)
    if picture not in _inked:
        trim = picture.get_flags() & SRCALPHA and all(side in _WORTH_TRIMMING for side in picture.size)
        _inked[picture] = picture.get_bounding_rect() if trim else picture.get_rect()
    return _inked[picture].move(x, y).clip(clip)


def _merged(boxes: Iterable[Rect]) -> list[Rect]:
    """Areas that cover the boxes. Two become one only if that is no more to paint than both."""
    areas: list[Rect] = []
    for box in sorted(filter(None, boxes), key=_area, reverse=True):
        if (first := box.collidelist(areas)) >= 0 and areas[first].contains(box):
            continue
        while (other := _worth_joining(box, areas)) is not None:
            box = box.union(areas.pop(other))
        areas.append(box)
    return areas


def _worth_joining(box: Rect, areas: list[Rect]) -> int | None:
    for index in box.inflate(_NEAR, _NEAR).collidelistall(areas):
        if _area(box.union(areas[index])) <= _area(box) + _area(areas[index]) + _COST_OF_AN_AREA:
            return index
    return None


def _area(box: Rect) -> int:
    return box.width * box.height


def _paint_area(canvas: Surface, area: Rect, strokes: Sequence[Stroke], boxes: list[Rect]) -> None:
    indices = area.collidelistall(boxes)
    # An opaque picture on top, right across the area's top or bottom, spares all that lies beneath it.
    while indices and _is_opaque(strokes[indices[-1]]):
        part = area.clip(boxes[indices[-1]])
        if part.width != area.width or (part.top != area.top and part.bottom != area.bottom):
            break
        _paint(canvas, strokes[indices.pop()], part)
        area = Rect(area.left, part.bottom if part.top == area.top else area.top, area.width, area.height - part.height)
    for index in indices:
        if part := area.clip(boxes[index]):
            _paint(canvas, strokes[index], part)


def _is_opaque(stroke: Stroke) -> bool:
    picture, _x, _y, _clip, strength = stroke
    return isinstance(picture, Surface) and strength == 255 and not picture.get_masks()[3]


def _paint(canvas: Surface, stroke: Stroke, area: Rect) -> None:
    picture, x, y, _, strength = stroke
    if not isinstance(picture, Surface):
        canvas.fill(picture, area, strength)
    elif strength == 255:
        canvas.blit(picture, area, area.move(-x, -y))
    else:
        picture.set_alpha(strength)
        canvas.blit(picture, area, area.move(-x, -y))
        picture.set_alpha(255)
