"""Lines of text as cached pictures. Sizes here are pixels."""

import re
from contextlib import suppress
from enum import Enum, auto
from functools import cache, lru_cache
from string import ascii_letters
from unicodedata import bidirectional, category

import fontpkg
import pygame
import pygame.freetype

from game.shell.draw.colours import INK
from game.shell.draw.pictures import blank, from_svg

_BODY_FONT = str(fontpkg.path("Alegreya Sans", weight=700))
_TITLE_FONT = str(fontpkg.path("Cinzel"))
_SYSTEM_FONTS = (
    "notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback", "microsoftyahei", "malgungothic",
    "segoeui", "nirmalaui", "leelawadeeui", "arialunicodems", "dejavusans", "notosansarabic", "notosanshebrew",
    "notosansdevanagari", "notosansthai", "freeserif", "unifont",
)  # fmt: skip
_RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}
_BREAKS = re.compile(r"(1|[02-9]+|[\u0590-\u06ff]+(?: [\u0590-\u06ff]+)*)")
"""Digits, and words that are read from the right, are set apart."""
_CINZEL_BLACK = 3 << 16
_DIGIT_SIZE = 0.9
_ONE_WIDTH = 0.51
_EDGE = ((-1, 0), (1, 0), (0, -1), (0, 2), (1, 2))
_BASELINE = 1.0
_HEIGHT = 1.36
"""With the baseline, this puts the middle of the capitals in the middle of the picture."""


class Face(Enum):
    """The two typefaces."""

    BODY = auto()
    TITLE = auto()


@lru_cache(maxsize=64)
def _body(size: int, path: str = _BODY_FONT, right_to_left: str = "") -> pygame.font.Font:
    pygame.font.init()
    font = pygame.font.Font(path, size if path == _BODY_FONT else round(size * _DIGIT_SIZE))
    if right_to_left:
        font.set_script(right_to_left)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _title() -> pygame.freetype.Font:
    """One for all sizes, since opening it takes milliseconds."""
    pygame.freetype.init()
    font = pygame.freetype.Font(_TITLE_FONT, font_index=_CINZEL_BLACK)
    font.origin = font.kerning = True
    return font


@lru_cache(maxsize=64)
def _face(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 16)


def warm_up_font(size: int) -> None:
    """The body font takes milliseconds over the first line in each size."""
    _body(size).render(ascii_letters, True, INK)


def _has(path: str, letter: str) -> bool:
    return letter.isascii() or _face(path).get_metrics(letter)[0] is not None


@lru_cache(maxsize=1024)
def _font_for(letter: str) -> str:
    """The body font if it has the letter. Ours lack many scripts, so else one of the system's."""
    if not _has(_BODY_FONT, letter):
        pygame.font.init()
        for path in filter(None, map(pygame.font.match_font, _SYSTEM_FONTS)):
            with suppress(OSError, pygame.error):
                if _has(path, letter):
                    return path
    return _BODY_FONT


@lru_cache(maxsize=1024)
def _drawable(letter: str) -> str:
    """A letter that no font has would leave a blank."""
    # Fonts refuse controls, and the halves that stand for a file name's stray bytes.
    if category(letter) in ("Cc", "Cs"):
        return " " if letter.isspace() else "?"
    is_seen = category(letter)[0] in "LNPS"
    return "?" if is_seen and not (_has(_font_for(letter), letter) or _has(_TITLE_FONT, letter)) else letter


def _runs(text: str, size: int, face: Face) -> list[tuple[str, int, Face]]:
    """Digits are always Cinzel, since the body face has old-style ones. It has only Latin letters."""
    digit_size = size if face is Face.TITLE else round(size * _DIGIT_SIZE)
    if face is Face.TITLE and not all(_has(_TITLE_FONT, letter) for letter in text if letter.isalpha()):
        face = Face.BODY
    if not (text.isascii() and text.isprintable()):
        text = "".join(map(_drawable, text))
    parts = (part for part in _BREAKS.split(text) if part)
    return [(part, digit_size, Face.TITLE) if part[0] in "0123456789" else (part, size, face) for part in parts]


def _body_for(run: str, size: int) -> pygame.font.Font:
    foreign = next((letter for letter in run if _font_for(letter) != _BODY_FONT), "")
    return _body(size, _font_for(foreign) if foreign else _BODY_FONT, _RIGHT_TO_LEFT.get(bidirectional(run[0]), ""))


@lru_cache(maxsize=4096)
def _run_width(text: str, size: int, face: Face) -> int:
    if face is Face.BODY:
        return _body_for(text, size).size(text)[0]
    if text == "1":
        return round(size * _ONE_WIDTH)
    box = _title().get_rect(text, size=size)
    return box.right + max(1, box.left)


@lru_cache(maxsize=4096)
def width_of(text: str, size: int, face: Face) -> int:
    return sum(_run_width(*run) for run in _runs(text, size, face)) if text else 0


@lru_cache(maxsize=384)
def render(text: str, size: int, face: Face, colour: str) -> pygame.Surface:
    """Light text gets a dark edge, to be read over the arena."""
    letters = _plain(text, size, face, colour, (width_of(text, size, face) + 4, round(size * _HEIGHT) + 2))
    if colour == INK:
        return letters
    picture = blank(*letters.size)
    shadow = letters.copy()
    shadow.fill(INK, special_flags=pygame.BLEND_RGB_MIN)
    picture.fblits([*((shadow, offset) for offset in _EDGE), (letters, (0, 0))])
    return picture


def _plain(text: str, size: int, face: Face, colour: str, box: tuple[int, int]) -> pygame.Surface:
    picture = blank(*box)
    x = 2
    baseline = round(size * _BASELINE) + 1
    for run, run_size, run_face in _runs(text, size, face):
        if run == "1":
            picture.blit(_one(run_size, colour), (x, baseline - run_size))
        elif run_face is Face.TITLE:
            _title().render_to(picture, (x, baseline), run, colour, size=run_size)
        elif _run_width(run, run_size, run_face):
            font = _body_for(run, run_size)
            # SDL makes room at the top for an accent on a capital.
            ascent = max([font.get_ascent(), *(_top(letter, run_size) for letter in run if not letter.isascii())])
            picture.blit(font.render(run, True, colour), (x, baseline - ascent))
        x += _run_width(run, run_size, run_face)
    return picture


@lru_cache(maxsize=512)
def _top(letter: str, size: int) -> int:
    return max((glyph[3] for glyph in _body(size).metrics(letter) if glyph), default=0)


@lru_cache(maxsize=128)
def _one(size: int, colour: str) -> pygame.Surface:
    """Cinzel's own 1 reads as an I, so this one has a flag."""
    outline = "M20,30 H39 V93 L48,96 V100 H8 V96 L18,93 V48 L5,53 L2,45Z"
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100"><path d="{outline}" fill="{colour}"/></svg>'
    )
    return from_svg(svg, size, size)


@lru_cache(maxsize=512)
def wrapped(text: str, size: int, face: Face, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    taken = 0
    # Not split(), which would also break at the no-break space before a French colon, and leave a last number alone.
    for word in re.findall(r"\S+(?:\N{NO-BREAK SPACE}\S+)*(?: \d+$)?", text):
        # Words come again and lines seldom do, so a line is only measured when the sum leaves doubt.
        taken += width_of(f" {word}", size, face)
        is_in_doubt = abs(taken - width) < 2 * size
        if lines and (width_of(f"{lines[-1]} {word}", size, face) if is_in_doubt else taken) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
            taken = width_of(f" {word}", size, face)
    return tuple(lines)


@lru_cache(maxsize=512)
def fitted(text: str, size: int, face: Face, width: int, smallest: int) -> tuple[str, int]:
    """Shrink a line to a width, and cut it short if that is not enough."""
    # Each size that is tried opens a font, so the search begins near its end.
    size = min(size, max(smallest, size * width // max(1, width_of(text, size, face)) + 2))
    while size > smallest and width_of(text, size, face) > width:
        size -= 1
    while len(text) > 1 and width_of(text, size, face) > width:
        text = text[:-2].rstrip() + "…"
    return text, size
