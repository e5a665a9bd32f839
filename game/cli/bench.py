"""`monolith-arena bench`: how fast the engine and the picture are on this machine."""

import argparse
import json
import os
import statistics
import timeit
from collections.abc import Callable

from game.arena.files.levels import ArenaLevel, read_level
from game.arena.rules.actions import apply_legal
from game.cli.arguments import add_files
from game.core.paths import LEVELS

_TWELVE_TILES = LEVELS / "benchmarks/twelve-tiles.toml"
_CROWD = LEVELS / "benchmarks/crowd.toml"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--frames", action="store_true", help="also time whole frames at 1920x1080, without a screen")
    add_files(parser, optional=True)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    levels = [read_level(path) for path in arguments.files or [_TWELVE_TILES]]
    figures = {
        "battle_us": statistics.mean(map(_microseconds_for, levels)),
        "yardstick_us": _microseconds(lambda: sum(i * i for i in range(1000))),
    }
    figures["battle_yardsticks"] = figures["battle_us"] / figures["yardstick_us"]
    figures = {name: round(figure, 2) for name, figure in (figures | (_frames() if arguments.frames else {})).items()}
    print(
        json.dumps(figures)
        if arguments.json
        else "\n".join(f"{name:24}{figure:9.2f}" for name, figure in figures.items())
    )
    return 0


def _microseconds_for(level: ArenaLevel) -> float:
    moves = level.replay().moves

    def copy_and_apply() -> None:
        state = level.start.copy()
        for move in moves:
            apply_legal(state, move)

    return _microseconds(copy_and_apply)


def _microseconds(work: Callable[[], object]) -> float:
    """The best of several batches, since other programs only ever slow one down."""
    return min(timeit.repeat(work, number=50, repeat=9)) / 50 * 1e6


def _frames() -> dict[str, float]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from game.arena.art.pack import ARENA_PACK
    from game.arena.frame_benchmark import time_frames
    from game.shell.pack.cache import ensure_pack
    from game.shell.window import start_sdl

    start_sdl()
    figures: dict[str, float] = {}
    for scene, seconds in time_frames(ensure_pack(ARENA_PACK, lambda _: None), read_level(_CROWD)).items():
        percentiles = statistics.quantiles(seconds, n=100, method="inclusive")
        marks = {"median": percentiles[49], "p99": percentiles[98], "worst": max(seconds)}
        figures |= {f"{scene}_frame_{mark}_ms": 1000 * value for mark, value in marks.items()}
    return figures
