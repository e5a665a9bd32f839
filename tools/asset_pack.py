"""Check assets/ and build the packs that the games load. A game does the same build at its first launch."""

import argparse
import os
import sys
from pathlib import Path

from game.arena.art.builder.sources import check as check_arena
from game.arena.art.pack import ARENA_PACK
from game.core.paths import ASSETS
from game.core.toml.errors import FileError
from game.shell.pack.cache import MANIFEST, PackSpec, ensure_pack, write_files
from game.the_monolith.art.builder.sources import check as check_monolith
from game.the_monolith.art.pack import MONOLITH_PACK

PACKS = {".": ARENA_PACK, "the-monolith": MONOLITH_PACK}
"""By their folders under --out."""


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    goal = parser.add_mutually_exclusive_group()
    goal.add_argument("--check", action="store_true", help="only check, and build nothing")
    goal.add_argument("--out", type=Path, metavar="DIR", help="build into this folder instead of the user's cache")
    parser.add_argument("--assets", type=Path, metavar="DIR", help="read this folder instead of the game's own")
    options = parser.parse_args(arguments)
    if options.assets and not (options.check or options.out):
        parser.error("--assets needs --check or --out")
    assets = options.assets or ASSETS
    if os.access(assets, os.R_OK):
        errors = check_arena(assets) + check_monolith(assets)
    else:
        errors = [FileError(assets, "is missing or cannot be read")]
    if not errors and options.check:
        print(f"{assets}: no problems")
    elif not errors:
        try:
            for folder, spec in PACKS.items():
                print(f"The pack is in {_build(spec, assets, options.out and options.out / folder)}")
        except FileError as error:
            errors = [error]
    for message in errors:
        print(message, file=sys.stderr)
    return 2 if errors else 0


def _build(spec: PackSpec, assets: Path, out: Path | None) -> Path:
    if out is None:
        return ensure_pack(spec, lambda _: None)
    try:
        out.mkdir(parents=True, exist_ok=True)
        if any(out.iterdir()) and not (out / MANIFEST).exists():
            raise FileError(out, "holds other files; name an empty folder or an earlier pack")
        write_files(spec.build(assets, lambda _: None), out)
    except OSError as error:
        raise FileError(out, f"cannot be written: {error.strerror}") from None
    return out


if __name__ == "__main__":
    sys.exit(main())
