"""What is wrong with a file: the error, its wording, and the gathering of all a file's errors in one reading."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Place: TypeAlias = tuple[str, ...]
"""The keys that lead to a value."""

MOST_FAULTS = 100
_MOST_LISTED = 40


@lru_cache(maxsize=1024)
def word(text: str) -> str:
    """One spelling for `Dragon Rider`, `dragon_rider` and `dragon-rider`."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return re.sub(r"[\s_/\u2010-\u2015-]+", "-", folded.strip())


def nearest(text: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word(text)[:80], list(known), n=1, cutoff=0.7)), None)


def unknown(what: str, text: str, known: Iterable[str]) -> str:
    """The cause for a word that is not among the known ones, with the nearest that is."""
    known = list(known)
    listed = ", ".join(known[:_MOST_LISTED]) + ", ..." * (len(known) > _MOST_LISTED)
    advice = f"did you mean '{near}'?" if (near := nearest(text, known)) else f"use one of: {listed}"
    return f"unknown {what} {text[:80]!r}; {advice}"


def escaped(text: object) -> str:
    """With whatever a terminal would obey spelled out."""
    return "".join(letter if is_plain(letter) else ascii(letter)[1:-1] for letter in str(text))


def is_plain(letter: str) -> bool:
    """Whether it is printable, or a space of any width."""
    return letter.isprintable() or unicodedata.category(letter) == "Zs"


class FileError(Exception):
    """A file that cannot be used."""

    def __init__(self, path: Path, problem: str, place: Place = ()) -> None:
        super().__init__(escaped(f"{path}: {problem}"))
        self.path, self.problem, self.place = path, escaped(problem), place


class UnjudgedError(Exception):
    """This part of a file rests on another, whose fault has been noted."""


class TooManyFaultsError(Exception):
    pass


@dataclass
class Ledger:
    faults: dict[str, FileError] = field(default_factory=dict)
    spoiled: set[Place] = field(default_factory=set)
    """Where a stand-in has taken a value's place."""

    def note(self, error: FileError) -> None:
        self.faults.setdefault(str(error), error)
        if len(self.faults) >= MOST_FAULTS:
            raise TooManyFaultsError


LEDGER: ContextVar[Ledger | None] = ContextVar("ledger", default=None)


def gathered(read: Callable[[], T]) -> tuple[T | None, list[FileError]]:
    """Read on past each fault. If there was any, what comes back holds stand-ins and must not be played."""
    ledger, value = Ledger(), None
    token = LEDGER.set(ledger)
    try:
        while True:
            try:
                value = read()
                break
            except FileError as error:
                follows = any(place[: len(error.place)] == error.place for place in ledger.spoiled if error.place)
                if not follows:
                    ledger.note(error)
                if follows or not error.place:
                    break
                # The reader gave up at this value, so it starts again with a stand-in there.
                ledger.spoiled.add(error.place)
    except (UnjudgedError, TooManyFaultsError):
        pass
    finally:
        LEDGER.reset(token)
    return value, list(ledger.faults.values())
