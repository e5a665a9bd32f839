"""What a kiosk counts, by hour and mode, in a file for each day. Nothing in it tells one visitor from another."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

import tomli_w

from game.core.kiosk.modes import MODES, NO_MODE, UNKNOWN_MODE
from game.core.kiosk.scores import DAY, shaped_text
from game.core.languages import LANGUAGES
from game.core.paths import data_folder
from game.core.toml.table import FORMAT, Table, open_table

K = TypeVar("K")

AT_THE_START, IN_A_GAME, AT_A_RESULT, AT_THE_LIMIT = EXITS = ("start", "game", "result", "limit")
"""Where a visit can end: before a first move, in the middle of a game, after one, or when its time is up."""
LONGEST_VISIT = 24 * 3600
_MOST_LENGTHS = 100
"""In one hour and mode, so that a day's file stays small."""


class Slot(NamedTuple):
    """What is counted together: one mode in one hour of one day."""

    day: str
    hour: int
    mode: str


@dataclass(frozen=True)
class Tally:
    """Some counts. A game counts in the hour of its first move, and a visit under its first game."""

    games: int = 0
    finished: int = 0
    untracked: int = 0
    """The games of format 1, of which nobody knows whether they were finished."""
    visitors: int = 0
    dropouts: int = 0
    restarts: int = 0
    seconds: tuple[int, ...] = ()
    """The length of each visit in which a game was played."""
    languages: Counter[str] = field(default_factory=Counter)
    exits: Counter[str] = field(default_factory=Counter)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{part.name: getattr(self, part.name) + getattr(other, part.name) for part in fields(self)})

    @property
    def abandoned(self) -> int:
        return max(0, self.games - self.finished - self.untracked)


Tallies: TypeAlias = dict[Slot, Tally]
_NUMBERS = ("games", "finished", "visitors", "dropouts")


def merged(tallies: Iterable[tuple[K, Tally]]) -> dict[K, Tally]:
    """Add up the tallies that have the same key."""
    sums: dict[K, Tally] = {}
    for key, tally in tallies:
        sums[key] = sums.get(key, Tally()) + tally
    return sums


def days_folder() -> Path:
    return data_folder() / "kiosk/days"


def day_paths() -> list[Path]:
    return sorted(path for path in days_folder().glob("*.toml") if re.fullmatch(DAY, path.stem))


def read_day(path: Path) -> Tallies:
    with open_table(path) as table:
        table.allow("format", "day", "counts")
        day = shaped_text(table, "day", DAY, "2030-12-31")
        return merged(_read_counts(entry, day) for entry in table.tables("counts"))


def _read_counts(entry: Table, day: str) -> tuple[Slot, Tally]:
    entry.allow("hour", "mode", *_NUMBERS, "seconds", "languages", "exits")
    mode = entry.choice("mode", "mode", {mode: mode for mode in (*MODES, NO_MODE)})
    return Slot(day, entry.number("hour", high=23), mode), Tally(
        games=entry.number("games", default=0),
        finished=entry.number("finished", default=0),
        visitors=entry.number("visitors", default=0),
        dropouts=entry.number("dropouts", default=0),
        seconds=tuple(entry.numbers("seconds", low=0, high=LONGEST_VISIT)),
        languages=_read_counter(entry, "languages", tuple(LANGUAGES)),
        exits=_read_counter(entry, "exits", EXITS),
    )


def _read_counter(entry: Table, key: str, names: tuple[str, ...]) -> Counter[str]:
    table = entry.with_defaults({key: {}}).table(key)
    table.allow(*names)
    return +Counter({name: table.number(name, default=0) for name in names})


def day_text(day: str, tallies: Mapping[Slot, Tally]) -> str:
    entries = []
    for slot, tally in sorted(tallies.items()):
        values: dict[str, Any] = {key: getattr(tally, key) for key in (*_NUMBERS, "languages", "exits")}
        values["seconds"] = sorted(tally.seconds[:_MOST_LENGTHS])
        entries.append({"hour": slot.hour, "mode": slot.mode} | {key: one for key, one in values.items() if one})
    return tomli_w.dumps({"format": FORMAT, "day": day, "counts": entries})


def read_hours(path: Path) -> Tallies:
    """Read format 1's hours.toml, which has only the number of games in each hour."""
    found = []
    with open_table(path) as table:
        table.allow("format", "hours")
        for entry in table.tables("hours"):
            entry.allow("day", "hour", "games")
            slot = Slot(shaped_text(entry, "day", DAY, "2030-12-31"), entry.number("hour", high=23), UNKNOWN_MODE)
            games = entry.number("games", default=0)
            found.append((slot, Tally(games=games, untracked=games)))
    return merged(found)
