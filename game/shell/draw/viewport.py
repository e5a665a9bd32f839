"""A part of the canvas, drawn on in design units. All drawing takes one."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple, TypeAlias, TypeVar, cast

import pygame
from pygame import FRect

from game.core.i18n import catalogue_in_use
from game.shell.draw import text as lettering
from game.shell.draw.colours import IVORY
from game.shell.draw.layout import DESIGN_SIZE, design_scale
from game.shell.draw.painter import Box, Painter, Stroke
from game.shell.draw.pictures import from_svg
from game.shell.draw.text import Face

T = TypeVar("T")

SMALLEST_TEXT = 26
LARGE_TEXT = 1.2
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
_MOST_FRAMES_BEHIND = 2
_REPEATED = 192
"""The pixels that one piece of a repeated row or column covers."""


class Hotspot(NamedTuple):
    """Something for the mouse. Those drawn later cover those drawn before."""

    area: FRect
    """In pixels of the canvas."""
    target: object
    round: bool = False

    def holds(self, point: tuple[float, float]) -> bool:
        if not self.area.collidepoint(point):
            return False
        x, y = (2 * (point[n] - self.area.center[n]) / self.area.size[n] for n in (0, 1))
        return not self.round or x * x + y * y <= 1


class TextLine(NamedTuple):
    """A line of text that has been drawn, and where."""

    text: str
    area: FRect


class _Cover(NamedTuple):
    area: FRect


class _PartOfParagraph(str):
    """It must not grow by itself, or the lines of one paragraph would differ in size."""


Annotation: TypeAlias = Hotspot | TextLine | _Cover


@dataclass
class _Kept:
    key: object
    strokes: list[Stroke]
    notes: list[Annotation]
    result: object
    frames_behind: int = 0


@dataclass
class FrameBudget:
    """The time until which a frame may begin work that can wait. What is put off is asked for again next frame."""

    deadline: float = math.inf
    put_off: int = 0
    _has_allowed: bool = False

    def allows(self) -> bool:
        """The first piece of work is always allowed, so that all is done in the end."""
        is_allowed = not self._has_allowed or time.perf_counter() < self.deadline
        self._has_allowed = True
        self.put_off += not is_allowed
        return is_allowed


@dataclass
class Viewport:
    """A part of the canvas to draw on, in design units. It only lists strokes, which the `Painter` then paints."""

    surface: pygame.Surface
    """The whole canvas."""
    scale: float
    origin: tuple[float, float]
    """The pixel at which the design area's top left corner lies."""
    clip: Box
    strokes: list[Stroke] = field(default_factory=list)
    notes: list[Annotation] = field(default_factory=list)
    memory: dict[object, _Kept] = field(default_factory=dict)
    budget: FrameBudget = field(default_factory=FrameBudget)
    text_scale: float = 1
    """How much larger text should be. A line with a width to keep within grows by itself, as far as that allows."""
    is_covered: bool = False
    """Another scene lies over the one that is being drawn."""

    @classmethod
    def of(cls, canvas: pygame.Surface) -> Viewport:
        """The whole canvas, with the design area in its middle."""
        scale = design_scale(canvas.size)
        origin = (canvas.width - DESIGN_SIZE[0] * scale) / 2, (canvas.height - DESIGN_SIZE[1] * scale) / 2
        return cls(canvas, scale, origin, (0, 0, *canvas.size))

    def part(self, area: FRect, left: float) -> Viewport:
        """A viewport that is clipped to an area, and whose x counts from `left`."""
        x, y, width, height = self.pixels(area).clip(self.clip)
        return replace(self, origin=self.point(left, 0), clip=(x, y, width, height))

    def painted(self) -> pygame.Surface:
        Painter().paint(self.surface, self.strokes)
        return self.surface

    def cached(self, name: object, key: object, draw: Callable[[], T], *, may_lag: bool = False) -> T:
        """Draw a part, or repeat its last drawing if the key is the same. The key must hold all that it shows.

        A part that `may_lag` is also repeated, for a few frames at most, when the budget is spent.
        """
        key = (key, self.scale, self.origin, self.clip, self.text_scale, self.is_covered, catalogue_in_use())
        kept = self.memory.get(name)
        if kept is not None and (kept.key == key or (may_lag and self._lags(kept))):
            self.strokes += kept.strokes
            self.notes += kept.notes
            return cast(T, kept.result)
        strokes = len(self.strokes)
        notes = len(self.notes)
        put_off = self.budget.put_off
        result = draw()
        if self.budget.put_off == put_off:
            self.memory[name] = _Kept(key, self.strokes[strokes:], self.notes[notes:], result)
        return result

    def _lags(self, kept: _Kept) -> bool:
        if kept.frames_behind >= _MOST_FRAMES_BEHIND or time.perf_counter() < self.budget.deadline:
            return False
        kept.frames_behind += 1
        self.budget.put_off += 1
        return True

    @property
    def hotspots(self) -> list[Hotspot]:
        return [note for note in self.notes if isinstance(note, Hotspot)]

    @property
    def written(self) -> list[TextLine]:
        """Every line of text that can be read in this frame, for checking a layout."""
        lines: list[TextLine] = []
        for note in self.notes:
            if isinstance(note, TextLine):
                lines.append(note)
            elif isinstance(note, _Cover):
                lines = [line for line in lines if not note.area.colliderect(line.area)]
        return lines

    @property
    def bounds(self) -> FRect:
        """All that can be seen, which is more than the design area if the window has another shape."""
        x, y, width, height = self.clip
        return FRect(*(n / self.scale for n in (x - self.origin[0], y - self.origin[1], width, height)))

    def px(self, length: float) -> int:
        return round(length * self.scale) or 1

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def pixels(self, area: FRect) -> pygame.Rect:
        left, top, right, bottom = (round(n) for n in (*self.point(*area.topleft), *self.point(*area.bottomright)))
        return pygame.Rect(left, top, right - left, bottom - top)

    def picture(self, picture: pygame.Surface, x: float, y: float, opacity: float = 1) -> None:
        """Centre a picture, which is already of the right size, on a point."""
        # Hundreds of calls a frame come through here, so the sums are written out.
        scale = self.scale
        left, top = self.origin
        width, height = picture.size
        left = round(left + x * scale - width / 2)
        top = round(top + y * scale - height / 2)
        if opacity > 0:
            self.strokes.append((picture, left, top, self.clip, 255 if opacity >= 1 else round(255 * opacity)))

    def picture_at(self, picture: pygame.Surface, left: int, top: int, opacity: float = 1) -> None:
        """Put a picture's corner on a pixel, for pictures that must join without a seam."""
        self.strokes.append((picture, left, top, self.clip, round(255 * opacity)))

    def shape(
        self, svg: str, size: tuple[float, float], x: float, y: float, zoom: float = 1, opacity: float = 1
    ) -> None:
        """Draw SVG elements that lie in a box of this size around (0, 0)."""
        self.picture(_shape(svg, size, self.px(size[0] * zoom), self.px(size[1] * zoom)), x, y, opacity)

    def swelling(
        self, svg: str, size: tuple[float, float], x: float, y: float, zoom: float, swell: float, opacity: float
    ) -> None:
        """Like `shape`, for one that changes its size. Stretching one drawing is softer, and several times faster."""
        drawn = _shape(svg, size, self.px(size[0] * zoom), self.px(size[1] * zoom))
        self.picture(_stretched(drawn, swell), x, y, opacity)

    def band(self, svg: str, size: tuple[float, float], area: FRect, opacity: float = 1) -> None:
        """Like `shape`, with its middle column repeated over the width of an area. Large SVG is slow to draw."""
        source = _shape(svg, size, self.px(size[0]), self.px(size[1]))
        box = self.pixels(area)
        self._repeat(source, box.left, box.right, round(self.point(*area.center)[1] - source.height / 2), opacity)

    def frame(self, svg: str, size: tuple[float, float], area: FRect, foot: float, fill: str, rim: float) -> None:
        """Like `band`, for an area that is also taller. The row above the drawing's `foot` is repeated.

        Within `rim` of its sides, that row must be all of the colour `fill`.
        """
        head, left, right, base = _slices(
            _shape(svg, size, self.px(size[0]), self.px(size[1])), self.px(foot), self.px(rim)
        )
        box = self.pixels(area)
        self._repeat(head, box.left, box.right, box.top)
        self._repeat(base, box.left, box.right, box.bottom - base.height)
        middle = pygame.Rect(box.left, box.top + head.height, box.width, box.height - head.height - base.height)
        clip = _box(middle.clip(self.clip))
        self.strokes.append((fill, 0, 0, _box(middle.inflate(-2 * left.width, 0).clip(self.clip)), 0))
        for top in range(middle.top, middle.bottom, left.height):
            self.strokes += ((left, box.left, top, clip, 255), (right, box.right - right.width, top, clip, 255))

    def _repeat(self, source: pygame.Surface, left: int, right: int, top: int, opacity: float = 1) -> None:
        first, middle, last = _columns(source)
        alpha = round(255 * max(0, min(1, opacity)))
        between = pygame.Rect(left + first.width, top, max(0, right - left - 2 * first.width), source.height)
        clip = _box(between.clip(self.clip))
        self.strokes += ((first, left, top, self.clip, alpha), (last, between.right, top, self.clip, alpha))
        self.strokes += [(middle, x, top, clip, alpha) for x in range(between.left, between.right, middle.width)]

    def fill(self, area: FRect, colour: str) -> None:
        x, y, width, height = self.pixels(area).clip(self.clip)
        self.strokes.append((colour, 0, 0, (x, y, width, height), 0))

    def shift(self, first: int, x: float, y: float) -> None:
        """Move the pictures from a stroke on. If they were drawn there instead, no cached part would fit."""
        dx = round(x * self.scale)
        dy = round(y * self.scale)
        self.strokes[first:] = [(what, a + dx, b + dy, clip, how) for what, a, b, clip, how in self.strokes[first:]]

    def dim(self, brightness: float) -> None:
        grey = round(255 * brightness)
        self.strokes.append(((grey, grey, grey), 0, 0, self.clip, pygame.BLEND_RGB_MULT))

    def brighten(self, red: int, green: int, blue: int) -> None:
        self.strokes.append(((red, green, blue), 0, 0, self.clip, pygame.BLEND_RGB_ADD))

    def width_of(self, text: str, size: float, face: Face = Face.BODY) -> float:
        return lettering.width_of(text, self.px(size), face) / self.scale

    def wrap(self, text: str, size: float, width: float, face: Face = Face.BODY) -> tuple[str, ...]:
        lines = lettering.wrapped(text, self.px(size), face, self.px(width))
        return tuple(map(_PartOfParagraph, lines)) if self.text_scale > 1 and len(lines) > 1 else lines

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = IVORY,
        *,
        face: Face = Face.BODY,
        align: float = LEFT,
        within: float | None = None,
        shorter: str | None = None,
        opacity: float = 1,
    ) -> float:
        """Write one line whose capitals are centred on y, no wider than `within`. Returns where it ends."""
        if not text:
            return x
        pixels = self.px(size)
        if within is not None:
            text_scale = 1 if isinstance(text, _PartOfParagraph) else self.text_scale
            smallest = self.px(min(size, SMALLEST_TEXT))
            if shorter is not None and lettering.width_of(text, smallest, face) > self.px(within):
                text = shorter
            text, pixels = lettering.fitted(text, self.px(size * text_scale), face, self.px(within), smallest)
        width = lettering.width_of(text, pixels, face) / self.scale
        left = x - align * width
        self.picture(lettering.render(text, pixels, face, colour), left + width / 2, y, opacity)
        height = 0.7 * pixels / self.scale
        self.notes.append(TextLine(text, self._on_canvas(FRect(left, y - height / 2, width, height))))
        return left + width

    def hotspot(self, area: FRect, target: object, *, round: bool = False) -> None:
        self.notes.append(Hotspot(self._on_canvas(area), target, round))

    def cover(self, area: FRect, *, solid: bool = True) -> None:
        """Say that something opaque now lies here: what is beneath cannot be read, nor if it is solid clicked."""
        self.notes.append(_Cover(self._on_canvas(area)))
        if solid:
            self.hotspot(area, None)

    def _on_canvas(self, area: FRect) -> FRect:
        scale = self.scale
        left, top = self.origin
        x, y, width, height = area
        return FRect(left + x * scale, top + y * scale, width * scale, height * scale)


def around(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


@lru_cache(maxsize=352)
def _shape(svg: str, size: tuple[float, float], width: int, height: int) -> pygame.Surface:
    box = f"{-size[0] / 2} {-size[1] / 2} {size[0]} {size[1]}"
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{box}">{svg}</svg>'
    return from_svg(document, width, height)


@lru_cache(maxsize=16)
def _stretched(picture: pygame.Surface, factor: float) -> pygame.Surface:
    return pygame.transform.smoothscale_by(picture, factor)


def _box(area: pygame.Rect) -> Box:
    return area.x, area.y, area.width, area.height


@lru_cache(maxsize=128)
def _columns(source: pygame.Surface) -> tuple[pygame.Surface, ...]:
    """A picture's left half, its middle column made wide, and its right half."""
    half = source.width // 2
    middle = pygame.transform.scale(source.subsurface(half, 0, 1, source.height), (_REPEATED, source.height))
    left, right = (source.subsurface(x, 0, half, source.height) for x in (0, source.width - half))
    return left, middle, right


@lru_cache(maxsize=32)
def _slices(source: pygame.Surface, foot: int, rim: int) -> tuple[pygame.Surface, ...]:
    """A picture's head, the two ends of the row below it made tall, and its foot."""
    row = source.height - foot
    ends = (
        pygame.transform.scale(source.subsurface(x, row, rim, 1), (rim, _REPEATED)) for x in (0, source.width - rim)
    )
    return source.subsurface(0, 0, source.width, row), *ends, source.subsurface(0, row, source.width, foot)
