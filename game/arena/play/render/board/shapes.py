"""The SVG of cursors and lit cells. A hex of radius 100 lies in a box of HEX_BOX."""

from functools import lru_cache

from game.arena.art.arena import SQUASH
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, INK, WHITE, mix
from game.shell.pack.drawings import hexagon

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
        return svg.line(outline, colour, 3.5, dash="12 15")
    # The thick corners show it on a tile of its own colour. White is left to the blades.
    return (
        svg.glow(outline, colour, 30) + svg.line(outline, colour, 5) + svg.line(brackets, mix(colour, WHITE, 0.25), 11)
    )


@lru_cache(maxsize=32)
def lit_cell(colour: str, *, taken: bool) -> str:
    if taken:
        outline = svg.polygon(corners(99))
        return svg.glow(outline, colour, 16) + svg.path(outline, stroke=colour, width=4)
    outline = svg.polygon(corners(84))
    return svg.path(outline, colour, opacity=0.08) + svg.path(outline, stroke=colour, width=3, opacity=0.75)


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


@lru_cache(maxsize=32)
def pointer(colour: str, degrees: int) -> str:
    """A round button with a direction on it, in a box of 56."""
    return svg.inked(svg.circle(23), colour) + svg.moved(
        svg.path("M-5,-11 L7,0 L-5,11", stroke=INK, width=6), degrees=degrees
    )


@lru_cache(maxsize=4)
def cross(colour: str) -> str:
    """A diagonal cross, in a box of 100."""
    return svg.line("M-24,-24 L24,24 M24,-24 L-24,24", colour, 15)


@lru_cache(maxsize=1)
def shadow() -> str:
    """Dims a whole cell."""
    return svg.path(svg.polygon(corners(100)), INK, opacity=0.5)


@lru_cache(maxsize=1)
def halo() -> str:
    """Lights a tile up."""
    outline = svg.polygon(corners(99))
    return svg.glow(outline, WHITE, 36) + svg.path(outline, stroke=WHITE, width=6)


@lru_cache(maxsize=1)
def pit() -> str:
    """A hole in place of a cell, with its far walls and embers in the deep."""
    rim = corners(99)
    far = sorted(corner for corner in rim if corner[1] < 0)
    wall = svg.polygon([*far, *((x, y + 44) for x, y in reversed(far))])
    embers = "".join(svg.circle(size, x, y) for size, x, y in ((3, -38, 34), (2, 10, 16), (4, 30, 44), (2, -6, 62)))
    return (
        svg.gradient("deep", ("#030205", 1), ("#030205", 1), ("#3a0c08", 1))
        + svg.gradient("wall", ("#4a4354", 1), ("#17131e", 1), ("#030205", 1))
        + svg.path(svg.polygon(rim), "url(#deep)")
        + svg.path(wall, "url(#wall)")
        + svg.path(embers, "#c8501c")
        + svg.path(svg.polygon(rim), stroke=INK, width=5)
    )


@lru_cache(maxsize=1)
def hill() -> str:
    """A golden cell with a crown. Its rim shows round a tile."""
    rim = svg.polygon(corners(104))
    crown = svg.path("M-40,26 L-48,-26 L-22,-2 L0,-36 L22,-2 L48,-26 L40,26Z", GOLD, opacity=0.75)
    return svg.path(rim, GOLD, opacity=0.2) + svg.glow(rim, GOLD, 26) + svg.path(rim, stroke=GOLD, width=6) + crown
