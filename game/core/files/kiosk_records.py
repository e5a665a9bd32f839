"""What a kiosk keeps: its high scores, and how many games were played in each hour."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import tomli_w

from game.core.difficulty import DIFFICULTIES
from game.core.files.kiosk_config import INITIALS
from game.core.toml.table import FORMAT, Table, open_table

PUZZLES, WINS = BOARDS = ("puzzles", "wins")
GAMES, LESSONS, PUZZLE_RUNS = ACTIVITIES = ("games", "lessons", "puzzle_runs")
NAMELESS = "-" * INITIALS
PLACES = 8
"""The places on a score board, on each day."""
DAYS_KEPT = 30

_DAY = r"\d{4}-\d\d-\d\d"


class ActivityHour(NamedTuple):
    """What games are counted by: one activity in one hour of one day."""

    day: str
    hour: int
    activity: str


class HighScore(NamedTuple):
    """One entry of a kiosk's high scores."""

    board: str
    day: str
    points: int
    """Puzzles solved, or the margin of a win in health."""
    bot: str = ""
    initials: str = NAMELESS

    @property
    def worth(self) -> tuple[int, int]:
        """Any win against a better bot is worth more."""
        return DIFFICULTIES.index(self.bot) if self.bot else 0, self.points


def ranked(scores: Iterable[HighScore], board: str, day: str | None = None) -> list[HighScore]:
    """List a board's scores, best first. Of equals, the earlier is ahead."""
    found = (score for score in scores if score.board == board and day in (None, score.day))
    return sorted(found, key=lambda score: score.worth, reverse=True)[:PLACES]


def pruned(scores: list[HighScore]) -> list[HighScore]:
    """The days are those last played on, so a clock that is set wrongly neither empties nor blocks the boards."""
    days = list(dict.fromkeys(score.day for score in reversed(scores)))[:DAYS_KEPT]
    kept = {id(score) for day in days for board in BOARDS for score in ranked(scores, board, day)}
    return [score for score in scores if id(score) in kept]


def read_scores(path: Path) -> list[HighScore]:
    with open_table(path) as table:
        table.allow("format", "scores")
        return [_read_score(entry) for entry in table.tables("scores")]


def _read_score(entry: Table) -> HighScore:
    entry.allow(*HighScore._fields)
    return HighScore(
        board=entry.choice("board", "board", {board: board for board in BOARDS}),
        day=_shaped(entry, "day", _DAY, "2030-12-31"),
        points=entry.number("points", high=9999),
        bot=entry.choice("bot", "bot", {level: level for level in DIFFICULTIES}) if "bot" in entry else "",
        initials=_shaped(entry, "initials", f"[A-Z-]{{{INITIALS}}}", "ABC"),
    )


def scores_text(scores: Iterable[HighScore]) -> str:
    entries = [{key: value for key, value in score._asdict().items() if value != ""} for score in scores]
    return tomli_w.dumps({"format": FORMAT, "scores": entries})


def read_hours(path: Path) -> Counter[ActivityHour]:
    hours = Counter[ActivityHour]()
    with open_table(path) as table:
        table.allow("format", "hours")
        for entry in table.tables("hours"):
            entry.allow("day", "hour", *ACTIVITIES)
            day = _shaped(entry, "day", _DAY, "2030-12-31")
            hour = entry.number("hour", high=23)
            hours.update(
                {ActivityHour(day, hour, activity): entry.number(activity, default=0) for activity in ACTIVITIES}
            )
    return +hours


def hours_text(hours: Mapping[ActivityHour, int]) -> str:
    entries: dict[tuple[str, int], dict[str, object]] = {}
    for (day, hour, activity), count in hours.items():
        entries.setdefault((day, hour), {"day": day, "hour": hour, GAMES: 0})[activity] = count
    return tomli_w.dumps({"format": FORMAT, "hours": list(entries.values())[-24 * DAYS_KEPT :]})


def _shaped(entry: Table, key: str, pattern: str, example: str) -> str:
    if not re.fullmatch(pattern, text := entry.text(key)):
        entry.error(key, f"must be like {example!r}, not {text[:40]!r}")
    return text
