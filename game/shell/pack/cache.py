"""Finding the asset pack beside the game or in the user's cache, and building it when it is in neither."""

import atexit
import contextlib
import hashlib
import json
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

from game.core.paths import ASSETS, SHIPPED_PACKS, cache_folder
from game.core.toml.errors import FileError

MANIFEST = "pack.json"

_GAME = Path(__file__).resolve().parents[2]
_UNFINISHED = ".unfinished-"
_ABANDONED_AFTER_SECONDS = 3600


class PackSpec(NamedTuple):
    """How one game's asset pack is built."""

    folder: str
    """In the cache. Older packs in it are deleted, so each game needs its own."""
    sources: tuple[str, ...]
    """Patterns under assets/ for all that the build reads."""
    code: tuple[str, ...]
    """Patterns under game/ for all the code that decides its result."""
    build: Callable[[Path, Callable[[float], None]], dict[str, bytes]]
    """Takes the assets' folder, and what hears of its progress. Gives the files by their names."""


def ensure_pack(spec: PackSpec, progress: Callable[[float], None]) -> Path:
    """The folder of an intact pack. `progress` hears from 0 to 1 during a build, and nothing otherwise."""
    key = pack_key(spec, ASSETS)
    if is_intact(SHIPPED_PACKS / key):
        return SHIPPED_PACKS / key
    folder = cache_folder() / spec.folder / key
    if is_intact(folder):
        return folder
    progress(0)
    files = spec.build(ASSETS, progress)
    try:
        write_pack(files, folder)
    except OSError:
        return _write_temporary_pack(files)
    _prune(folder)
    return folder


def pack_key(spec: PackSpec, assets: Path) -> str:
    """Changes with anything that a build reads, and with the code that reads it."""
    digest = hashlib.sha256(pygame.version.ver.encode())
    for root, patterns in ((assets, spec.sources), (_GAME, spec.code)):
        for path in sorted(path for pattern in patterns for path in root.glob(pattern)):
            # The build says what is wrong with a file that cannot be read.
            with contextlib.suppress(OSError):
                digest.update(bytes(path.relative_to(root)) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def is_intact(folder: Path) -> bool:
    try:
        checksums = json.loads((folder / MANIFEST).read_bytes())
        if not isinstance(checksums, dict) or not checksums:
            return False
        return all(zlib.crc32((folder / name).read_bytes()) == checksum for name, checksum in checksums.items())
    except (OSError, ValueError):
        return False


def write_files(files: dict[str, bytes], folder: Path) -> None:
    checksums = {name: zlib.crc32(data) for name, data in files.items()}
    for name, data in (files | {MANIFEST: json.dumps(checksums, indent=0, sort_keys=True).encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def write_pack(files: dict[str, bytes], folder: Path) -> None:
    """Make the folder appear whole or not at all, whatever another running copy does meanwhile."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=_UNFINISHED, dir=folder.parent, ignore_cleanup_errors=True) as work:
        fresh = Path(work, "fresh")
        write_files(files, fresh)
        if folder.exists() and not is_intact(folder):
            with contextlib.suppress(FileNotFoundError):
                folder.rename(Path(work, "damaged"))
        try:
            fresh.rename(folder)
        except OSError:
            if not is_intact(folder):
                raise


def _write_temporary_pack(files: dict[str, bytes]) -> Path:
    try:
        folder = Path(tempfile.mkdtemp(prefix="monolith-arena-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        write_files(files, folder)
    except OSError as error:
        raise FileError(cache_folder(), f"cannot be written, nor can a temporary folder: {error.strerror}") from None
    return folder


def _prune(current: Path) -> None:
    with contextlib.suppress(OSError):
        for other in list(current.parent.iterdir()):
            in_use = other.name.startswith(_UNFINISHED) and _age(other) < _ABANDONED_AFTER_SECONDS
            if other != current and not in_use:
                shutil.rmtree(other, ignore_errors=True)


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime
