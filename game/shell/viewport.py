"""A part of the canvas, drawn on in stage units. All drawing takes one."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect

from game.shell import text as lettering
from game.shell.colours import IVORY
from game.shell.pictures import from_svg
from game.shell.text import Face
from game.shell.window import STAGE, stage_scale

SMALLEST_TEXT = 26
LARGE_TEXT = 1.2
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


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


class Written(NamedTuple):
    text: str
    area: FRect


class _PartOfParagraph(str):
    """It must not grow by itself, or the lines of one paragraph would differ in size."""


@dataclass
class Viewport:
    surface: pygame.Surface
    scale: float
    origin: tuple[float, float]
    """The pixel at which the stage's top left corner lies."""
    hotspots: list[Hotspot] = field(default_factory=list)
    written: list[Written] = field(default_factory=list)
    """Every line of text in this frame, for checking a layout."""
    lens: float = 1
    """How much larger text should be. A line with a width to keep within grows by itself, as far as that allows."""

    @classmethod
    def of(cls, canvas: pygame.Surface) -> Viewport:
        """The whole canvas, with the stage in its middle."""
        scale = stage_scale(canvas.size)
        return cls(canvas, scale, ((canvas.width - STAGE[0] * scale) / 2, (canvas.height - STAGE[1] * scale) / 2))

    def part(self, area: FRect, left: float) -> Viewport:
        """A viewport that is clipped to an area, and whose x counts from `left`."""
        pixels = self.pixels(area).clip(self.surface.get_rect())
        x, y = self.point(left, 0)
        origin = (x - pixels.x, y - pixels.y)
        return Viewport(self.surface.subsurface(pixels), self.scale, origin, self.hotspots, self.written, self.lens)

    @property
    def bounds(self) -> FRect:
        """All that can be seen, which is more than the stage if the window has another shape."""
        return FRect(*(n / self.scale for n in (-self.origin[0], -self.origin[1], *self.surface.size)))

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
        scale, (left, top), (width, height) = self.scale, self.origin, picture.size
        corner = round(left + x * scale - width / 2), round(top + y * scale - height / 2)
        if opacity >= 1:
            self.surface.blit(picture, corner)
        elif opacity > 0:
            picture.set_alpha(round(255 * opacity))
            self.surface.blit(picture, corner)
            picture.set_alpha(255)

    def shape(
        self, svg: str, size: tuple[float, float], x: float, y: float, zoom: float = 1, opacity: float = 1
    ) -> None:
        """Draw SVG elements that lie in a box of this size around (0, 0)."""
        self.picture(_shape(svg, size, self.px(size[0] * zoom), self.px(size[1] * zoom)), x, y, opacity)

    def band(self, svg: str, size: tuple[float, float], area: FRect, opacity: float = 1) -> None:
        """Like `shape`, with its middle column stretched to the width of an area. Large SVG is slow to draw."""
        picture = _band(svg, size, self.px(size[0]), self.px(size[1]), self.px(area.width))
        self.picture(picture, *area.center, opacity)

    def fill(self, area: FRect, colour: str) -> None:
        self.surface.fill(colour, self.pixels(area))

    def dim(self, brightness: float) -> None:
        self.surface.fill([round(255 * brightness)] * 3, special_flags=pygame.BLEND_RGB_MULT)

    def width_of(self, text: str, size: float, face: Face = Face.BODY) -> float:
        return lettering.width_of(text, self.px(size), face) / self.scale

    def wrap(self, text: str, size: float, width: float, face: Face = Face.BODY) -> tuple[str, ...]:
        lines = lettering.wrapped(text, self.px(size), face, self.px(width))
        return tuple(map(_PartOfParagraph, lines)) if self.lens > 1 and len(lines) > 1 else lines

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
            lens = 1 if isinstance(text, _PartOfParagraph) else self.lens
            smallest = self.px(min(size, SMALLEST_TEXT))
            if shorter is not None and lettering.width_of(text, smallest, face) > self.px(within):
                text = shorter
            text, pixels = lettering.fitted(text, self.px(size * lens), face, self.px(within), smallest)
        width = lettering.width_of(text, pixels, face) / self.scale
        left = x - align * width
        self.picture(lettering.render(text, pixels, face, colour), left + width / 2, y, opacity)
        height = 0.7 * pixels / self.scale
        self.written.append(Written(text, self._on_canvas(FRect(left, y - height / 2, width, height))))
        return left + width

    def hotspot(self, area: FRect, target: object, *, round: bool = False) -> None:
        self.hotspots.append(Hotspot(self._on_canvas(area), target, round))

    def cover(self, area: FRect, *, solid: bool = True) -> None:
        """Say that something opaque now lies here: what is beneath cannot be read, nor if it is solid clicked."""
        hidden = self._on_canvas(area)
        self.written[:] = [line for line in self.written if not hidden.colliderect(line.area)]
        if solid:
            self.hotspot(area, None)

    def _on_canvas(self, area: FRect) -> FRect:
        scale, (left, top) = self.scale, self.surface.get_abs_offset()
        return FRect(
            left + self.origin[0] + area.x * scale,
            top + self.origin[1] + area.y * scale,
            area.w * scale,
            area.h * scale,
        )


def around(x: float, y: float, width: float, height: float) -> FRect:
    return FRect(x - width / 2, y - height / 2, width, height)


@lru_cache(maxsize=256)
def _shape(svg: str, size: tuple[float, float], width: int, height: int) -> pygame.Surface:
    box = f"{-size[0] / 2} {-size[1] / 2} {size[0]} {size[1]}"
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{box}">{svg}</svg>'
    return from_svg(document, width, height)


@lru_cache(maxsize=64)
def _band(svg: str, size: tuple[float, float], narrow: int, height: int, width: int) -> pygame.Surface:
    source = _shape(svg, size, narrow, height)
    half = source.width // 2
    picture = pygame.transform.scale(
        source.subsurface(half, 0, 1, source.height), (max(width, 2 * half), source.height)
    )
    for left, source_left in ((0, 0), (picture.width - half, source.width - half)):
        picture.fill((0, 0, 0, 0), (left, 0, half, source.height))
        picture.blit(source, (left, 0), (source_left, 0, half, source.height))
    return picture
