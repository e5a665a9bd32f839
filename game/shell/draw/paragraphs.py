"""Text of several lines."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.core.words import printable
from game.shell.draw.colours import IVORY
from game.shell.draw.viewport import CENTRE, Viewport

_PATH_LETTERS_A_LINE = 60
_LONGEST_LINE = 120
_LONGEST_PARAGRAPH = 900


def draw_paragraph(
    viewport: Viewport, text: str, x: float, y: float, width: float, size: float, colour: str, *, most: int
) -> float:
    """A word that is too long for a line, such as a path, is broken. Returns the y of the line after."""
    lines = [
        piece
        for part in text[:_LONGEST_PARAGRAPH].splitlines()
        for line in viewport.wrap(drawable_text(part, _LONGEST_PARAGRAPH), size, width)
        for piece in _pieces(viewport, line, size, width)
    ]
    if len(lines) > most:
        lines = [*lines[: most - 1], "…"]
    for line in lines:
        viewport.text(line, x, y, size, colour)
        y += size + 8
    return y


def _pieces(viewport: Viewport, line: str, size: float, width: float) -> Iterator[str]:
    while viewport.width_of(line, size) > width:
        end = min(len(line) - 1, _LONGEST_LINE)
        while end > 1 and viewport.width_of(line[:end], size) > width:
            end -= 1 + end // 12
        end = line.rfind("/", end // 2, end) + 1 or end
        yield line[:end]
        line = line[end:]
    yield line


def drawable_text(text: str, longest: int = _LONGEST_LINE) -> str:
    """Replace what fonts refuse. A file's name may hold anything."""
    return "".join(map(_drawable_letter, text[:longest]))


def _drawable_letter(letter: str) -> str:
    if letter.isprintable():
        return letter
    return " " if letter.isspace() else "?"


def balanced_lines(viewport: Viewport, text: str, size: float, width: float, slack: float = 70) -> tuple[str, ...]:
    """Wrap a text into as few lines as fit, none more than `slack` longer than their mean. Centred text needs that."""
    lines = viewport.wrap(text, size, width)
    even = viewport.wrap(text, size, min(width, viewport.width_of(text, size) / max(1, len(lines)) + slack))
    return even if len(even) == len(lines) else lines


def path_lines(path: Path) -> list[str]:
    """Break a path, which has no spaces to wrap at, into lines that fit a notice or a dialog."""
    return textwrap.wrap(printable(str(path)), _PATH_LETTERS_A_LINE, break_on_hyphens=False)


def draw_lines(
    viewport: Viewport, lines: Sequence[str], x: float, y: float, size: float, colour: str = IVORY, *, pitch: float
) -> None:
    """Write centred lines, the first at y."""
    for row, line in enumerate(lines):
        viewport.text(line, x, y + pitch * row, size, colour, align=CENTRE)


def draw_centred(
    viewport: Viewport, text: str, x: float, y: float, width: float, size: float, colour: str = IVORY
) -> float:
    """Write a paragraph of centred lines. Returns the y of the line after."""
    lines = viewport.wrap(text, size, width)
    draw_lines(viewport, lines, x, y, size, colour, pitch=1.2 * size)
    return y + 1.2 * size * len(lines)
