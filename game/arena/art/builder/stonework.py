"""Laying out the arena's stones as one drawing, before any light falls on them. 0,0 is the board's centre."""

import math
import random
from itertools import pairwise

from game.arena.art.arena import ARENA_SIZE, BRAZIERS, CELL_RADIUS, SQUASH, cell_offset
from game.arena.rules.hexes import CELLS
from game.shell.draw.colours import INK, mix
from game.shell.pack.drawings import (
    Drawings,
    Point,
    hexagon,
    in_folder,
    placed,
    polygon,
    polyline,
    squashed,
    transformed,
)

_RIGHT = ARENA_SIZE[0] // 2 + 40
_BOTTOM = ARENA_SIZE[1] // 2 + 40
_MORTAR = "#0f0d14"
_BAY_WIDTH = 46
_DAIS_HEIGHT = 36
_DAIS_EAST = ((2.3, -4.32), (2.66, -4.1), (4.72, -0.5), (4.72, 0.5), (2.66, 4.1), (2.3, 4.32))
DAIS = [
    (x * CELL_RADIUS, y * CELL_RADIUS * SQUASH) for x, y in (*_DAIS_EAST, *((-x, y) for x, y in reversed(_DAIS_EAST)))
]


def horizon(x: float) -> float:
    """Where the floor meets the wall."""
    return -356 + (x / 960) ** 2 * 250


def stonework(drawings: Drawings) -> str:
    rng = random.Random(4)
    return "".join(
        (
            _floor(rng),
            _wall(drawings, rng),
            _dais(rng),
            inscriptions(drawings, _MORTAR),
            _cells(drawings, rng),
            *(placed(drawings["arena/brazier"].painted(), x, y, size / 100) for x, y, size in BRAZIERS),
        )
    )


def _floor(rng: random.Random) -> str:
    edge = [(x, horizon(x) - 4) for x in range(-_RIGHT, _RIGHT + 1, 20)]
    markup = polygon([*edge, (_RIGHT, _BOTTOM), (-_RIGHT, _BOTTOM)], "#1d1b22")
    for ring, inner in enumerate(range(392, 1700, 62)):
        count = inner // 17
        for n in range(count):
            angles = [(n + ring * 0.37 + along) * math.tau / count for along in (0.025, 0.5, 0.975)]
            arcs = ((inner, angles), (inner + 57, angles[::-1]))
            corners = [(r * math.cos(angle), 30 + r * math.sin(angle) * 0.72) for r, arc in arcs for angle in arc]
            if any(horizon(x) - 10 < y < _BOTTOM and abs(x) < _RIGHT for x, y in corners):
                colour = mix("#47444f", "#66606a", rng.random())
                markup += polygon([(x, max(y, horizon(x) - 6)) for x, y in corners], colour)
    return markup


def _bays() -> list[tuple[float, str]]:
    """The middle of each bay of the wall, and the transform that stands it there. Nearer ones are larger."""
    edges = [0.0]
    while edges[-1] < _RIGHT:
        edges.append(edges[-1] + _BAY_WIDTH * (1 + edges[-1] / 900))
    bays = []
    for left, right in pairwise([*(-x for x in edges[:0:-1]), *edges]):
        x = (left + right) / 2
        y = (horizon(left) + horizon(right)) / 2
        scale = (right - left) / _BAY_WIDTH
        slope = (horizon(right) - horizon(left)) / _BAY_WIDTH
        bays.append((x, f"matrix({scale:.4f},{slope:.4f},0,{scale:.4f},{x:.2f},{y:.2f})"))
    return bays


def _wall(drawings: Drawings, rng: random.Random) -> str:
    markup = ""
    for x, transform in _bays():
        bay = drawings["arena/bay"].painted(stone=mix("#4c4654", "#5f5762", rng.random()))
        # The middle stays low, so that the comet shows.
        upper = rng.choice(("gallery", "gallery", "gallery", "ruin")) if abs(x) > 230 else None
        if upper:
            bay += drawings[f"arena/{upper}"].painted()
        for n in range(5):
            if not upper or rng.random() < 0.5:
                along = (n + rng.random() * 0.6) * _BAY_WIDTH / 5 - 21
                bay += placed(drawings["arena/onlooker"].painted(), along, -56.5, rng.uniform(0.8, 1.15))
        markup += transformed(bay, transform)
    return markup


def torches() -> str:
    flame = '<path d="M-23,-38 Q-19,-31 -23,-28 Q-27,-31 -23,-38Z" fill="#ffc070"/>'
    return "".join(transformed(flame, transform) for n, (x, transform) in enumerate(_bays()) if n % 2 and abs(x) > 480)


def _dais(rng: random.Random) -> str:
    below = [(x, y + _DAIS_HEIGHT + 6) for x, y in DAIS]
    markup = "".join(polygon(below, "#000000", "#000000", width, 0.2) for width in range(70, 0, -12))
    for (x0, y0), (x1, y1) in pairwise(DAIS[3:9]):
        count = max(1, int(math.hypot(x1 - x0, y1 - y0) / 62))
        joints = [(x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count) for n in range(count + 1)]
        for a, b in pairwise(joints):
            block = [a, b, (b[0], b[1] + _DAIS_HEIGHT), (a[0], a[1] + _DAIS_HEIGHT)]
            markup += polygon(block, mix("#322e3a", "#4a4450", rng.random()), _MORTAR, 2.5)
    return markup + polygon(DAIS, _MORTAR, _MORTAR, 9) + polygon(DAIS, "#45414f", "#8a8290", 4)


def inscriptions(drawings: Drawings, colour: str) -> str:
    """Three glyphs in each notch between two cells of the rim."""
    rng = random.Random(9)
    glyphs = in_folder(drawings, "glyphs")
    markup = ""
    for side in range(6):
        for notch in (-0.866, 0.866):
            for n, glyph in enumerate(rng.sample(glyphs * 3, 3), -1):
                x = (notch + n * 0.27) * CELL_RADIUS
                y = -(3.88 + abs(n) * 0.14) * CELL_RADIUS
                markup += placed(placed(glyph.painted(glyph=colour), x, y, 0.86 if n else 1.3), 0, 0, turn=60 * side)
    return squashed(markup, SQUASH)


def _cells(drawings: Drawings, rng: random.Random) -> str:
    glyphs = in_folder(drawings, "glyphs")
    bed = polygon(hexagon(CELL_RADIUS + 3, SQUASH), _MORTAR)
    markup = "".join(placed(bed, *cell_offset(cell)) for cell in CELLS)
    for cell in CELLS:
        stone = mix("#5c5f6c", "#74747e", rng.random())
        slab = drawings["arena/cell"].painted(stone=stone)
        slab += placed(glyphs[cell * 3 % len(glyphs)].painted(glyph=mix(stone, INK, 0.34)), 0, 0, 1.9)
        slab += "".join(polyline(_crack(rng), "#2c2934", 1.4) for _ in range(2))
        markup += placed(squashed(slab, SQUASH), *cell_offset(cell), CELL_RADIUS / 100)
    return markup


def _crack(rng: random.Random) -> list[Point]:
    points = [rng.choice(hexagon(94))]
    for _ in range(rng.randint(2, 4)):
        x, y = points[-1]
        points.append((x * 0.86 + rng.uniform(-8, 8), y * 0.86 + rng.uniform(-8, 8)))
    return points
