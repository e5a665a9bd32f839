"""Reads the values of a TOML file, and lists what is wrong with them.

    with open_table(path) as table:
        table.allow("volume")
        return table.number("volume", high=100, default=80)

A bad value is listed as an error, and a default stands in for it, so that one reading finds every error.
As the `with` block ends, the first error is raised.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from game.core.toml import suggestions
from game.core.toml.errors import ErrorList, FileError, KeyPath, SectionAbortedError, TooManyErrorsError
from game.core.toml.parsing import is_accent, parse
from game.core.words import nearest_name, normalise_name, unknown_name_message

T = TypeVar("T")

FORMAT = 2
LONGEST_TEXT = 2_000

_TYPE_NAMES = {int: "a whole number", str: "text in quotes", bool: "true or false", list: "a list", dict: "a table"}
_BREAKS = re.compile(r"[\t\n\r\u2028\u2029]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def open_table(path: Path) -> AbstractContextManager["Table"]:
    """Parse a file, and give its root table to a `with` block."""
    return open_values(parse(path), path)


@contextmanager
def open_values(values: Mapping[str, Any], path: Path) -> Iterator["Table"]:
    """Give a `with` block the root table of values that are already parsed."""
    errors = ErrorList()
    try:
        table = Table(values, path, errors)
        version = table.number("format", low=1, default=FORMAT)
        if version > FORMAT:
            raise FileError(
                path, f"format: format {version} needs a newer Monolith Arena; this one reads up to {FORMAT}"
            )
    except TooManyErrorsError:
        errors.raise_first()
    with suppress(SectionAbortedError, TooManyErrorsError):
        yield table
    errors.raise_first()


class Table:
    """A TOML table, or a list, that knows where in its file it stands."""

    def __init__(self, values: Mapping[str, Any], path: Path, errors: ErrorList, place: KeyPath = ()) -> None:
        self._path = path
        self._errors = errors
        self._place = place
        self._values: dict[str, Any] = {}
        self._as_typed: dict[str, str] = {}
        for key, value in values.items():
            name = normalise_name(key)
            if name in self._values:
                self.error(key, "this key is given twice")
            self._values[name] = value
            self._as_typed[name] = key

    def __contains__(self, key: str) -> bool:
        return normalise_name(key) in self._values

    def __len__(self) -> int:
        return len(self._values)

    @property
    def names(self) -> list[str]:
        return list(self._values)

    def with_defaults(self, defaults: Mapping[str, Any]) -> "Table":
        """Fill in the keys that this table leaves out."""
        values = {normalise_name(key): value for key, value in defaults.items()} | self._values
        table = Table(values, self._path, self._errors, self._place)
        table._as_typed |= self._as_typed
        return table

    def error(self, key: str | None, cause: str) -> None:
        """List an error at a key, or with None at this table. Reading goes on."""
        if not self._stands_in(key):
            self._errors.add(self._error(key, cause))

    def abort(self, key: str | None, cause: str) -> NoReturn:
        """List an error, and leave the enclosing `section`. An error that follows from another is not listed."""
        if self._is_valid(self._inner(key)):
            self._errors.add(self._error(key, cause))
        self._errors.invalid.add(self._inner(key))
        raise SectionAbortedError

    def is_valid(self, *keys: str) -> bool:
        """Whether no default stands in for anything under these keys, or with none in the whole table."""
        return all(map(self._is_valid, [self._inner(key) for key in keys] or [self._place]))

    def require_valid(self, *keys: str) -> None:
        """Leave the enclosing `section` unless these keys are valid, so that one mistake is not listed as many."""
        if not self.is_valid(*keys):
            raise SectionAbortedError

    def require_no_errors(self) -> None:
        """Leave the enclosing `section` if anything at all is wrong with the file."""
        if self._errors.by_text:
            raise SectionAbortedError

    def section(self) -> AbstractContextManager[None]:
        """Enclose some reading, so that the rest of the file is still read if it aborts."""
        return suppress(SectionAbortedError)

    def allow(self, *keys: str) -> None:
        """List an error for any other key, so that a mistyped one is never ignored."""
        allowed = set(map(normalise_name, keys))
        for key in self._values:
            if key not in allowed:
                self.error(None, unknown_name_message("key", self._as_typed[key], keys))
                meant = nearest_name(key, keys)
                if meant and meant not in self:
                    self._errors.invalid.add(self._inner(meant))

    def number(self, key: str, *, low: int | None = 0, high: int | None = None, default: int | None = None) -> int:
        value = self._get(key, int, default)
        if low is not None and value < low:
            self._invalidate(key, f"must be at least {low}, not {value}")
        elif high is not None and value > high:
            self._invalidate(key, f"must be at most {high}, not {value}")
        else:
            return value
        return (low or 0) if default is None else default

    def flag(self, key: str, default: bool = False) -> bool:
        return self._get(key, bool, default)

    def text(self, key: str, default: str | None = None, *, longest: int = LONGEST_TEXT) -> str:
        """One line, with nothing in it that a terminal would obey."""
        text = unicodedata.normalize("NFC", _CONTROLS.sub("", _BREAKS.sub(" ", self._get(key, str, default)))).strip()
        # Accents do not count, since normalising may part a letter from its own.
        if len(text) > longest and (length := sum(not is_accent(letter) for letter in text)) > longest:
            self._invalidate(key, f"has {length:,} characters; the most is {longest:,}")
            text = text[:longest]
        if not text and default is None:
            self._invalidate(key, "must not be empty")
        return text

    def choice(self, key: str, what: str, options: Mapping[str, T], default: str | None = None) -> T:
        text = self.text(key, default)
        if (name := normalise_name(text)) in options:
            return options[name]
        self._invalidate(key, unknown_name_message(what, text, options))
        if not options:
            raise SectionAbortedError
        return options.get(normalise_name(default or ""), next(iter(options.values())))

    def table(self, key: str) -> "Table":
        return Table(self._get(key, dict, None), self._path, self._errors, self._inner(key))

    def entries(self, key: str) -> "Table":
        """A list, as a table whose keys are `entry 1` and so on. One that is left out is empty."""
        values: list[Any] = self._get(key, list, [])
        numbered = {f"entry {number}": value for number, value in enumerate(values, 1)}
        return Table(numbered, self._path, self._errors, self._inner(key))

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

    def _inner(self, key: str | None) -> KeyPath:
        return self._place if key is None else (*self._place, normalise_name(key))

    def _error(self, key: str | None, cause: str) -> FileError:
        place = ", ".join(re.sub(r"^entry-", "entry ", part[:80]) for part in (*self._place, key) if part)
        return FileError(self._path, f"{place}: {cause}" if place else cause)

    def _is_valid(self, place: KeyPath) -> bool:
        return not any(bad[: len(place)] == place[: len(bad)] for bad in self._errors.invalid)

    def _stands_in(self, key: str | None) -> bool:
        place = self._inner(key)
        return any(place[:depth] in self._errors.invalid for depth in range(1, len(place) + 1))

    def _invalidate(self, key: str, cause: str, *, is_missing: bool = False) -> None:
        if not self._stands_in(key):
            self.error(None if is_missing else key, cause)
            self._errors.invalid.add(self._inner(key))

    def _get(self, key: str, expected: type[T], default: T | None) -> T:
        value = self._values.get(normalise_name(key), default)
        if value is None:
            self._invalidate(key, f"the key '{key}' is missing", is_missing=True)
        elif type(value) is not expected:
            parts = (f"must be {_TYPE_NAMES[expected]}, not {_shown(value)}", suggestions.for_type(value, expected))
            self._invalidate(key, "; ".join(filter(None, parts)))
        elif not self._stands_in(key):
            return value
        return expected() if default is None else default


def _shown(value: object) -> str:
    """A value as the person typed it, or what it is."""
    if isinstance(value, list | dict):
        return _TYPE_NAMES[type(value)]
    return repr(value[:40]) if isinstance(value, str) else str(value).lower()
