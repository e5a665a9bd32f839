# PyInstaller's recipe, which tools/standalone.py runs. It names the asset packs after `--`.
import sys
from importlib.metadata import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_entry_point

root, packs = Path(SPECPATH).parent, [Path(name) for name in sys.argv[1:]]

# fontpkg finds its families through their entry points.
font_metadata, fonts = collect_entry_point("fontpkg.family")
# OpenSkill's compiled modules load a shared one, whose name changes with each release.
compiled = [file.name.partition(".")[0] for file in files("openskill") if "__mypyc" in file.name]

analysis = Analysis(
    [root / "game/__main__.py"],
    pathex=[root],
    datas=[
        (root / "assets", "game/data/assets"),
        (root / "levels", "game/data/levels"),
        *((pack, f"game/data/packs/{pack.name}") for pack in packs),
        *font_metadata,
        *(file for font in fonts for file in collect_data_files(font)),
    ],
    hiddenimports=fonts + compiled,
    # Libraries import these only for what the game never asks of them.
    excludes=["_hashlib", "_ssl", "pkg_resources", "pytest", "readline", "setuptools", "tkinter", "yaml"],
    # The pack's key hashes the builder's source. pygame is under the LGPL, so it stays replaceable.
    module_collection_mode={"game": "pyz+py", "pygame": "py"},
)
# Every Linux has these, and older copies would keep its graphics drivers from loading.
binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++.so", "libgcc_s.so"))]
archive = PYZ(analysis.pure)
icon = str(Path(workpath).with_name("icon.png")) if sys.platform == "win32" else None
options = {"exclude_binaries": True, "upx": False, "icon": icon}
programs = [EXE(archive, analysis.scripts, name="monolith-arena", **options)]
if sys.platform == "win32":
    # A Windows program has a console or has none. The commands need one, and the game must not open one.
    programs.append(EXE(archive, analysis.scripts, name="Monolith Arena", console=False, **options))
COLLECT(*programs, binaries, analysis.datas, name="monolith-arena", upx=False)

# For the licences.
sources = [source for _, source, _ in analysis.pure + binaries + analysis.datas + analysis.scripts]
Path(workpath).parent.joinpath("sources.txt").write_text("\n".join(map(str, sources)), encoding="utf-8")
