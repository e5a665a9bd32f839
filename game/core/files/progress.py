"""The progress file: each profile's lessons, puzzles, record, rating, medals and runs."""

from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, NamedTuple

import tomli_w

from game.core.files.match_info import LONGEST_SAVED_NAME
from game.core.toml.table import FORMAT, Table, open_table
from game.core.words import normalise_name

MOST_PROFILES = 40
"""More would not fit the limits of a file."""
MOST_STARS = 3
LARGEST_SEED = 999_999
_MOST = 1_000_000


class Record(NamedTuple):
    """How the matches with one faction went."""

    won: int = 0
    lost: int = 0
    drawn: int = 0


class Rating(NamedTuple):
    """How well somebody plays, and by how much that may be off."""

    mean: int = 1000
    deviation: int = 300
    matches: int = 0


class Streak(NamedTuple):
    """The days in a row on which the daily puzzle was solved."""

    last: str = ""
    """As `2030-12-31`."""
    days: int = 0


@dataclass(frozen=True)
class Run:
    """A run of the Gauntlet. Opponents and rewards go by their ids."""

    seed: int
    faction: str
    health: int
    rank: int = 0
    """Its difficulty, counted from 0."""
    day: str = ""
    """The date of a daily run."""
    key: str = ""
    """Tells it from another run with the same seed."""
    beaten: tuple[str, ...] = ()
    rewards: tuple[str, ...] = ()
    """Each is a reward's id and the id of the tile that it changed."""
    fighting: str = ""
    """The opponent that was chosen and is not yet beaten."""
    is_lost: bool = False


@dataclass
class Profile:
    """What one player has finished, seen and won. Lessons and puzzles go by their file's stem."""

    lessons: set[str] = field(default_factory=set)
    puzzles: set[str] = field(default_factory=set)
    tips: set[str] = field(default_factory=set)
    name: str = ""
    """Only the first profile may have none."""
    former_name: str = ""
    """Its name before it was last renamed. An unfinished match may still have that one."""
    stars: dict[str, int] = field(default_factory=dict)
    """By puzzle. One that is solved and not listed has one."""
    medals: set[str] = field(default_factory=set)
    records: dict[str, Record] = field(default_factory=dict)
    """By faction."""
    rating: Rating = field(default_factory=Rating)
    streak: Streak = field(default_factory=Streak)
    ranks_won: int = 0
    """How many of the Gauntlet's difficulties it has won."""
    run: Run | None = None
    daily_run: Run | None = None

    def stars_for(self, puzzle: str) -> int:
        return self.stars.get(normalise_name(puzzle), 1) if puzzle in self.puzzles else 0

    def solve(self, puzzle: str, stars: int) -> None:
        """Note a solved puzzle. Its best stars count."""
        self.stars[normalise_name(puzzle)] = max(stars, self.stars_for(puzzle))
        self.puzzles.add(puzzle)


@dataclass
class Progress:
    """All profiles. There is always a first one, so nobody has to make one."""

    profiles: list[Profile] = field(default_factory=lambda: [Profile()])
    current: str = ""
    """The name of the one that plays alone. The first stands in for an unknown one."""

    def find(self, name: str) -> Profile | None:
        """Find a profile, whatever the letters' case. The empty name is the first one's."""
        matching = (one for one in self.profiles if one.name.casefold() == name.casefold())
        return next(matching, None) if name else self.profiles[0]

    def find_or_add(self, name: str) -> Profile:
        """Find a profile, or else make one. Past the limit it is not kept."""
        if (profile := self.find(name)) is None:
            profile = Profile(name=name)
            if len(self.profiles) < MOST_PROFILES:
                self.profiles.append(profile)
        return profile


_PROFILE_KEYS = tuple(part.name for part in fields(Profile))
PROGRESS_KEYS = (*_PROFILE_KEYS, "current", "profiles")


def read_progress(path: Path) -> Progress:
    """Read all profiles. The first one's keys stand at the top. Ids that this release does not know are kept."""
    with open_table(path) as table:
        table.allow("format", *PROGRESS_KEYS)
        progress = Progress([_read_profile(table, "")], table.text("current", ""))
        for entry in table.tables("profiles"):
            entry.allow(*_PROFILE_KEYS)
            profile = _read_profile(entry, None)
            if profile.name and progress.find(profile.name):
                entry.error("name", f"another profile is called {profile.name!r} too")
            progress.profiles.append(profile)
        return progress


def _read_profile(table: Table, usual_name: str | None) -> Profile:
    parts = table.with_defaults({key: {} for key in ("stars", "records", "rating", "streak")})
    stars, records, rating, streak = map(parts.table, ("stars", "records", "rating", "streak"))
    rating.allow(*Rating._fields)
    streak.allow(*Streak._fields)
    return Profile(
        lessons=set(table.texts("lessons")),
        puzzles=set(table.texts("puzzles")),
        tips=set(table.texts("tips")),
        name=table.text("name", usual_name, longest=LONGEST_SAVED_NAME),
        former_name=table.text("former_name", "", longest=LONGEST_SAVED_NAME),
        stars={puzzle: stars.number(puzzle, low=1, high=MOST_STARS) for puzzle in stars.names},
        medals=set(table.texts("medals")),
        records={faction: _read_record(records.table(faction)) for faction in records.names},
        rating=Rating(
            mean=rating.number("mean", low=-_MOST, high=_MOST, default=Rating().mean),
            deviation=rating.number("deviation", low=1, high=_MOST, default=Rating().deviation),
            matches=rating.number("matches", default=0),
        ),
        streak=Streak(streak.text("last", ""), streak.number("days", default=0)),
        ranks_won=table.number("ranks_won", default=0),
        run=_read_run(table.table("run")) if "run" in table else None,
        daily_run=_read_run(table.table("daily_run")) if "daily_run" in table else None,
    )


def _read_record(table: Table) -> Record:
    table.allow(*Record._fields)
    return Record(*(table.number(key, default=0) for key in Record._fields))


def _read_run(table: Table) -> Run:
    table.allow(*(part.name for part in fields(Run)))
    return Run(
        seed=table.number("seed", high=LARGEST_SEED),
        faction=normalise_name(table.text("faction")),
        health=table.number("health", high=99),
        rank=table.number("rank", default=0),
        day=table.text("day", ""),
        key=table.text("key", ""),
        beaten=tuple(table.texts("beaten")),
        rewards=tuple(table.texts("rewards")),
        fighting=table.text("fighting", ""),
        is_lost=table.flag("is_lost"),
    )


def progress_text(progress: Progress) -> str:
    first, *others = map(_written, progress.profiles)
    rest = _given({"current": progress.current, "profiles": others})
    return tomli_w.dumps({"format": FORMAT, "lessons": [], "puzzles": [], "tips": []} | first | rest)


def _written(profile: Profile) -> dict[str, Any]:
    values = {key: sorted(value) if isinstance(value, set) else value for key, value in asdict(profile).items()}
    values["records"] = {faction: record._asdict() for faction, record in profile.records.items()}
    values["rating"] = profile.rating._asdict() if profile.rating.matches else None
    values["streak"] = profile.streak._asdict() if profile.streak.days else None
    return _given(values)


def _given(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
