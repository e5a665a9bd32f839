"""Plays each game and Brawl between bots with the installed package, through the real loop and without a screen."""

import itertools
from dataclasses import replace
from functools import partial
from importlib.metadata import files
from pathlib import Path

from game.arena.backend import ARENA
from game.arena.files.settings import BRAWL
from game.cli.frontends import frontend_of
from game.screens.launch import open_game
from game.screens.match.results import Results
from game.screens.progress_screen import show_progress
from game.session.seating import Player
from game.session.session import Session
from game.shell.pack.cache import ensure_pack
from game.shell.window import Window, start_sdl
from game.the_monolith.files.settings import SHORT

_MOST_FRAMES = 20_000


def play_to_the_results(session: Session, frames_between_drawings: int) -> None:
    app = session.app
    for frame in range(_MOST_FRAMES):
        app.advance()
        if frame % frames_between_drawings == 0:
            app.draw()
        if isinstance(app.top, Results):
            app.draw()
            print(f"{session.game.title} ended after {frame} frames.")
            return
    raise SystemExit(f"{session.game.title} did not end.")


tops = {file.parts[0] for file in files("monolith-arena") or [] if not file.parts[0].endswith((".dist-info", ".."))}
assert tops == {"game"}, tops

start_sdl()
window = Window("wheel")
arena = frontend_of(ARENA.id)
pack = ensure_pack(arena.pack, partial(show_progress, arena, window))
level = ARENA.read(Path("levels/examples/bots.toml"))
session = open_game(arena, window, pack, level, clock=itertools.count(step=1 / 12).__next__)
play_to_the_results(session, 1)

session.seating.players[:] = [Player(bot="easy") for _seat in range(4)]
session.screens.lobby.choose_way(BRAWL)
session.navigator.play(replace(session.screens.usual_setup(session.seating), bouts=None))
play_to_the_results(session, 10)

(the_monolith,) = session.navigator.other_games
assert the_monolith.go(), "The Monolith did not open"
session.app.draw()
session.screens.lobby.choose_way(SHORT)
session.seating.players[:] = [Player(bot="easy") for _seat in range(3)]
session.navigator.play(session.screens.usual_setup(session.seating))
play_to_the_results(session, 10)
