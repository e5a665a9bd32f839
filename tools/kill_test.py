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

from game.arena.art.pack import ARENA_PACK
from game.arena.files.factions import built_in_factions
from game.arena.files.levels import ArenaLevel, read_level
from game.arena.rules.state import Mode, Options
from game.arena.rules.turns import new_game


def play(pack: Path, home: str, seed: int, pipe: Connection) -> None:
    os.environ.update(MONOLITH_ARENA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from game.arena.frontend import ARENA_FRONTEND
    from game.screens.launch import open_game
    from game.screens.match.scene import MatchScene
    from game.shell.window import Window, start_sdl

    start_sdl()
    rng = random.Random(seed)
    options = Options(Mode.DUEL, tuple(rng.sample(list(built_in_factions().values()), 2)), monoliths=True)
    level = ArenaLevel(path=Path(), title="", start=new_game(options, seed), actions=(), bots=(None, None))
    session = open_game(ARENA_FRONTEND, Window("", (640, 360)), pack, level)
    scene = session.app.scenes[-1]
    assert isinstance(scene, MatchScene)
    match = scene.display.match
    while match.actor is not None:
        match.submit(match.actor, [rng.choice(match.legal_moves())])
        scene.update()
        pipe.send(len(match.moves))
        session.app.writer.finish()
    time.sleep(60)


def survives_a_kill(pack: Path, seed: int) -> int:
    """How many of the moves that had been shown the save lacks."""
    rng = random.Random(seed)
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as home:
        ours, theirs = context.Pipe(duplex=False)
        victim = context.Process(target=play, args=(pack, home, seed, theirs))
        victim.start()
        theirs.close()
        shown = 0
        enough = rng.randint(2, 40)
        while shown < enough and ours.poll(30):
            shown = ours.recv()
        time.sleep(rng.random() * 0.3)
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
    parser.add_argument("--kills", type=int, default=1000)
    kills = parser.parse_args().kills
    from game.shell.pack.cache import ensure_pack

    pack = ensure_pack(ARENA_PACK, lambda _: None)
    lacking = Counter(max(0, survives_a_kill(pack, seed)) for seed in range(kills))
    print(", ".join(f"{count} saves lacked {moves} moves" for moves, count in sorted(lacking.items())))


if __name__ == "__main__":
    main()
