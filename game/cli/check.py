"""`monolith-arena check`: list all that is wrong with each file."""

import argparse
import os
import sys
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.arena.files.exercise_checks import exercise_warnings
from game.arena.files.faction_warnings import faction_warnings
from game.arena.files.factions import FACTION_KEYS, built_in_factions, file_name_error, read_users_faction
from game.arena.files.gauntlet import GAUNTLET_KEYS, read_gauntlet
from game.arena.files.levels import LEVEL_KEYS, ArenaLevel
from game.cli.arguments import BAD_INPUT, add_files
from game.core.evening.file import EVENING_KEYS, read_evening
from game.core.files.level import resolve_level_path
from game.core.files.progress import PROGRESS_KEYS, read_progress
from game.core.files.settings import default_settings, read_settings
from game.core.kiosk.config import KIOSK_KEYS, read_kiosk
from game.core.kiosk.days import read_day, read_hours
from game.core.kiosk.logo import read_logo
from game.core.kiosk.scores import read_scores
from game.core.paths import data_folder
from game.core.toml.errors import MOST_ERRORS, FileError, errors_in
from game.core.toml.parsing import parse
from game.core.words import escaped, nearest_name, normalise_name
from game.games import GAMES, SETTINGS_SECTIONS, any_level_errors, read_any_level


class FileKind(NamedTuple):
    """One of the kinds of file that `check` knows."""

    name: str
    pattern: str
    """Where the game keeps such files."""
    keys: Collection[str]
    errors: Callable[[Path], list[FileError]]
    warnings: Callable[[Path], Iterable[str]] = lambda _path: ()
    """Lists the warnings of a file that has no errors."""


def _level_warnings(path: Path) -> list[str]:
    _game, level = read_any_level(path)
    if not isinstance(level, ArenaLevel):
        return []
    factions = dict.fromkeys(level.start.options.factions)
    causes = [f"factions, {faction.id}, {cause}" for faction in factions for cause in faction_warnings(faction)]
    return [*causes, *exercise_warnings(level)]


def _faction_warnings(path: Path) -> list[str]:
    return [*filter(None, [file_name_error(path)]), *faction_warnings(read_users_faction(path))]


def _read_kiosk_and_logo(path: Path) -> None:
    read_logo(read_kiosk(path), path)


_SETTINGS_KEYS = list(default_settings(SETTINGS_SECTIONS).values())
_read_settings = partial(read_settings, sections=SETTINGS_SECTIONS)
_read_evening = partial(read_evening, games=[game.id for game in GAMES])

FILE_KINDS = (
    FileKind(name="level", pattern="levels/*", keys=LEVEL_KEYS, errors=any_level_errors, warnings=_level_warnings),
    FileKind(
        name="faction",
        pattern="factions/*",
        keys=FACTION_KEYS,
        errors=partial(errors_in, read=read_users_faction),
        warnings=_faction_warnings,
    ),
    FileKind("settings", "settings.*", _SETTINGS_KEYS, partial(errors_in, read=_read_settings)),
    FileKind("kiosk", "kiosk.*", KIOSK_KEYS, partial(errors_in, read=_read_kiosk_and_logo)),
    FileKind("progress", "progress.*", PROGRESS_KEYS, partial(errors_in, read=read_progress)),
    FileKind("gauntlet", "gauntlet.*", GAUNTLET_KEYS, partial(errors_in, read=read_gauntlet)),
    FileKind("evening", "evening.*", EVENING_KEYS, partial(errors_in, read=_read_evening)),
    FileKind("scores", "scores.*", ["scores"], partial(errors_in, read=read_scores)),
    FileKind("kiosk day", "days/*", ["counts"], partial(errors_in, read=read_day)),
    FileKind("hours", "hours.*", ["hours"], partial(errors_in, read=read_hours)),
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
    is_here, is_there = (os.path.exists(one) for one in (resolve_level_path(path), data_folder() / path))  # noqa: PTH110
    return data_folder() / path if is_there and not is_here else path


def _check(path: Path) -> bool:
    """Report on one file. True if it is sound."""
    try:
        kind = kind_of(path)
        errors = kind.errors(path)
    except FileError as error:
        errors = error.all_errors
    if errors:
        print(*errors, sep="\n", file=sys.stderr)
        if len(errors) >= MOST_ERRORS:
            print(f"{escaped(path)}: stopped after {MOST_ERRORS} errors", file=sys.stderr)
        return False
    for warning in kind.warnings(path):
        print(escaped(f"{path}: warning: {warning}"), file=sys.stderr)
    print(f"{escaped(path)}: a sound {kind.name} file", flush=True)
    return True


def kind_of(path: Path) -> FileKind:
    """The one that most of the file's keys belong to, mistyped or not. Its name and folder settle a tie."""
    values = {normalise_name(key): value for key, value in list(parse(resolve_level_path(path)).items())[:MOST_ERRORS]}
    values.pop("format", None)
    # An evening names its game too.
    if "game" in values and values.keys().isdisjoint(("people", "contest")):
        return FILE_KINDS[0]
    # Levels have a list of tiles, and factions a table.
    tiles = values.pop("tiles", None)
    by_tiles = None
    if tiles is not None:
        by_tiles = "faction" if isinstance(tiles, dict) else "level"

    def fit(kind: FileKind) -> tuple[int, bool]:
        keys = [normalise_name(key) for key in kind.keys]
        votes = sum(2 if key in keys else bool(nearest_name(key, keys)) for key in values)
        corrects = kind.name == "faction" and normalise_name(path.stem) in built_in_factions()
        is_named_so = corrects or Path(str(path.absolute()).casefold()).match(kind.pattern)
        return votes + (2 if kind.name == by_tiles else 0), is_named_so

    best = max(FILE_KINDS, key=fit)
    if not values and not any(fit(best)):
        raise FileError(path, "is empty; a level needs `seats`, and a faction needs `name` and `tiles`")
    return best
