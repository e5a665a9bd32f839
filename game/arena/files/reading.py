"""Reading a TOML file that a person may have typed, with errors that name the place and the cause."""

import codecs
import difflib
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")

FORMAT = 1
LARGEST_FILE = 1_000_000

_TYPE_NAMES = {int: "a whole number", str: "text in quotes", bool: "true or false", list: "a list", dict: "a table"}


class FileError(Exception):
    """A file that cannot be used."""

    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(f"{path}: {problem}")
        self.problem = problem


def word(text: str) -> str:
    """One spelling for `Dragon Rider`, `dragon_rider` and `dragon-rider`."""
    return re.sub(r"[\s_/-]+", "-", unicodedata.normalize("NFKC", text).strip().casefold())


def unknown(what: str, text: str, known: Iterable[str]) -> str:
    """The cause for a word that is not among the known ones, with the nearest that is."""
    known = list(known)
    nearest = difflib.get_close_matches(word(text)[:80], known, n=1, cutoff=0.7)
    advice = f"did you mean '{nearest[0]}'?" if nearest else f"use one of: {', '.join(known)}"
    return f"unknown {what} {text[:80]!r}; {advice}"


def read_table(path: Path) -> "Table":
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {error.strerror}") from None
    if len(data) > LARGEST_FILE:
        raise FileError(path, f"is larger than {LARGEST_FILE:,} bytes")
    try:
        table = Table(tomllib.loads(_decode(data)), path)
    except ValueError as error:
        raise FileError(path, f"is not valid TOML: {error}") from None
    except RecursionError:
        raise FileError(path, "is nested too deeply") from None
    version = table.number("format", low=1, default=FORMAT)
    if version > FORMAT:
        table.fail("format", f"format {version} needs a newer Monolith Arena; this one reads format {FORMAT}")
    return table


def _decode(data: bytes) -> str:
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


class Table:
    """A TOML table, or a list, that knows where in its file it stands."""

    def __init__(self, values: Mapping[str, Any], path: Path, place: str = "") -> None:
        self._path, self._place = path, place
        self._values: dict[str, Any] = {}
        for key, value in values.items():
            if word(key) in self._values:
                self.fail(key, "this key is given twice")
            self._values[word(key)] = value

    def __contains__(self, key: str) -> bool:
        return word(key) in self._values

    def __len__(self) -> int:
        return len(self._values)

    @property
    def names(self) -> list[str]:
        return list(self._values)

    def over(self, usual: Mapping[str, Any]) -> "Table":
        """With the usual values for the keys that this one leaves out."""
        return Table({word(key): value for key, value in usual.items()} | self._values, self._path, self._place)

    def fail(self, key: str | None, cause: str) -> NoReturn:
        place = self._inner(key)
        raise FileError(self._path, f"{place}: {cause}" if place else cause)

    def allow(self, *keys: str) -> None:
        """Refuse any other key, so that a mistyped one is never ignored."""
        for key in self._values:
            if key not in map(word, keys):
                self.fail(None, unknown("key", key, keys))

    def number(self, key: str, *, low: int | None = 0, high: int | None = None, default: int | None = None) -> int:
        value = self._get(key, int, default)
        if low is not None and value < low:
            self.fail(key, f"must be at least {low}, not {value}")
        if high is not None and value > high:
            self.fail(key, f"must be at most {high}, not {value}")
        return value

    def flag(self, key: str, default: bool = False) -> bool:
        return self._get(key, bool, default)

    def text(self, key: str, default: str | None = None) -> str:
        text = self._get(key, str, default).strip()
        if not text and default is None:
            self.fail(key, "must not be empty")
        return text

    def choice(self, key: str, what: str, options: Mapping[str, T], default: str | None = None) -> T:
        text = self.text(key, default)
        if word(text) not in options:
            self.fail(key, unknown(what, text, options))
        return options[word(text)]

    def table(self, key: str) -> "Table":
        return Table(self._get(key, dict, None), self._path, self._inner(key))

    def entries(self, key: str) -> "Table":
        """A list, as a table whose keys are `entry 1` and so on. One that is left out is empty."""
        values: list[Any] = self._get(key, list, [])
        return Table({f"entry {n}": value for n, value in enumerate(values, 1)}, self._path, self._inner(key))

    def tables(self, key: str) -> list["Table"]:
        entries = self.entries(key)
        return [entries.table(name) for name in entries.names]

    def numbers(self, key: str, *, low: int, high: int) -> list[int]:
        entries = self.entries(key)
        return [entries.number(name, low=low, high=high) for name in entries.names]

    def texts(self, key: str) -> list[str]:
        entries = self.entries(key)
        return [entries.text(name, "") for name in entries.names]

    def choices(self, key: str, what: str, options: Mapping[str, T]) -> list[T]:
        entries = self.entries(key)
        return [entries.choice(name, what, options) for name in entries.names]

    def _inner(self, key: str | None) -> str:
        return ", ".join(re.sub(r"^entry-", "entry ", part) for part in (self._place, key) if part)

    def _get(self, key: str, expected: type[T], default: T | None) -> T:
        value = self._values.get(word(key), default)
        if value is None:
            self.fail(None, f"the key '{key}' is missing")
        if type(value) is not expected:
            self.fail(key, f"must be {_TYPE_NAMES[expected]}, not {str(value)[:40]!r}")
        return value
