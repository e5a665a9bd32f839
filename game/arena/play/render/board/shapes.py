"""The SVG of cursors, lit cells and arrows. A hex of radius 100 lies in a box of HEX_BOX."""

import math
from functools import lru_cache

from game.arena.art.arena import SQUASH
from game.arena.art.drawings import hexagon
from game.shell.draw import svg
from game.shell.draw.colours import INK

HEX_BOX = (240, 240)


def corners(radius: float, squash: float = SQUASH) -> list[tuple[float, float]]:
    return hexagon(radius, squash)


@lru_cache(maxsize=64)
def cursor(colour: str, radius: float, *, dashed: bool) -> str:
    points = corners(radius)
    brackets = ""
    for n, (x, y) in enumerate(points):
        ends = [(x + (a - x) * 0.27, y + (b - y) * 0.27) for a, b in (points[n - 1], points[(n + 1) % 6])]
        brackets += f"M{ends[0][0]:.1f},{ends[0][1]:.1f} L{x:.1f},{y:.1f} L{ends[1][0]:.1f},{ends[1][1]:.1f} "
    outline = svg.polygon(points)
    if dashed:
        return svg.line(outline, colour, 5, dash="12 15")
    return svg.glow(outline, colour, 34) + svg.line(outline, colour, 3) + svg.line(brackets, colour, 8)


@lru_cache(maxsize=32)
def lit_cell(colour: str, *, taken: bool) -> str:
    if taken:
        outline = svg.polygon(corners(97))
        return svg.glow(outline, colour, 22) + svg.path(outline, stroke=colour, width=4, opacity=0.9)
    outline = svg.polygon(corners(84))
    return svg.path(outline, colour, opacity=0.16) + svg.path(outline, stroke=colour, width=3, opacity=0.75)


@lru_cache(maxsize=32)
def mark(colour: str) -> str:
    """A cell that a move would touch."""
    outline = svg.polygon(corners(86))
    return svg.path(outline, colour, opacity=0.45) + svg.line(outline, colour, 5)


@lru_cache(maxsize=32)
def slot(colour: str, *, is_round: bool, chosen: bool) -> str:
    """Round a tile in a hand, or in place of one."""
    outline = svg.circle(104) if is_round else svg.polygon(corners(112 if chosen else 92, 1))
    if chosen:
        return svg.glow(outline, colour, 32) + svg.line(outline, colour, 12)
    return svg.path(outline, "#08060c", colour, 4, opacity=0.8, dash="14 13")


@lru_cache(maxsize=64)
def short_arrow(colour: str, degrees: int) -> str:
    """The short arrow between two neighbours, in a box of 80."""
    return svg.moved(svg.inked("M-27,-9 H-2 L-6,-23 L29,0 L-6,23 L-2,9 H-27Z", colour, 7), degrees=degrees)


@lru_cache(maxsize=64)
def dashed_arrow(colour: str, dx: int, dy: int, gap: int) -> tuple[str, tuple[float, float]]:
    """A dashed arrow between two points, stopping short of both, and its box. It is centred between them."""
    end = math.hypot(dx, dy) / 2 - gap
    shaft = svg.line(f"M{-end},0 H{end - 26}", colour, 7, dash="14 15") if end > 20 else ""
    head = svg.path(f"M{end + 6},0 L{end - 28},-17 L{end - 20},0 L{end - 28},17Z", colour, INK, 4)
    return svg.moved(shaft + head, degrees=math.degrees(math.atan2(dy, dx))), (abs(dx) + 60, abs(dy) + 60)


@lru_cache(maxsize=4)
def cross(colour: str) -> str:
    """A diagonal cross, in a box of 100."""
    return svg.line("M-24,-24 L24,24 M24,-24 L-24,24", colour, 15)


@lru_cache(maxsize=1)
def shadow() -> str:
    """Dims a doomed tile's face, and leaves its rim."""
    return svg.path(svg.polygon(corners(72)), INK, opacity=0.45)
