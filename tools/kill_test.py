"""Kills the game at random moments, and checks that the save opens and lacks at most the last move.

The victim is the real loop without a screen. It makes the next move as soon as the last is on the disk, so nearly every
kill falls in the middle of a write. The board game, Brawl and The Monolith take turns.
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from multiprocessing.connection import Connection
from pathlib import Path

from game.arena.backend import ARENA
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.files.levels import ArenaLevel
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game
from game.core.files.level import AnyLevel
from game.games import read_any_level
from game.the_monolith.backend import THE_MONOLITH
from game.the_monolith.files.levels import MonolithLevel
from game.the_monolith.files.new_game import new_game as new_monolith_game

GAME_IDS = {"board game": ARENA.id, "Brawl": ARENA.id, "The Monolith": THE_MONOLITH.id}


def new_level(kind: str, seed: int) -> AnyLevel:
    factions = random.Random(seed).sample(list(built_in_factions().values()), 4)
    if kind == "The Monolith":
        return MonolithLevel(Path(), "", new_monolith_game([None] * 4, seed), (), (None,) * 4)
    if kind == "Brawl":
        return ArenaLevel(Path(), "", new_bout(arenas()["open-field"], factions, seed), (), (None,) * 4)
    options = Options(Mode.DUEL, tuple(factions[:2]), monoliths=True)
    return ArenaLevel(Path(), "", new_game(options, seed), (), (None, None))


def play(kind: str, pack: Path, home: str, seed: int, pipe: Connection) -> None:
    """Make random moves, and send their number after each."""
    os.environ.update(MONOLITH_ARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.cli.frontends import frontend_of
    from game.screens.launch import open_game
    from game.screens.match.scene import MatchScene
    from game.shell.window import Window, start_sdl

    start_sdl()
    rng = random.Random(seed)
    session = open_game(frontend_of(GAME_IDS[kind]), Window("", (640, 360)), pack, new_level(kind, seed))
    scene = session.app.scenes[-1]
    assert isinstance(scene, MatchScene)
    match = scene.display.match
    while match.actor is not None:
        match.submit(match.actor, [rng.choice(match.legal_moves())])
        scene.update()
        pipe.send(len(match.moves))
        session.app.writer.finish()
    time.sleep(60)


def moves_lost_in_a_kill(kind: str, pack: Path, seed: int) -> int:
    """How many of the moves that had been shown the save lacks."""
    rng = random.Random(seed)
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as home:
        ours, theirs = context.Pipe(duplex=False)
        victim = context.Process(target=play, args=(kind, pack, home, seed, theirs))
        victim.start()
        theirs.close()
        shown = 0
        enough = rng.randint(2, 20)
        while shown < enough:
            shown = ours.recv()
        time.sleep(rng.random() * 0.3)
        victim.kill()
        victim.join()
        try:
            while True:
                shown = ours.recv()
        except (EOFError, BrokenPipeError):
            kept = [len(read_any_level(path)[1].replay().moves) for path in Path(home).glob("*/*.toml")]
        return shown - max(kept, default=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    kills = parser.parse_args().kills
    from game.cli.frontends import frontend_of
    from game.shell.pack.cache import ensure_pack

    most_lost = 0
    for first, (kind, game_id) in enumerate(GAME_IDS.items()):
        pack = ensure_pack(frontend_of(game_id).pack, lambda _: None)
        lost = Counter(max(0, moves_lost_in_a_kill(kind, pack, seed)) for seed in range(first, kills, len(GAME_IDS)))
        print(f"{kind}:", ", ".join(f"{count} saves lacked {moves} moves" for moves, count in sorted(lost.items())))
        most_lost = max([most_lost, *lost])
    sys.exit(int(most_lost > 1))


if __name__ == "__main__":
    main()
