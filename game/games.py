"""The games on this platform. Only the commands import this."""

from pathlib import Path
from typing import Any

from game.arena.backend import ARENA
from game.arena.files.settings import ArenaSettings
from game.core.backend import Backend
from game.core.files.level import AnyLevel, resolve_level_path
from game.core.files.settings import SectionTypes
from game.core.toml.errors import FileError
from game.core.toml.parsing import parse
from game.core.toml.table import Table, open_table, open_values
from game.core.words import normalise_name
from game.the_monolith.backend import THE_MONOLITH
from game.the_monolith.files.settings import MonolithSettings

GAMES: tuple[Backend[Any], ...] = (ARENA, THE_MONOLITH)
SETTINGS_SECTIONS: SectionTypes = (ArenaSettings, MonolithSettings)


def game_of(table: Table) -> Backend[Any]:
    """Find the game that a level is for. One without a `game` key is Arena's."""
    game = table.choice("game", "game", {game.id: game for game in GAMES}, ARENA.id)
    table.require_valid("game")
    return game


def read_any_level(path: Path) -> tuple[Backend[Any], AnyLevel]:
    with open_table(resolve_level_path(path)) as table:
        game = game_of(table)
        return game, game.read_level(table, path)


def any_level_errors(path: Path) -> list[FileError]:
    """List all that is wrong with a level of any game."""
    values = {key: value for key, value in parse(resolve_level_path(path)).items() if normalise_name(key) == "game"}
    with open_values(values, resolve_level_path(path)) as table:
        game = game_of(table)
    return game.level_errors(path)
