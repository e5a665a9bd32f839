"""Paragraphs and icons in a column, at the largest size that fits."""

from collections.abc import Sequence

from pygame import FRect

from game.arena.play.render.easel import Easel
from game.arena.rules.tiles import Kind
from game.arena.screens.codex.book import Block, Tone
from game.shell import svg
from game.shell.colours import GOLD, IVORY
from game.shell.text import Face
from game.shell.viewport import SMALLEST_TEXT, Viewport

_INDENT, _BESIDE_ICON = 28, 52
_LEADING, _GAP = 1.2, 0.5
_COLOURS = {Tone.PLAIN: IVORY, Tone.HEADING: GOLD, Tone.HOUSE: "#f3d9a0"}
_BULLET = svg.path("M-6,0 L0,-6 L6,0 L0,6Z", GOLD)


def draw_icon(easel: Easel, icon: str | int | Kind, x: float, y: float, size: float) -> None:
    if isinstance(icon, str):
        easel.icon(icon, x, y, size)
    elif isinstance(icon, int):
        easel.viewport.picture(easel.sprites.initiative(icon, easel.viewport.px(0.9 * size)), x, y)
    else:
        easel.kind(icon, icon.faction, x, y, 0.52 * size)


def draw_prose(easel: Easel, blocks: Sequence[Block], area: FRect, largest: int = 34) -> None:
    """Blocks that do not fit even in the smallest type are left out, last first."""
    viewport = easel.viewport
    for size in range(largest, SMALLEST_TEXT - 1, -2):
        wrapped = [_lines(viewport, block, size, area.width) for block in blocks]
        if size * (sum(_LEADING * len(lines) + _GAP for lines in wrapped) - _GAP) <= area.height:
            break
    top, pitch = area.top, size * _LEADING
    for block, lines in zip(blocks, wrapped, strict=True):
        # A heading stands nearer to what follows it.
        sink = 0.6 * _GAP * size * (block.tone is Tone.HEADING)
        top += sink
        if top + pitch * len(lines) > area.bottom + 1:
            return
        if block.icon is not None:
            draw_icon(easel, block.icon, area.left + 19, top + pitch / 2, size + 8)
        elif block.tone is not Tone.HEADING:
            viewport.shape(_BULLET, (16, 16), area.left + 8, top + pitch / 2)
        for line in lines:
            left, colour = area.left + _indent(block), _COLOURS[block.tone]
            viewport.text(line, left, top + pitch / 2, size, colour, face=_face(block))
            top += pitch
        top += size * _GAP - sink


def _lines(viewport: Viewport, block: Block, size: float, width: float) -> tuple[str, ...]:
    return viewport.wrap(block.text, size, width - _indent(block), _face(block))


def _indent(block: Block) -> float:
    return _BESIDE_ICON if block.icon is not None else 0 if block.tone is Tone.HEADING else _INDENT


def _face(block: Block) -> Face:
    return Face.TITLE if block.tone is Tone.HEADING else Face.BODY
