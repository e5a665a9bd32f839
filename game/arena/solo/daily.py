"""The daily puzzle and the daily run. They follow from the date alone, so everybody has the same."""

import random
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path

from game.arena.files.factions import built_in_factions
from game.arena.rules.turns import shuffled
from game.arena.solo.runs import new_run
from game.core.files.progress import LARGEST_SEED, Run, Streak


def today() -> date:
    return date.today()


def daily_puzzle(day: date, puzzles: Sequence[Path]) -> Path:
    """Choose a day's puzzle. None comes again before all have."""
    return shuffled(sorted(puzzles), "daily puzzles")[day.toordinal() % len(puzzles)]


def daily_run(day: date, key: str) -> Run:
    """Begin a day's run. The factions take turns."""
    factions = list(built_in_factions())
    seed = int(random.Random(f"daily run {day.isoformat()}").random() * LARGEST_SEED)
    return new_run(seed, factions[day.toordinal() % len(factions)], day=day.isoformat(), key=key)


def streak_on(day: date, streak: Streak) -> int:
    """The days in a row that still count on a day. Its own puzzle may be yet to solve."""
    return streak.days if streak.last in (day.isoformat(), (day - timedelta(days=1)).isoformat()) else 0


def after_solving(day: date, streak: Streak) -> Streak:
    return streak if streak.last == day.isoformat() else Streak(day.isoformat(), streak_on(day, streak) + 1)
