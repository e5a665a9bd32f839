"""Compares words as people type them, suggests the nearest, and makes text safe to print."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_MOST_LISTED = 40


@lru_cache(maxsize=1024)
def normalise_name(text: str) -> str:
    """One spelling for `Dragon Rider`, `dragon_rider` and `dragon-rider`."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return re.sub(r"[\s_/\u2010-\u2015-]+", "-", folded.strip())


def nearest_name(text: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(normalise_name(text)[:80], list(known), n=1, cutoff=0.7)), None)


def unknown_name_message(what: str, text: str, known: Iterable[str]) -> str:
    """The cause for a word that is not among the known ones, with the nearest that is."""
    known = list(known)
    listed = ", ".join(known[:_MOST_LISTED]) + ((", ...") if len(known) > _MOST_LISTED else "")
    advice = f"did you mean '{near}'?" if (near := nearest_name(text, known)) else f"use one of: {listed}"
    return f"unknown {what} {text[:80]!r}; {advice}"


def escaped(text: object) -> str:
    """The text with whatever a terminal would obey spelled out."""
    return "".join(letter if is_plain(letter) else ascii(letter)[1:-1] for letter in str(text))


def is_plain(letter: str) -> bool:
    """Whether it is printable, or a space of any width."""
    return letter.isprintable() or unicodedata.category(letter) == "Zs"


def printable(text: str) -> str:
    return "".join(letter for letter in text if is_plain(letter))


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
