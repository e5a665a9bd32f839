"""Where the game's own files and the user's lie."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "monolith-arena"

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel and the standalone folder carry the data inside the package; a checkout has it beside.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"
LEVELS = _DATA / "levels"
SHIPPED_PACKS = _DATA / "packs"
"""Only the standalone folder has any."""


def data_folder() -> Path:
    """The folder for what the user would miss."""
    home = os.environ.get("MONOLITH_ARENA_HOME")
    return Path(home) if home else platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder() -> Path:
    """The folder for what the game can build again."""
    home = os.environ.get("MONOLITH_ARENA_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path(APP_NAME, appauthor=False)
