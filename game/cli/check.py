"""`monolith-arena check`: list all that is wrong with each file."""

import argparse
import sys
from collections.abc import Callable, Collection
from dataclasses import fields
from pathlib import Path
from typing import NamedTuple

from game.arena.files.factions import FACTION_KEYS, read_users_faction
from game.arena.files.faults import MOST_FAULTS, FileError, escaped, gathered, nearest, word
from game.arena.files.kiosk import KIOSK_KEYS, read_kiosk
from game.arena.files.levels import LEVEL_KEYS, level_faults, located
from game.arena.files.parsing import parse
from game.arena.files.settings import Settings, read_settings
from game.cli.arguments import BAD_INPUT
from game.shell.bindings import ESSENTIALS, Button
from game.shell.languages import CHOICES


class Sort(NamedTuple):
    name: str
    pattern: str
    """Where the game keeps such files."""
    keys: Collection[str]
    faults: Callable[[Path], list[FileError]]


def _faction_faults(path: Path) -> list[FileError]:
    return gathered(lambda: read_users_faction(path))[1]


def _settings_faults(path: Path) -> list[FileError]:
    buttons, essentials = [one.value for one in Button], [one.value for one in ESSENTIALS]
    return gathered(lambda: read_settings(path, buttons, essentials, CHOICES))[1]


# Another sort of file needs only a line here.
SORTS = (
    Sort("level", "levels/*", LEVEL_KEYS, level_faults),
    Sort("faction", "factions/*", FACTION_KEYS, _faction_faults),
    Sort("settings", "settings.toml", [part.name for part in fields(Settings)], _settings_faults),
    Sort("kiosk", "kiosk.toml", KIOSK_KEYS, lambda path: gathered(lambda: read_kiosk(path))[1]),
)


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            sort = sort_of(path)
            faults = sort.faults(path)
        except FileError as error:
            faults = [error]
        if not faults:
            print(f"{escaped(path)}: a sound {sort.name} file", flush=True)
            continue
        status = BAD_INPUT
        print(*faults, sep="\n", file=sys.stderr)
        if len(faults) >= MOST_FAULTS:
            print(f"{escaped(path)}: stopped after {MOST_FAULTS} errors", file=sys.stderr)
    return status


def sort_of(path: Path) -> Sort:
    """The one that most of the file's keys belong to, mistyped or not. Its name and folder settle a tie."""
    values = {word(key): value for key, value in list(parse(located(path)).items())[:MOST_FAULTS]}
    # Levels have a list of tiles, and factions a table.
    tiles = values.pop("tiles", None)
    by_tiles = "faction" if isinstance(tiles, dict) else "level" if tiles is not None else None

    def fit(sort: Sort) -> tuple[int, bool]:
        keys = [word(key) for key in sort.keys]
        votes = sum(2 if key in keys else bool(nearest(key, keys)) for key in values if key != "format")
        return votes + 2 * (sort.name == by_tiles), Path(str(path.absolute()).casefold()).match(sort.pattern)

    return max(SORTS, key=fit)
