"""The games' names. The window opens one game without importing the other's backend, which has them too."""

from pathlib import Path
from typing import Any

from game.core.backend import Backend
from game.core.game_name import GameName
from game.core.toml.errors import FileError

ARENA_NAME = GameName("monolith-arena", "Monolith Arena", is_default=True)
MONOLITH_NAME = GameName("the-monolith", "The Monolith")
GAME_NAMES = {"arena": ARENA_NAME, ARENA_NAME.id: ARENA_NAME, MONOLITH_NAME.id: MONOLITH_NAME}
"""By what `--game` takes."""


def require_game(level: Path, its_game: Backend[Any], named: GameName | None) -> None:
    """Refuse a level of another game than `--game` names."""
    if named is not None and named.id != its_game.id:
        raise FileError(level, f"is a level of {its_game.title}, but --game names {named.title}")
