"""A kiosk's high scores."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import tomli_w

from game.core.difficulty import DIFFICULTIES
from game.core.kiosk.config import INITIALS
from game.core.kiosk.modes import BRAWL, MATCH, PUZZLE_RUN
from game.core.toml.table import FORMAT, Table, open_table

BRAWLS, PUZZLES, WINS = BOARDS = ("brawls", "puzzles", "wins")
BOARDS_BY_MODE = {BRAWL: BRAWLS, PUZZLE_RUN: PUZZLES, MATCH: WINS}
NAMELESS = "-" * INITIALS
PLACES = 8
"""The places on a score board, on each day."""
DAYS_KEPT = 30

DAY = r"\d{4}-\d\d-\d\d"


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
        """What it is ranked by: the bot's difficulty, and then the points."""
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
        day=shaped_text(entry, "day", DAY, "2030-12-31"),
        points=entry.number("points", high=9999),
        bot=entry.choice("bot", "bot", {level: level for level in DIFFICULTIES}) if "bot" in entry else "",
        initials=shaped_text(entry, "initials", f"[A-Z-]{{{INITIALS}}}", "ABC"),
    )


def scores_text(scores: Iterable[HighScore]) -> str:
    entries = [{key: value for key, value in score._asdict().items() if value != ""} for score in scores]
    return tomli_w.dumps({"format": FORMAT, "scores": entries})


def shaped_text(entry: Table, key: str, pattern: str, example: str) -> str:
    if not re.fullmatch(pattern, text := entry.text(key)):
        entry.error(key, f"must be like {example!r}, not {text[:40]!r}")
    return text
