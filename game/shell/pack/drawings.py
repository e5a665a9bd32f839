"""Putting SVG drawings together. Every drawing is centred on 0,0."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import pygame

from game.shell.draw.pictures import from_svg

Point: TypeAlias = tuple[float, float]

_VARIABLE_WITH_DEFAULT = re.compile(r"var\(--([\w-]+),(#\w+)\)")


class Drawing(NamedTuple):
    """SVG elements round 0,0, whose colours can still be chosen."""

    markup: str
    reach: float
    """Half the longer side of its view box."""

    def painted(self, **colours: str) -> str:
        """The markup in these colours. A variable that is not named keeps its default."""
        return _VARIABLE_WITH_DEFAULT.sub(lambda match: colours.get(match[1], match[2]), self.markup)


Drawings: TypeAlias = dict[str, Drawing]
"""By path under a game's art folder, without the suffix."""


def in_folder(drawings: Drawings, folder: str) -> list[Drawing]:
    return [drawings[name] for name in sorted(drawings) if name.startswith(f"{folder}/")]


def transformed(markup: str, transform: str) -> str:
    return f'<g transform="{transform}">{markup}</g>'


def placed(markup: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return transformed(markup, f"translate({x:.2f},{y:.2f}) rotate({turn:.2f}) scale({scale:.4f})")


def squashed(markup: str, squash: float) -> str:
    return transformed(markup, f"scale(1,{squash:.4f})")


def polygon(points: Iterable[Point], fill: str, stroke: str = "none", width: float = 0, opacity: float = 1) -> str:
    return (
        f'<polygon points="{_listed(points)}" fill="{fill}" stroke="{stroke}" stroke-width="{width}"'
        f' stroke-linejoin="round" opacity="{opacity}"/>'
    )


def polyline(points: Iterable[Point], stroke: str, width: float) -> str:
    return f'<polyline points="{_listed(points)}" fill="none" stroke="{stroke}" stroke-width="{width}"/>'


def _listed(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def hexagon(radius: float, squash: float = 1) -> list[Point]:
    """The corners, clockwise from the top."""
    return [(radius * math.sin(n * math.pi / 3), -radius * squash * math.cos(n * math.pi / 3)) for n in range(6)]


def round_to_even(length: float) -> int:
    """Pictures have even sides, so that centring one on another never leaves half a pixel."""
    return 2 * max(1, round(length / 2))


def render(markup: str, reach: float, scale: float) -> pygame.Surface:
    """The square that reaches so many units from 0,0, at `scale` pixels a unit."""
    side = round_to_even(2 * reach * scale)
    return render_area(placed(markup, 0, 0, scale), pygame.Rect(-side // 2, -side // 2, side, side))


def render_area(markup: str, area: pygame.Rect) -> pygame.Surface:
    moved = placed(markup, -area.x, -area.y)
    return from_svg(f'<svg width="{area.width}" height="{area.height}">{moved}</svg>', *area.size)
