"""From a file's bytes to TOML values, within limits."""

import re
import tomllib
import unicodedata
from itertools import groupby
from pathlib import Path
from typing import Any

import chardet

from game.core.toml import suggestions
from game.core.toml.errors import FileError
from game.core.toml.loose_syntax import as_toml, without_text

LARGEST_FILE = 500_000
DEEPEST_NESTING = 16
LONGEST_LIST = 10_000
"""So this is also the most actions in a level."""
MOST_VALUES = 20_000
MOST_DIGITS = 40
LONGEST_KEY = 200
MOST_ACCENTS = 30
"""On one letter. Normalising more takes quadratic time."""

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_TOO_DEEP = f"is nested too deeply; the most is {DEEPEST_NESTING} levels"
_TOO_LONG = f"has a number of more than {MOST_DIGITS} digits"
# tomllib takes quadratic time over a key with very many dots.
_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{DEEPEST_NESTING}}}")


class NotTomlError(FileError):
    """A file that is no text, or whose text is no TOML."""


def parse(path: Path) -> dict[str, Any]:
    values = _load(path, read_toml(path))
    _check_size(path, values)
    return values


def read_limited_bytes(path: Path) -> bytes:
    """Read a file, unless it is too large."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise FileError(path, f"is larger than {LARGEST_FILE:,} bytes")
    return data


def read_toml(path: Path) -> str:
    """A file's text, with a person's habits mended."""
    data = read_limited_bytes(path)
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=LARGEST_FILE)["encoding"]
    try:
        return as_toml(data.decode(encoding or "utf-8"))
    except UnicodeError:
        raise NotTomlError(path, "is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8") from None


def _load(path: Path, text: str) -> dict[str, Any]:
    if _DOTTED_KEY.search(without_text(text)):
        raise FileError(path, _TOO_DEEP)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        parts = (f"is not valid TOML: {str(error)[-200:]}", suggestions.for_syntax(text, str(error)))
        raise NotTomlError(path, "; ".join(filter(None, parts))) from None
    except ValueError:
        raise FileError(path, _TOO_LONG) from None
    except RecursionError:
        raise FileError(path, _TOO_DEEP) from None


def _check_size(path: Path, values: dict[str, Any]) -> None:
    found: list[tuple[tuple[str, ...], object]] = [((), values)]
    for keys, value in found:
        if len(keys) > DEEPEST_NESTING:
            raise FileError(path, _TOO_DEEP)
        if excess := _excess(value):
            raise FileError(path, f"{', '.join(keys)}: {excess}" if keys else excess)
        if isinstance(value, list):
            found += [((*keys, f"entry {number}"), entry) for number, entry in enumerate(value, 1)]
        elif isinstance(value, dict):
            found += [((*keys, key[:80]), entry) for key, entry in value.items()]
        if len(found) > MOST_VALUES:
            raise FileError(path, f"holds more than {MOST_VALUES:,} values")


def _excess(value: object) -> str | None:
    """The limit that a value passes, if any."""
    if isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
        return _TOO_LONG
    if isinstance(value, list | dict) and len(value) > LONGEST_LIST:
        return f"has {len(value):,} entries; the most is {LONGEST_LIST:,}"
    if isinstance(value, dict) and any(len(key) > LONGEST_KEY for key in value):
        return f"has a key of more than {LONGEST_KEY} characters"
    texts = list(value) if isinstance(value, dict) else []
    if isinstance(value, str):
        texts = [value]
    if any(map(_has_too_many_accents, texts)):
        return f"has more than {MOST_ACCENTS} accents on one letter"
    return None


def is_accent(letter: str) -> bool:
    # Two half-width Japanese signs become accents as they are normalised.
    return unicodedata.category(letter)[0] == "M" or letter in "\uff9e\uff9f"


def _has_too_many_accents(text: str) -> bool:
    if len(text) <= MOST_ACCENTS or text.isascii():
        return False
    return any(accents and len(list(run)) > MOST_ACCENTS for accents, run in groupby(text, is_accent))
