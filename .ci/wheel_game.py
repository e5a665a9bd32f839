"""Plays a short game between bots with the installed package, through the real loop and without a screen."""

import itertools
from importlib.metadata import files
from pathlib import Path

from game.arena.art.pack import ARENA_PACK
from game.arena.files.levels import read_level
from game.arena.frontend import ARENA_FRONTEND
from game.screens.launch import open_game, show_progress
from game.screens.match.results import Results
from game.shell.pack.cache import ensure_pack
from game.shell.window import Window, start_sdl

tops = {file.parts[0] for file in files("monolith-arena") or [] if not file.parts[0].endswith((".dist-info", ".."))}
assert tops == {"game"}, tops

start_sdl()
window = Window("wheel")
pack = ensure_pack(ARENA_PACK, lambda share: show_progress(ARENA_FRONTEND, window, share))
level = read_level(Path("levels/examples/bots.toml"))
app = open_game(ARENA_FRONTEND, window, pack, level, clock=itertools.count(step=1 / 12).__next__).app
for frame in range(20_000):
    app.advance()
    app.draw()
    if isinstance(app.scenes[-1], Results):
        print(f"The game ended after {frame} frames.")
        break
else:
    raise SystemExit("The game did not end.")
