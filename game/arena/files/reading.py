"""Reading a TOML file that a person may have typed, with errors that name the place and the cause.

The first fault is raised. Under `faults.gathered` it is noted instead, and a stand-in takes the value's place.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from game.arena.files import advice
from game.arena.files.faults import LEDGER, FileError, Place, UnjudgedError, nearest, unknown, word
from game.arena.files.parsing import is_accent, parse

__all__ = ["FORMAT", "FileError", "Table", "read_table", "unknown", "word"]

T = TypeVar("T")

FORMAT = 2
LONGEST_TEXT = 2_000

_TYPE_NAMES = {int: "a whole number", str: "text in quotes", bool: "true or false", list: "a list", dict: "a table"}
_BREAKS = re.compile(r"[\t\n\r\u2028\u2029]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]")


def read_table(path: Path) -> "Table":
    return table_of(parse(path), path)


def table_of(values: Mapping[str, Any], path: Path) -> "Table":
    """The table of a whole file, unless its format is newer."""
    table = Table(values, path)
    version = table.number("format", low=1, default=FORMAT)
    if version > FORMAT:
        cause = f"format: format {version} needs a newer Monolith Arena; this one reads up to {FORMAT}"
        raise FileError(path, cause)
    return table


class Table:
    """A TOML table, or a list, that knows where in its file it stands."""

    def __init__(self, values: Mapping[str, Any], path: Path, place: Place = ()) -> None:
        self._path, self._place, self._ledger = path, place, LEDGER.get()
        self._values: dict[str, Any] = {}
        self._as_typed: dict[str, str] = {}
        for key, value in values.items():
            if (name := word(key)) in self._values:
                self.refuse(key, "this key is given twice")
            self._values[name], self._as_typed[name] = value, key

    def __contains__(self, key: str) -> bool:
        return word(key) in self._values

    def __len__(self) -> int:
        return len(self._values)

    @property
    def names(self) -> list[str]:
        return list(self._values)

    def over(self, usual: Mapping[str, Any]) -> "Table":
        """With the usual values for the keys that this one leaves out."""
        table = Table({word(key): value for key, value in usual.items()} | self._values, self._path, self._place)
        table._as_typed |= self._as_typed
        return table

    def fail(self, key: str | None, cause: str) -> NoReturn:
        """A fault that reading cannot go on from."""
        raise self._error(key, cause)

    def refuse(self, key: str | None, cause: str) -> None:
        """A fault that reading can go on from, if all of them are wanted."""
        if self._ledger is None:
            self.fail(key, cause)
        if not self._stands_in(key):
            self._ledger.note(self._error(key, cause))

    def sound(self, *keys: str) -> bool:
        """Whether these keys, or with none the whole table, hold no stand-in so far."""
        if self._ledger is None:
            return True
        places = [self._inner(key) for key in keys] or [self._place]
        return not any(bad[: len(place)] == place[: len(bad)] for bad in self._ledger.spoiled for place in places)

    def rely_on(self, *keys: str) -> None:
        """Leave the present `part` unless these are sound, so that one mistake is not reported as many."""
        if not self.sound(*keys):
            raise UnjudgedError

    @contextmanager
    def part(self) -> Iterator[None]:
        """If all faults are wanted, one in here does not keep the rest of the file from being read."""
        if self._ledger is None:
            yield
            return
        try:
            yield
        except FileError as error:
            self._ledger.note(error)
            self._ledger.spoiled.add(error.place or self._place)
        except UnjudgedError:
            pass

    def allow(self, *keys: str) -> None:
        """Refuse any other key, so that a mistyped one is never ignored."""
        allowed = set(map(word, keys))
        for key in self._values:
            if key not in allowed:
                self.refuse(None, unknown("key", self._as_typed[key], keys))
                if self._ledger and (meant := nearest(key, keys)) and meant not in self:
                    self._ledger.spoiled.add(self._inner(meant))

    def number(self, key: str, *, low: int | None = 0, high: int | None = None, default: int | None = None) -> int:
        value = self._get(key, int, default)
        if low is not None and value < low:
            self._spoil(key, f"must be at least {low}, not {value}")
        elif high is not None and value > high:
            self._spoil(key, f"must be at most {high}, not {value}")
        else:
            return value
        return low or 0 if default is None else default

    def flag(self, key: str, default: bool = False) -> bool:
        return self._get(key, bool, default)

    def text(self, key: str, default: str | None = None, *, longest: int = LONGEST_TEXT) -> str:
        """One line, with nothing in it that a terminal would obey."""
        text = unicodedata.normalize("NFC", _CONTROLS.sub("", _BREAKS.sub(" ", self._get(key, str, default)))).strip()
        # Accents do not count, since normalising may part a letter from its own.
        if len(text) > longest and (length := sum(not is_accent(letter) for letter in text)) > longest:
            self._spoil(key, f"has {length:,} characters; the most is {longest:,}")
            text = text[:longest]
        if not text and default is None:
            self._spoil(key, "must not be empty")
        return text

    def choice(self, key: str, what: str, options: Mapping[str, T], default: str | None = None) -> T:
        text = self.text(key, default)
        if (name := word(text)) in options:
            return options[name]
        self._spoil(key, unknown(what, text, options))
        if not options:
            raise UnjudgedError
        return options.get(word(default or ""), next(iter(options.values())))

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

    def _inner(self, key: str | None) -> Place:
        return self._place if key is None else (*self._place, word(key))

    def _error(self, key: str | None, cause: str) -> FileError:
        place = ", ".join(re.sub(r"^entry-", "entry ", part[:80]) for part in (*self._place, key) if part)
        return FileError(self._path, f"{place}: {cause}" if place else cause, self._inner(key))

    def _stands_in(self, key: str | None) -> bool:
        if self._ledger is None:
            return False
        place = self._inner(key)
        return any(place[:depth] in self._ledger.spoiled for depth in range(1, len(place) + 1))

    def _spoil(self, key: str, cause: str, *, is_missing: bool = False) -> None:
        if not self._stands_in(key):
            self.refuse(None if is_missing else key, cause)
            if self._ledger:
                self._ledger.spoiled.add(self._inner(key))

    def _get(self, key: str, expected: type[T], default: T | None) -> T:
        value = self._values.get(word(key), default)
        if value is None:
            self._spoil(key, f"the key '{key}' is missing", is_missing=True)
        elif type(value) is not expected:
            parts = (f"must be {_TYPE_NAMES[expected]}, not {_shown(value)}", advice.for_type(value, expected))
            self._spoil(key, "; ".join(filter(None, parts)))
        elif not self._stands_in(key):
            return value
        return expected() if default is None else default


def _shown(value: object) -> str:
    """A value as the person typed it, or what it is."""
    if isinstance(value, list | dict):
        return _TYPE_NAMES[type(value)]
    return repr(value[:40]) if isinstance(value, str) else str(value).lower()
