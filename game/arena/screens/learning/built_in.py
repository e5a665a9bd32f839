"""The game's own lessons and puzzles. Each file is read once, when it is first needed."""

from functools import cache
from pathlib import Path

from game.arena.files.levels import ArenaLevel, read_level
from game.core.paths import LEVELS

level_at = cache(read_level)


@cache
def paths_in(folder: str) -> tuple[Path, ...]:
    return tuple(sorted((LEVELS / folder).glob("*.toml")))


def built_in_lessons() -> tuple[ArenaLevel, ...]:
    return tuple(map(level_at, paths_in("lessons")))


def built_in_puzzles() -> tuple[ArenaLevel, ...]:
    return tuple(map(level_at, paths_in("puzzles")))


def puzzle_sets() -> list[list[Path]]:
    """The first digit of a file's name is its set."""
    sets: dict[str, list[Path]] = {}
    for path in paths_in("puzzles"):
        sets.setdefault(path.name[0], []).append(path)
    return list(sets.values())
