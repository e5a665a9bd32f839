"""What The Monolith's asset pack is built from."""

from collections.abc import Callable
from pathlib import Path

from game.shell.pack.cache import PackSpec


def _build(assets: Path, progress: Callable[[float], None]) -> dict[str, bytes]:
    from game.the_monolith.art.builder.build import build  # Late, because numpy is slow to import.

    return build(assets, progress)


MONOLITH_PACK = PackSpec(
    folder="the-monolith-packs",
    sources=("the-monolith/art/**/*.svg", "the-monolith/sounds.toml", "the-monolith/music.toml"),
    code=("the_monolith/art/**/*.py", "shell/audio/*.py", "shell/draw/*.py", "shell/pack/*.py"),
    build=_build,
)
