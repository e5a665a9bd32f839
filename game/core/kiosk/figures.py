"""Gathers all that a kiosk has recorded, and adds it up."""

import statistics
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.core.i18n import _
from game.core.kiosk.days import Slot, Tallies, Tally, day_paths, merged, read_day, read_hours
from game.core.kiosk.modes import NO_MODE
from game.core.paths import data_folder
from game.core.storage.recovery import load_or_spare
from game.core.system.supervisor import restarts_in
from game.core.toml.errors import FileError
from game.core.words import minutes_and_seconds

K = TypeVar("K")

_FEWEST_HOURS = 8


class Recorded(NamedTuple):
    """All the tallies that could be read, and an error for each file that could not."""

    tallies: Tallies
    errors: list[FileError]


def log_path() -> Path:
    return data_folder() / "logs/kiosk.log"


def recorded(days: int = 0) -> Recorded:
    """Read the days' files, or so many of the last; format 1's hours; and the supervisor's log. Nothing is written."""
    files = [(data_folder() / "kiosk/hours.toml", read_hours), *((path, read_day) for path in day_paths()[-days:])]
    found = [(Slot(day, hour, NO_MODE), Tally(restarts=1)) for day, hour in restarts_in(log_path())]
    errors = []
    for path, read in files:
        loaded = load_or_spare(path, read)
        if loaded.value is not None:
            found += loaded.value.items()
        elif loaded.refusal or loaded.damaged:
            errors.append(loaded.refusal or FileError(path, "is damaged, and has no good spare copy"))
    return Recorded(dict(sorted(merged(found).items())), errors)


def total(tallies: Iterable[Tally]) -> Tally:
    return sum(tallies, Tally())


def grouped(tallies: Tallies, key: Callable[[Slot], K]) -> dict[K, Tally]:
    return merged((key(slot), tally) for slot, tally in tallies.items())


def of_day(tallies: Tallies, day: str) -> Tallies:
    return {slot: tally for slot, tally in tallies.items() if slot.day == day}


def hours_shown(hours: Sequence[int]) -> range:
    """The hours of a chart that must have these."""
    first = min(*hours, 24 - _FEWEST_HOURS)
    return range(first, max(max(hours) + 1, first + _FEWEST_HOURS))


def main_figures(tally: Tally) -> dict[str, str]:
    """The figures that an operator asks for first, by their names."""
    return {
        _("Visitors"): str(tally.visitors),
        _("Games"): str(tally.games),
        _("Finished"): str(tally.finished),
        _("Abandoned"): str(tally.abandoned),
        _("Median visit"): minutes_and_seconds(round(statistics.median(tally.seconds)))
        if tally.seconds
        else "\N{EN DASH}",
        _("Pad drop-outs"): str(tally.dropouts),
        _("Restarts"): str(tally.restarts),
    }
