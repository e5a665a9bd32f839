"""Paragraphs and icons in a column, at the largest size that fits."""

from collections.abc import Sequence

from pygame import FRect

from game.arena.play.render.draw_context import DrawContext
from game.arena.rules.tiles import TileKind
from game.arena.screens.codex.book import Block, BlockStyle
from game.shell.draw import svg
from game.shell.draw.colours import GOLD, IVORY
from game.shell.draw.text import Face
from game.shell.draw.viewport import SMALLEST_TEXT, Viewport

_INDENT = 28
_BESIDE_ICON = 52
_LEADING = 1.2
_GAP = 0.5
_COLOURS = {BlockStyle.PLAIN: IVORY, BlockStyle.HEADING: GOLD, BlockStyle.HOUSE: "#f3d9a0"}
_BULLET = svg.path("M-6,0 L0,-6 L6,0 L0,6Z", GOLD)


def draw_icon(draw: DrawContext, icon: str | int | TileKind, x: float, y: float, size: float) -> None:
    if isinstance(icon, str):
        draw.icon(icon, x, y, size)
    elif isinstance(icon, int):
        draw.viewport.picture(draw.sprites.initiative(icon, draw.viewport.px(0.9 * size)), x, y)
    else:
        draw.kind(icon, None, x, y, 0.52 * size)


def draw_prose(draw: DrawContext, blocks: Sequence[Block], area: FRect, largest: int = 34) -> None:
    """Blocks that do not fit even in the smallest type are left out, last first."""
    viewport = draw.viewport
    for size in range(largest, SMALLEST_TEXT - 1, -2):
        wrapped = [_lines(viewport, block, size, area.width) for block in blocks]
        if size * (sum(_LEADING * len(lines) + _GAP for lines in wrapped) - _GAP) <= area.height:
            break
    top = area.top
    pitch = size * _LEADING
    for block, lines in zip(blocks, wrapped, strict=True):
        # A heading stands nearer to what follows it.
        sink = 0.6 * _GAP * size if block.style is BlockStyle.HEADING else 0
        top += sink
        if top + pitch * len(lines) > area.bottom + 1:
            return
        if block.icon is not None:
            draw_icon(draw, block.icon, area.left + 19, top + pitch / 2, size + 8)
        elif block.style is not BlockStyle.HEADING:
            viewport.shape(_BULLET, (16, 16), area.left + 8, top + pitch / 2)
        for line in lines:
            left = area.left + _indent(block)
            colour = _COLOURS[block.style]
            viewport.text(line, left, top + pitch / 2, size, colour, face=_face(block))
            top += pitch
        top += size * _GAP - sink


def _lines(viewport: Viewport, block: Block, size: float, width: float) -> tuple[str, ...]:
    return viewport.wrap(block.text, size, width - _indent(block), _face(block))


def _indent(block: Block) -> float:
    if block.icon is not None:
        return _BESIDE_ICON
    return 0 if block.style is BlockStyle.HEADING else _INDENT


def _face(block: Block) -> Face:
    return Face.TITLE if block.style is BlockStyle.HEADING else Face.BODY
