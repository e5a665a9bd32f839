"""From a file's bytes to TOML values, forgiving what editors and habits do to them, and within limits."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from game.arena.files.faults import FileError

LARGEST_FILE = 500_000
DEEPEST_NESTING = 16
LONGEST_LIST = 10_000
"""So this is also the most actions in a level."""
MOST_VALUES = 20_000
MOST_DIGITS = 40

_TOO_DEEP = f"is nested too deeply; the most is {DEEPEST_NESTING} levels"
_TOO_LONG = f"has a number of more than {MOST_DIGITS} digits"
_QUOTED = r""""(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?"""
# tomllib takes quadratic time over a key with very many dots.
_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+(?:[\w-]++|{_QUOTED})[ \t]*+){{{DEEPEST_NESTING}}}")
_HABITS = re.compile(
    rf"""(?s:\"{{3}}.*?(?:\"{{3}}|\Z)|'{{3}}.*?(?:'{{3}}|\Z))|{_QUOTED}|\#.*
    | (?P<flag>=[ \t]*+(?i:true|false)\b)
    | (?P<opening>^[ \t]*+\[\[?)(?P<header>[^][\n"'=,\#]++)(?=\]\]?[ \t]*+(?:\#|$))
    | (?P<before>^|[{{,])[ \t]*+(?P<key>\w[\w \t-]*+)(?==)""",
    re.VERBOSE | re.MULTILINE,
)


def parse(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise FileError(path, f"is larger than {LARGEST_FILE:,} bytes")
    try:
        text = decode(data)
    except UnicodeDecodeError:
        raise FileError(path, "is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8") from None
    values = _load(path, _HABITS.sub(_mended, text))
    _check_size(path, values)
    return values


def decode(data: bytes) -> str:
    """The text, whichever encoding and line ends an editor gave it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    elif b"\0" in data[:2]:
        text = data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252")
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ").rstrip("\x1a")


def _mended(found: re.Match[str]) -> str:
    """TOML has no `True`, and wants quotes round a key with spaces or accents. Texts and comments stay as they are."""
    if found["flag"]:
        return found["flag"].lower()
    if found["header"]:
        return found["opening"] + ".".join(map(_as_key, found["header"].split(".")))
    return found[0].removesuffix(found["key"]) + _as_key(found["key"]) if found["key"] else found[0]


def _as_key(text: str) -> str:
    return text if re.fullmatch(r"[\w-]*", text.strip(), re.ASCII) else f"'{text.strip()}'"


def _load(path: Path, text: str) -> dict[str, Any]:
    if _DOTTED_KEY.search(text):
        raise FileError(path, _TOO_DEEP)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise FileError(path, f"is not valid TOML: {str(error)[-200:]}{_advice(text, str(error))}") from None
    except ValueError:
        raise FileError(path, _TOO_LONG) from None
    except RecursionError:
        raise FileError(path, _TOO_DEEP) from None


def _advice(text: str, message: str) -> str:
    if (found := re.search(r"line (\d+), column (\d+)\)$", message)) is None:
        return ""
    letter = text.split("\n")[int(found[1]) - 1][int(found[2]) - 1 :][:1]
    if letter and letter in "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb":
        return '; use straight quotes (")'
    return "; put text in quotes" if letter.isalpha() and message.startswith("Invalid value") else ""


def _check_size(path: Path, values: dict[str, Any]) -> None:
    found: list[tuple[tuple[str, ...], object]] = [((), values)]
    for keys, value in found:
        place = f"{', '.join(keys)}: " if keys else ""
        if len(keys) > DEEPEST_NESTING:
            raise FileError(path, _TOO_DEEP)
        if isinstance(value, int) and abs(value) >= 10**MOST_DIGITS:
            raise FileError(path, place + _TOO_LONG)
        if isinstance(value, list | dict) and len(value) > LONGEST_LIST:
            raise FileError(path, f"{place}has {len(value):,} entries; the most is {LONGEST_LIST:,}")
        if isinstance(value, list):
            found += [((*keys, f"entry {number}"), entry) for number, entry in enumerate(value, 1)]
        elif isinstance(value, dict):
            found += [((*keys, key[:80]), entry) for key, entry in value.items()]
        if len(found) > MOST_VALUES:
            raise FileError(path, f"holds more than {MOST_VALUES:,} values")
