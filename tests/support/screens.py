"""A way to each screen, gathered from the files in starts/."""

from importlib import import_module
from pathlib import Path

# A start's place is its monkey's seed, so The Monolith's come after Arena's.
_FILES = sorted(
    (Path(__file__).parent / "starts").glob("*.py"),
    key=lambda path: (path.stem.startswith("monolith"), path.stem != "matches", path.stem),
)
_MODULES = [import_module(f"tests.support.starts.{path.stem}") for path in _FILES]

STARTS = [start for module in _MODULES for start in module.STARTS]
STILLS = [start for module in _MODULES for start in getattr(module, "STILLS", [])]
"""Further ways to screens that are mashed already. Only their text is checked."""
WAYS_OUT = {name: leave for module in _MODULES for name, leave in getattr(module, "WAYS_OUT", {}).items()}
"""By screen, a step by keyboard towards the title."""
