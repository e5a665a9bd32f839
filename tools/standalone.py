"""Build a folder that runs the game without Python or a network, on the kind of system that builds it."""

import argparse
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Collection, Iterator
from importlib.metadata import Distribution, distributions
from importlib.util import find_spec
from pathlib import Path

import pygame

from game.arena.art.pack import ARENA_PACK
from game.cli.arguments import BAD_INPUT
from game.cli.desktop_entry import ICON, entry_text
from game.cli.game_names import ARENA_NAME, MONOLITH_NAME
from game.core.paths import APP_NAME
from game.core.toml.errors import FileError
from game.shell.pack.cache import ensure_pack
from game.the_monolith.art.pack import MONOLITH_PACK

TOOLS = Path(__file__).resolve().parent
ROOT = TOOLS.parent
LICENCES = "licences"

_LIBRARIES = TOOLS / "standalone-licences.txt"
_LIBRARY = re.compile(r"(?:lib)?(sdl2\w*|mpg123|[a-z]+).*(\.dll|\.so\.[\d.]+)")
_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|lgpl)[^/]*(?<!\.py)(?<!\.pyc)$", re.IGNORECASE)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    about = f"make {APP_NAME}/ there instead of in dist/"
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help=about)
    folder = parser.parse_args(arguments).out / APP_NAME
    try:
        make_room(folder)
        if find_spec("PyInstaller") is None:
            parser.error('PyInstaller is missing; install it with: pip install -e ".[standalone]"')
        sources = _freeze([ensure_pack(spec, lambda _: None) for spec in (ARENA_PACK, MONOLITH_PACK)], folder)
        _play_each_game(folder / APP_NAME)
    except FileError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except subprocess.CalledProcessError as error:
        return error.returncode
    if sys.platform == "linux":
        shutil.copy(ICON, folder / f"{APP_NAME}.svg")
        (folder / f"{APP_NAME}.desktop").write_text(entry_text([APP_NAME]), "utf-8")
    for name in ("LICENSE", "NOTICE", "README.md", "CHANGELOG.md"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    write_licences(sources, folder / LICENCES)
    if lacking := without_licence(sources):
        print(FileError(_LIBRARIES, f"has no licence for {', '.join(lacking)}"), file=sys.stderr)
        return BAD_INPUT
    size = sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir())
    print(f"The game is in {folder} ({size / 1e6:.0f} MB)")
    return 0


def make_room(folder: Path) -> None:
    """PyInstaller deletes what is in its way, and the user's data folder has the same name."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()) and not (folder / "_internal").is_dir():
            raise FileError(folder, "holds other files than an earlier build; name another folder")
    except OSError as error:
        raise FileError(folder, f"cannot be written: {error.strerror}") from None


def _freeze(packs: Collection[Path], folder: Path) -> set[Path]:
    """Gives the files that went into the folder."""
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={folder.parent}", f"--workpath={work}"]
        pygame.image.save(pygame.image.load_sized_svg(ICON, (256, 256)), Path(work, "icon.png"))
        spec = str(TOOLS / "standalone.spec")
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec, "--", *packs], check=True)
        return {Path(line).resolve() for line in Path(work, "sources.txt").read_text(encoding="utf-8").splitlines()}


def _play_each_game(program: Path) -> None:
    """Let the built program play a session of each game, since PyInstaller cannot see every import."""
    for game in (ARENA_NAME, MONOLITH_NAME):
        print(f"Trying {game.title}", flush=True)
        subprocess.run([program, "bench", "--frames", "--game", game.id], stdout=subprocess.DEVNULL, check=True)


def write_licences(sources: Collection[Path], folder: Path) -> None:
    for name, text in _licences(sources):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)


def without_licence(sources: Collection[Path]) -> list[str]:
    """List the libraries of pygame-ce that have no heading among the licences, since its wheels carry none."""
    headings = re.findall("^======== (.+) ========$", _LIBRARIES.read_text("utf-8").lower(), re.MULTILINE)
    covered = {name for heading in headings for name in heading.split(", ")}
    names = (path.name.lower() for path in sources if path.parent.name in ("pygame", "pygame_ce.libs"))
    return sorted({found[1] for name in names if (found := _LIBRARY.fullmatch(name))} - covered)


def _licences(sources: Collection[Path]) -> Iterator[tuple[str, bytes]]:
    for python in (sysconfig.get_path("stdlib"), sys.base_prefix):
        yield from ((f"python/{path.name}", path.read_bytes()) for path in Path(python).glob("LICENSE*.txt"))
    yield "pygame-ce/libraries.txt", _LIBRARIES.read_bytes()
    for package in distributions():
        home = Path(str(package.locate_file(""))).resolve()
        if package.name != APP_NAME and any(home / file in sources for file in package.files or ()):
            yield from _licences_of(package)
    yield from _system_licences(sources)


def _licences_of(package: Distribution) -> Iterator[tuple[str, bytes]]:
    files = [file for file in package.files or () if _LICENCE_FILE.search(file.name)]
    for file in files:
        inside = [part for part in file.parts[1:] if part != "licenses"]
        yield "/".join([package.name, *inside]), file.read_binary()
    if not files:  # its metadata at least names its author and licence
        yield f"{package.name}/METADATA.txt", (package.read_text("METADATA") or "").encode()
    if not files and package.metadata["License-Expression"] == "MIT":
        terms = (ROOT / "LICENSE").read_text("utf-8").partition("Permission is")
        yield f"{package.name}/MIT.txt", "".join(terms[1:]).encode()


def _system_licences(sources: Collection[Path]) -> Iterator[tuple[str, bytes]]:
    """Of the libraries that Python borrows from the system. Only Debian's family says where they are."""
    libraries = [f"*/{path.name}" for path in sources if path.is_relative_to("/usr/lib") and ".so" in path.name]
    if libraries and shutil.which("dpkg-query"):
        owners = subprocess.run(["dpkg-query", "--search", *libraries], capture_output=True, text=True).stdout
        for owner in {line.partition(":")[0] for line in owners.splitlines()}:
            if (path := Path("/usr/share/doc", owner, "copyright")).is_file():
                yield f"{owner}/copyright", path.read_bytes()


if __name__ == "__main__":
    sys.exit(main())
