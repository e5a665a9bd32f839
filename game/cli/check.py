"""`monolith-arena check`: list all that is wrong with each file."""

import argparse
import os
import sys
from collections.abc import Callable, Collection, Iterable
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.arena.files.factions import FACTION_KEYS, built_in_factions, misnaming, read_users_faction
from game.arena.files.faults import MOST_FAULTS, FileError, escaped, gathered, nearest, word
from game.arena.files.kiosk import KIOSK_KEYS, read_kiosk
from game.arena.files.levels import LEVEL_KEYS, level_faults, located, read_level
from game.arena.files.oversights import oversights
from game.arena.files.parsing import parse
from game.arena.files.progress import PROGRESS_KEYS, read_progress
from game.arena.files.records import read_hours, read_scores
from game.arena.files.settings import Settings, read_settings
from game.cli.arguments import BAD_INPUT, add_files
from game.paths import data_folder
from game.shell.bindings import ESSENTIALS, Button
from game.shell.languages import CHOICES


class Sort(NamedTuple):
    name: str
    pattern: str
    """Where the game keeps such files."""
    keys: Collection[str]
    faults: Callable[[Path], list[FileError]]
    warnings: Callable[[Path], Iterable[str]] = lambda _path: ()
    """For a file without faults."""


def _faults(read: Callable[[Path], object], path: Path) -> list[FileError]:
    return gathered(lambda: read(path))[1]


def _read_settings(path: Path) -> Settings:
    return read_settings(path, [one.value for one in Button], [one.value for one in ESSENTIALS], CHOICES)


def _level_warnings(path: Path) -> list[str]:
    factions = dict.fromkeys(read_level(path).start.options.factions)
    return [f"factions, {faction.id}, {cause}" for faction in factions for cause in oversights(faction)]


def _faction_warnings(path: Path) -> list[str]:
    return [*filter(None, [misnaming(path)]), *oversights(read_users_faction(path))]


SORTS = (
    Sort("level", "levels/*", LEVEL_KEYS, level_faults, _level_warnings),
    Sort("faction", "factions/*", FACTION_KEYS, partial(_faults, read_users_faction), _faction_warnings),
    Sort("settings", "settings.*", [part.name for part in fields(Settings)], partial(_faults, _read_settings)),
    Sort("kiosk", "kiosk.*", KIOSK_KEYS, partial(_faults, read_kiosk)),
    Sort("progress", "progress.*", PROGRESS_KEYS, partial(_faults, read_progress)),
    Sort("scores", "scores.*", ["scores"], partial(_faults, read_scores)),
    Sort("hours", "hours.*", ["hours"], partial(_faults, read_hours)),
)


def describe(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    passed = [_check(_found(path)) for path in arguments.files]
    return 0 if all(passed) else BAD_INPUT


def _found(path: Path) -> Path:
    """A file that is not here is looked for in the data folder."""
    # Path.exists raises for a name that is too long.
    is_here, is_there = (os.path.exists(one) for one in (located(path), data_folder() / path))  # noqa: PTH110
    return data_folder() / path if is_there and not is_here else path


def _check(path: Path) -> bool:
    """Report on one file. True if it is sound."""
    try:
        sort = sort_of(path)
        faults = sort.faults(path)
    except FileError as error:
        faults = [error]
    if faults:
        print(*faults, sep="\n", file=sys.stderr)
        if len(faults) >= MOST_FAULTS:
            print(f"{escaped(path)}: stopped after {MOST_FAULTS} errors", file=sys.stderr)
        return False
    for warning in sort.warnings(path):
        print(escaped(f"{path}: warning: {warning}"), file=sys.stderr)
    print(f"{escaped(path)}: a sound {sort.name} file", flush=True)
    return True


def sort_of(path: Path) -> Sort:
    """The one that most of the file's keys belong to, mistyped or not. Its name and folder settle a tie."""
    values = {word(key): value for key, value in list(parse(located(path)).items())[:MOST_FAULTS]}
    values.pop("format", None)
    # Levels have a list of tiles, and factions a table.
    tiles = values.pop("tiles", None)
    by_tiles = "faction" if isinstance(tiles, dict) else "level" if tiles is not None else None

    def fit(sort: Sort) -> tuple[int, bool]:
        keys = [word(key) for key in sort.keys]
        votes = sum(2 if key in keys else bool(nearest(key, keys)) for key in values)
        corrects = sort.name == "faction" and word(path.stem) in built_in_factions()
        is_named_so = corrects or Path(str(path.absolute()).casefold()).match(sort.pattern)
        return votes + 2 * (sort.name == by_tiles), is_named_so

    best = max(SORTS, key=fit)
    if not values and not any(fit(best)):
        raise FileError(path, "is empty; a level needs `seats`, and a faction needs `name` and `tiles`")
    return best
