"""`monolith-arena desktop-entry`."""

import sys

import pytest

from game.cli import main
from game.cli.desktop_entry import entry_text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has desktop entries")
def test_it_writes_the_entry_with_its_icon_and_removes_both(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main(["desktop-entry"]) == 0
    assert sys.executable in (tmp_path / "applications/monolith-arena.desktop").read_text("utf-8")
    assert len(list(tmp_path.rglob("monolith-arena.*"))) == 2
    assert main(["desktop-entry", "--remove"]) == 0 and not list(tmp_path.rglob("monolith-arena.*"))


def test_an_odd_path_is_quoted():
    assert r'Exec="/my games/100%% \\$x" -m' in entry_text(["/my games/100% $x", "-m"])
