"""Opens the game for a measuring script, which has none of pytest's fixtures."""

import os
import tempfile
from contextlib import closing, contextmanager

from game.arena.art.pack import ARENA_PACK
from game.shell.pack.cache import ensure_pack
from tests.support.arena_driver import ArenaDriver


@contextmanager
def headless_driver(**options):
    """Open the game without a window or sound, and with a data folder that is deleted afterwards."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pack = ensure_pack(ARENA_PACK, lambda _: None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["MONOLITH_ARENA_HOME"] = home
        with closing(ArenaDriver(pack, **options)) as driver:
            yield driver
