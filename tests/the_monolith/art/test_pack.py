import subprocess
import sys

import pytest

from game.arena.art.pack import ARENA_PACK
from game.core.toml.errors import FileError
from game.shell.pack.cache import pack_key
from game.the_monolith.art.pack import MONOLITH_PACK
from tools import asset_pack

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", ["art/icons/skull.svg", "sounds.toml", "music.toml"])
def test_an_edit_changes_only_its_own_games_key(assets, name):
    assert ARENA_PACK.folder != MONOLITH_PACK.folder
    for folder, own, other in (("the-monolith", MONOLITH_PACK, ARENA_PACK), (".", ARENA_PACK, MONOLITH_PACK)):
        before = pack_key(own, assets), pack_key(other, assets)
        with (assets / folder / name).open("a") as file:
            file.write("\n")
        assert pack_key(own, assets) != before[0]
        assert pack_key(other, assets) == before[1]


def test_the_check_lists_each_broken_source_and_a_build_stops_at_one(assets, capsys):
    folder = assets / "the-monolith"
    for name, old, new in (("art/icons/heart.svg", "--seat", "--sat"), ("sounds.toml", '"wood"', '"wod"')):
        (folder / name).write_text((folder / name).read_text().replace(old, new, 1))
    (folder / "art/terrain/temple-1.svg").unlink()
    assert asset_pack.main(["--check", "--assets", str(assets)]) == 2
    heart, temple, sound = capsys.readouterr().err.splitlines()
    assert "heart.svg: line 2: unknown colour variable 'sat'" in heart
    assert "temple-1.svg: is missing" in temple
    assert "sounds.toml: cursor, layers, entry 1, wave: unknown wave 'wod'" in sound
    with pytest.raises(FileError, match=r"heart\.svg"):
        MONOLITH_PACK.build(assets, lambda _: None)


def test_finding_a_pack_needs_no_builder(monolith_pack):
    script = """
import sys
from game.shell.pack.cache import ensure_pack
from game.the_monolith.art import pack, sprites
sprites.window_icon(ensure_pack(pack.MONOLITH_PACK, lambda _: sys.exit("built again")))
sys.exit("game.shell.pack.pixels" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
