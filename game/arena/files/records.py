"""What a kiosk keeps: its high scores, and how many games were played in each hour."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import tomli_w

from game.arena.files.kiosk import INITIALS
from game.arena.files.reading import FORMAT, Table, read_table
from game.arena.files.settings import BOT_LEVELS

PUZZLES, WINS = BOARDS = ("puzzles", "wins")
GAMES, LESSONS, PUZZLE_RUNS = ACTIVITIES = ("games", "lessons", "puzzle_runs")
NAMELESS = "-" * INITIALS
PLACES = 8
"""Of a board, on each day."""
DAYS_KEPT = 30

_DAY = r"\d{4}-\d\d-\d\d"


class Hour(NamedTuple):
    day: str
    hour: int
    activity: str


class HighScore(NamedTuple):
    board: str
    day: str
    points: int
    """Puzzles solved, or the margin of a win in health."""
    bot: str = ""
    initials: str = NAMELESS

    @property
    def worth(self) -> tuple[int, int]:
        """Any win against a better bot is worth more."""
        return BOT_LEVELS.index(self.bot) if self.bot else 0, self.points


def ranked(scores: Iterable[HighScore], board: str, day: str | None = None) -> list[HighScore]:
    """Of equals, the earlier is ahead."""
    found = (score for score in scores if score.board == board and day in (None, score.day))
    return sorted(found, key=lambda score: score.worth, reverse=True)[:PLACES]


def pruned(scores: list[HighScore]) -> list[HighScore]:
    """The days are those last played on, so a clock that is set wrongly neither empties nor blocks the boards."""
    days = list(dict.fromkeys(score.day for score in reversed(scores)))[:DAYS_KEPT]
    kept = {id(score) for day in days for board in BOARDS for score in ranked(scores, board, day)}
    return [score for score in scores if id(score) in kept]


def read_scores(path: Path) -> list[HighScore]:
    return [_read_score(entry) for entry in _entries(path, "scores")]


def _read_score(entry: Table) -> HighScore:
    entry.allow(*HighScore._fields)
    return HighScore(
        entry.choice("board", "board", {board: board for board in BOARDS}),
        _shaped(entry, "day", _DAY, "2030-12-31"),
        entry.number("points", high=9999),
        entry.choice("bot", "bot", {level: level for level in BOT_LEVELS}) if "bot" in entry else "",
        _shaped(entry, "initials", f"[A-Z-]{{{INITIALS}}}", "ABC"),
    )


def scores_text(scores: Iterable[HighScore]) -> str:
    entries = [{key: value for key, value in score._asdict().items() if value != ""} for score in scores]
    return tomli_w.dumps({"format": FORMAT, "scores": entries})


def read_hours(path: Path) -> Counter[Hour]:
    hours = Counter[Hour]()
    for entry in _entries(path, "hours"):
        entry.allow("day", "hour", *ACTIVITIES)
        day, hour = _shaped(entry, "day", _DAY, "2030-12-31"), entry.number("hour", high=23)
        hours.update({Hour(day, hour, activity): entry.number(activity, default=0) for activity in ACTIVITIES})
    return +hours


def hours_text(hours: Mapping[Hour, int]) -> str:
    entries: dict[tuple[str, int], dict[str, object]] = {}
    for (day, hour, activity), count in hours.items():
        entries.setdefault((day, hour), {"day": day, "hour": hour, GAMES: 0})[activity] = count
    return tomli_w.dumps({"format": FORMAT, "hours": list(entries.values())[-24 * DAYS_KEPT :]})


def _entries(path: Path, key: str) -> list[Table]:
    table = read_table(path)
    table.allow("format", key)
    return table.tables(key)


def _shaped(entry: Table, key: str, pattern: str, example: str) -> str:
    if not re.fullmatch(pattern, text := entry.text(key)):
        entry.refuse(key, f"must be like {example!r}, not {text[:40]!r}")
    return text
