"""`monolith-arena desktop-entry`: put the game into a Linux desktop's menu, or take it out."""

import argparse
import re
import sys
from collections.abc import Sequence

import platformdirs

from game.cli.arguments import BAD_INPUT, writing
from game.core.paths import APP_NAME, ASSETS
from game.core.words import escaped

ICON = ASSETS / "icon.svg"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--remove", action="store_true", help="take it out of the menu")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if sys.platform != "linux":
        print("monolith-arena: desktop-entry is only for Linux", file=sys.stderr)
        return BAD_INPUT
    shared = platformdirs.user_data_path()
    entry = shared / f"applications/{APP_NAME}.desktop"
    # -P keeps the folder in which the desktop starts it off the import path.
    command = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "game"]
    files = {
        shared / f"icons/hicolor/scalable/apps/{APP_NAME}.svg": ICON.read_text("utf-8"),
        entry: entry_text(command),
    }
    for path, text in files.items():
        with writing(path):
            if arguments.remove:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, "utf-8")
    print(f"{'Removed' if arguments.remove else 'Wrote'} {escaped(entry)}")
    return 0


def entry_text(command: Sequence[str]) -> str:
    return f"""[Desktop Entry]
Type=Application
Name=Monolith Arena
Comment=Hex-tile battles for one to four players
Comment[de]=Kämpfe mit Hexplättchen für eine bis vier Personen
Comment[fr]=Batailles de tuiles hexagonales, de un à quatre joueurs
Exec={" ".join(map(_quoted, command))}
Icon={APP_NAME}
Terminal=false
Categories=Game;BoardGame;
StartupWMClass={APP_NAME}
"""


def _quoted(argument: str) -> str:
    """Quote by the Desktop Entry Specification: once for the command line, and once for the file."""
    if not re.fullmatch(r"[\w/.-]+", argument):
        argument = '"' + re.sub(r'(["`$\\])', r"\\\1", argument) + '"'
    return argument.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
