"""`monolith-arena report`: the kiosk's days, as a web page or as CSV."""

import argparse
import io
import os
import sys
from pathlib import Path

from game.cli.arguments import BAD_INPUT
from game.core.kiosk.config import kiosk_path, read_kiosk
from game.core.kiosk.figures import Recorded, recorded
from game.core.kiosk.logo import read_logo
from game.core.kiosk.report import page, write_csv
from game.core.languages import LANGUAGES, SYSTEM
from game.core.paths import data_folder
from game.core.toml.errors import FileError
from game.core.words import escaped


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help="print a row for each day, hour and mode")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write there, and not to kiosk/report.html")
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default=argparse.SUPPRESS, help="the page's language"
    )
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    found = recorded()
    for error in found.errors:
        print(error, file=sys.stderr)
    if arguments.csv and arguments.out is None:
        write_csv(found.tallies, sys.stdout)
    elif arguments.csv:
        write_csv(found.tallies, table := io.StringIO())
        _write(arguments.out, table.getvalue())
    else:
        _write(arguments.out or data_folder() / "kiosk/report.html", _page(found, arguments.lang))
    return BAD_INPUT if found.errors else 0


def _page(found: Recorded, language: str | None) -> str:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.shell.catalogues import set_language, system_language  # Late, since it imports pygame.

    config = read_kiosk()
    logo = None
    try:
        logo = read_logo(config, kiosk_path())
    except FileError as error:
        print(error, file=sys.stderr)
    language = language or (system_language() if config.language == SYSTEM else config.language)
    set_language(language)
    return page(found, config, logo, language)


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from None
    print(escaped(path.absolute()))
