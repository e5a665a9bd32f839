"""Kills the game at random moments, and checks that the save opens and lacks at most the last move.

The victim is the real loop without a screen. It makes the next move as soon as the last is on the disk, so nearly every
kill falls in the middle of a write.
"""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter
from multiprocessing.connection import Connection
from pathlib import Path

from game.arena.files.factions import built_in_factions
from game.arena.files.levels import Level, read_level
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game


def play(pack: Path, home: str, seed: int, pipe: Connection) -> None:
    os.environ.update(MONOLITH_ARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.arena.bots.thinkers import Thinker
    from game.arena.screens.launch import open_game
    from game.arena.screens.match import MatchScene
    from game.shell.window import Window, start_sdl

    start_sdl()
    lots = random.Random(seed)
    options = Options(Mode.DUEL, tuple(lots.sample(list(built_in_factions().values()), 2)), monoliths=True)
    level = Level(Path(), "", new_game(options, seed), (), (None, None))
    evening = open_game(Window("", (640, 360)), pack, level, Thinker())
    scene = evening.app.scenes[-1]
    assert isinstance(scene, MatchScene)
    match = scene.context.match
    while match.actor is not None:
        match.submit(match.actor, [lots.choice(match.legal_moves())])
        scene.update()
        pipe.send(len(match.moves))
        evening.app.scribe.finish()
    time.sleep(60)


def survives_a_kill(pack: Path, seed: int) -> int:
    """How many of the moves that had been shown the save lacks."""
    lots, context = random.Random(seed), multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as home:
        ours, theirs = context.Pipe(duplex=False)
        victim = context.Process(target=play, args=(pack, home, seed, theirs))
        victim.start()
        theirs.close()
        shown, enough = 0, lots.randint(2, 40)
        while shown < enough and ours.poll(30):
            shown = ours.recv()
        time.sleep(lots.random() * 0.3)
        victim.kill()
        victim.join()
        try:
            while True:
                shown = ours.recv()
        except (EOFError, BrokenPipeError):
            kept = [len(read_level(path).replay().moves) for path in Path(home).glob("*/*.toml")]
        return shown - max(kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills = parser.parse_args().kills
    from game.arena.art.pack import ensure_pack

    pack = ensure_pack(lambda _: None)
    lacking = Counter(max(0, survives_a_kill(pack, seed)) for seed in range(kills))
    print(", ".join(f"{count} saves lacked {moves} moves" for moves, count in sorted(lacking.items())))


if __name__ == "__main__":
    main()
