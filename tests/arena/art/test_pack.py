import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game.arena.art.builder import build as builder
from game.arena.art.pack import ARENA_PACK
from game.core.toml.errors import FileError
from game.shell.pack import cache as packs
from game.shell.pack.cache import MANIFEST, ensure_pack, is_intact, pack_key, write_pack

pytestmark = pytest.mark.slow

FILES = {"a.png": b"picture", "sounds/b.wav": b"sound"}


def quietly():
    return ensure_pack(ARENA_PACK, lambda _: None)


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MONOLITH_ARENA_HOME", str(tmp_path))
    return tmp_path / "cache"


@pytest.fixture
def builds(cache, monkeypatch):
    """Lists the builds, which are made instant."""
    made = []
    monkeypatch.setattr(builder, "build", lambda assets, _: made.append(assets) or FILES)
    return made


def test_two_builds_are_identical_and_progress_moves_in_small_steps(pack, cache):
    shares = []
    again = ensure_pack(ARENA_PACK, shares.append)
    assert again != pack
    names = [path.relative_to(pack) for path in pack.rglob("*.*")]
    assert len(names) == len(list(again.rglob("*.*"))) > 100
    assert [name for name in names if (pack / name).read_bytes() != (again / name).read_bytes()] == []
    assert (shares[0], shares[-1]) == (0, 1)
    assert all(0 <= shares[n] - shares[n - 1] < 0.05 for n in range(1, len(shares)))


def test_a_second_launch_reports_no_progress_and_needs_no_numpy(pack):
    script = """
import sys
from game.arena.art.pack import ARENA_PACK
from game.shell.pack.cache import ensure_pack
from game.arena.art.sprites import Sprites
Sprites(ensure_pack(ARENA_PACK, lambda _: sys.exit("built again"))).back("abyss", 0, 50)
sys.exit("imported numpy" if "numpy" in sys.modules else 0)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")


@pytest.mark.parametrize("name", ["art/palettes.toml", "art/emblems/abyss/demon.svg", "sounds.toml", "music.toml"])
def test_the_key_follows_the_assets(assets, name):
    before = pack_key(ARENA_PACK, assets)
    (assets / name).write_bytes((assets / name).read_bytes() + b"\n")
    assert pack_key(ARENA_PACK, assets) != before


def test_the_key_follows_the_code(assets, tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "_GAME", tmp_path)
    before = pack_key(ARENA_PACK, assets)
    (tmp_path / "arena/art/builder").mkdir(parents=True)
    (tmp_path / "arena/art/builder/tiles.py").touch()
    assert pack_key(ARENA_PACK, assets) != before


def test_the_key_covers_all_code_that_draws_or_synthesises():
    root = Path(packs.__file__).parents[2]
    hashed = [set(root.glob(pattern)) for pattern in ARENA_PACK.code]
    assert all(hashed), "a pattern matches nothing"
    to_visit, reached = [root / "arena/art/builder/build.py"], set()
    while to_visit:
        reached.add(path := to_visit.pop())
        for module, names in re.findall(r"^from game\.(\S+) import (.*)", path.read_text("utf-8"), re.MULTILINE):
            place = root / module.replace(".", "/")
            files = [place.with_suffix(".py"), *(place / f"{name}.py" for name in names.split(", "))]
            to_visit += [file for file in files if file.exists() and file not in reached]
    # The rules and the readers of files decide no pixel.
    others = {path.relative_to(root).as_posix() for path in reached.difference(*hashed)}
    assert len(reached) > 20 and all(name.startswith(("core/", "arena/rules/", "arena/files/")) for name in others)


@pytest.mark.parametrize(
    ("name", "data"),
    [("a.png", b"pictura"), ("sounds/b.wav", None), (MANIFEST, None), (MANIFEST, b"\xff{"), (MANIFEST, b"[1]")],
)
def test_a_damaged_pack_is_built_again(builds, name, data):
    folder = quietly()
    assert (quietly(), len(builds)) == (folder, 1)
    (folder / name).unlink()
    if data:
        (folder / name).write_bytes(data)
    assert (quietly(), len(builds)) == (folder, 2)
    assert is_intact(folder)


def test_an_interrupted_write_leaves_no_pack(tmp_path):
    with pytest.raises(TypeError):
        write_pack({"a.png": b"picture", 2: b"not a name"}, tmp_path / "key")
    assert list(tmp_path.iterdir()) == []


def test_the_copy_that_finishes_second_keeps_the_first_ones_pack(tmp_path):
    write_pack(FILES, tmp_path / "key")
    write_pack({"a.png": b"second"}, tmp_path / "key")
    assert [path.name for path in tmp_path.iterdir()] == ["key"]
    assert (tmp_path / "key/a.png").read_bytes() == b"picture"


def test_old_packs_and_abandoned_builds_are_pruned_but_not_a_running_build(builds, cache):
    for name in ("old", ".unfinished-killed", ".unfinished-running"):
        (cache / "packs" / name).mkdir(parents=True)
    os.utime(cache / "packs/.unfinished-killed", (0, 0))
    folder = quietly()
    assert {path.name for path in folder.parent.iterdir()} == {folder.name, ".unfinished-running"}


def test_a_cache_that_cannot_be_written_gives_way_to_a_temporary_folder(builds, cache, tmp_path, monkeypatch):
    # A file in its place stops even the superuser, which permissions would not.
    cache.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    folder = quietly()
    assert folder.parent == tmp_path
    assert is_intact(folder)
    monkeypatch.setattr(tempfile, "tempdir", str(cache))
    with pytest.raises(FileError, match="cannot be written"):
        quietly()


def test_bad_assets_stop_a_launch_with_a_file_error(assets, cache, monkeypatch):
    monkeypatch.setattr(packs, "ASSETS", assets)
    (assets / "art/tile/face.svg").unlink()
    with pytest.raises(FileError, match=r"face\.svg: is missing"):
        quietly()


def test_a_shipped_pack_is_used_until_it_is_damaged(builds, cache, tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "SHIPPED_PACKS", tmp_path / "shipped")
    shipped = tmp_path / "shipped" / pack_key(ARENA_PACK, packs.ASSETS)
    write_pack(FILES, shipped)
    assert (quietly(), builds, cache.exists()) == (shipped, [], False)
    (shipped / "a.png").write_bytes(b"scratched")
    assert quietly().is_relative_to(cache)
    assert len(builds) == 1
