"""What Arena's asset pack is built from."""

from collections.abc import Callable
from pathlib import Path

from game.shell.pack.cache import PackSpec


def _build(assets: Path, progress: Callable[[float], None]) -> dict[str, bytes]:
    from game.arena.art.builder.build import build  # Late, because numpy is slow to import.

    return build(assets, progress)


ARENA_PACK = PackSpec(
    folder="packs",
    sources=("art/**/*.svg", "art/*.toml", "sounds.toml", "music.toml"),
    code=("arena/art/**/*.py", "arena/rules/hexes.py", "shell/audio/*.py", "shell/draw/*.py", "shell/pack/*.py"),
    build=_build,
)
