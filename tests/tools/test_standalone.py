"""What the standalone build does around PyInstaller, which is too slow to run here."""

from pathlib import Path

import fontpkg
import pygame

from tools import standalone


def test_it_will_not_build_over_other_files(tmp_path, capsys):
    save = tmp_path / "monolith-arena/settings.toml"
    save.parent.mkdir()
    save.touch()
    assert standalone.main(["--out", str(tmp_path)]) == 2
    assert "holds other files" in capsys.readouterr().err
    assert save.exists()


def test_it_gathers_the_licences_of_what_is_bundled_and_no_others(tmp_path):
    standalone.write_licences({fontpkg.path("Cinzel").resolve(), Path(pygame.__file__).resolve()}, tmp_path)
    assert {path.name for path in tmp_path.iterdir()} - {"python"} == {"fontpkg-cinzel", "pygame-ce"}
    assert b"SIL Open Font License" in (tmp_path / "fontpkg-cinzel/LICENSE").read_bytes()
    assert b"LESSER GENERAL PUBLIC" in next(tmp_path.rglob("LGPL.txt")).read_bytes()


def test_it_finds_pythons_licence_under_condas_name_too(tmp_path, monkeypatch):
    (tmp_path / "LICENSE_PYTHON.txt").write_text("The terms")
    monkeypatch.setattr(standalone.sys, "base_prefix", str(tmp_path))
    standalone.write_licences(set(), tmp_path / "licences")
    assert (tmp_path / "licences/python/LICENSE_PYTHON.txt").read_text() == "The terms"


def test_each_of_pygames_libraries_has_its_licence():
    home = Path(pygame.__file__).parent
    libraries = {*home.glob("*.dll"), *home.parent.glob("pygame_ce.libs/*")}
    assert standalone.without_licence(libraries) == []
    assert standalone.without_licence({home / "SDL2_ttf.dll", home / "libavif-16.dll"}) == ["avif"]
