"""`monolith-arena bench`: how fast the engine and the picture are on this machine."""

import argparse
import json
import os
import statistics
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from typing import Any

from game.arena.files.levels import read_level
from game.arena.rules import actions as arena_rules
from game.cli.arguments import add_files
from game.cli.game_flag import add_game, is_the_monolith, read_level_of_game
from game.core.files.level import AnyLevel
from game.core.paths import LEVELS
from game.the_monolith.files.levels import MonolithLevel
from game.the_monolith.rules import play as monolith_rules

_TWELVE_TILES = LEVELS / "benchmarks/twelve-tiles.toml"
_CROWD = LEVELS / "benchmarks/crowd.toml"
_ACTION_PHASE = LEVELS / "the-monolith/benchmarks/action-phase.toml"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    parser.add_argument("--frames", action="store_true", help="also time the frames of a session at 1920x1080, unseen")
    add_game(parser)
    add_files(parser, optional=True)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    built_in = _ACTION_PHASE if is_the_monolith(arguments) else _TWELVE_TILES
    levels = [read_level_of_game(path, arguments) for path in arguments.files or [built_in]]
    figures = {
        "battle_us": statistics.mean(map(_microseconds_for, levels)),
        "yardstick_us": _microseconds(lambda: sum(i * i for i in range(1000))),
    }
    figures["battle_yardsticks"] = figures["battle_us"] / figures["yardstick_us"]
    if arguments.frames:
        figures |= _frames(figures["yardstick_us"], of_the_monolith=is_the_monolith(arguments))
    figures = {name: round(figure, 2) for name, figure in figures.items()}
    print(
        json.dumps(figures)
        if arguments.json
        else "\n".join(f"{name:36}{figure:9.2f}" for name, figure in figures.items())
    )
    return 0


def _microseconds_for(level: AnyLevel) -> float:
    is_the_monoliths = isinstance(level, MonolithLevel)
    apply_legal: Callable[[Any, Any], object] = (monolith_rules if is_the_monoliths else arena_rules).apply_legal
    moves = level.replay().moves

    def copy_and_apply() -> None:
        state = level.start.copy()
        for move in moves:
            apply_legal(state, move)

    return _microseconds(copy_and_apply)


def _microseconds(work: Callable[[], object]) -> float:
    """The best of several batches, since other programs only ever slow one down."""
    return min(timeit.repeat(work, number=50, repeat=9)) / 50 * 1e6


def _frames(yardstick_us: float, *, of_the_monolith: bool) -> dict[str, float]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    from unittest.mock import patch

    from game.shell.pack.cache import ensure_pack
    from game.shell.window import start_sdl

    start_sdl()
    if of_the_monolith:
        from game.the_monolith import frame_benchmark as monolith_session
        from game.the_monolith.art.pack import MONOLITH_PACK

        time_frames = partial(monolith_session.time_frames, ensure_pack(MONOLITH_PACK, lambda _: None))
    else:
        from game.arena import frame_benchmark as arena_session
        from game.arena.art.pack import ARENA_PACK

        time_frames = partial(arena_session.time_frames, ensure_pack(ARENA_PACK, lambda _: None), read_level(_CROWD))
    # The session changes settings and makes saves, which must not be the user's.
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, MONOLITH_ARENA_HOME=home):
        parts = time_frames()
    figures: dict[str, float] = {}
    for part, seconds in (parts | {"session": [frame for frames in parts.values() for frame in frames]}).items():
        percentiles = statistics.quantiles(seconds, n=100, method="inclusive")
        for mark, value in {"median": percentiles[49], "p99": percentiles[98], "worst": max(seconds)}.items():
            figures[f"{part}_frame_{mark}_ms"] = 1000 * value
            figures[f"{part}_frame_{mark}_yardsticks"] = 1e6 * value / yardstick_us
    return figures
