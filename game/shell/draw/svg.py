"""Small pieces of SVG, for shapes that depend on a size or a colour."""

from collections.abc import Iterable

from game.shell.draw.colours import INK


def path(
    outline: str, fill: str = "none", stroke: str = "none", width: float = 0, opacity: float = 1, dash: str = ""
) -> str:
    dashes = f' stroke-dasharray="{dash}"' if dash else ""
    return (
        f'<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="{width}" opacity="{opacity}"'
        f' stroke-linejoin="round" stroke-linecap="round"{dashes}/>'
    )


def inked(outline: str, fill: str, edge: float = 6) -> str:
    """A filled shape with a dark edge."""
    return path(outline, INK, INK, edge) + path(outline, fill)


def line(outline: str, colour: str, width: float, dash: str = "") -> str:
    """A stroke with a dark edge."""
    return path(outline, stroke=INK, width=width + 5, dash=dash) + path(outline, stroke=colour, width=width, dash=dash)


def glow(outline: str, colour: str, width: float) -> str:
    """SDL drops filters, so a glow is faint strokes of falling width."""
    return "".join(path(outline, stroke=colour, width=width * n / 5, opacity=0.09) for n in range(5, 0, -1))


def polygon(points: Iterable[tuple[float, float]]) -> str:
    return "M" + " L".join(f"{x:.1f},{y:.1f}" for x, y in points) + "Z"


def circle(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"A{radius},{radius} 0 1 0"
    return f"M{x - radius},{y} {arc} {x + radius},{y} {arc} {x - radius},{y}Z"


def chamfered(width: float, height: float, corner: float) -> str:
    x, y = width / 2, height / 2
    half = [(-x, corner - y), (corner - x, -y), (x - corner, -y), (x, corner - y)]
    return polygon([*half, *((-a, -b) for a, b in half)])


def moved(elements: str, x: float = 0, y: float = 0, degrees: float = 0, scale: str = "1") -> str:
    return f'<g transform="translate({x:.1f},{y:.1f}) rotate({degrees:.1f}) scale({scale})">{elements}</g>'


def gradient(name: str, *stops: tuple[str, float]) -> str:
    """Define a gradient from top to bottom, through colours with their opacity."""
    marks = "".join(
        f'<stop offset="{n / (len(stops) - 1)}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for n, (colour, opacity) in enumerate(stops)
    )
    return f'<defs><linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{marks}</linearGradient></defs>'
