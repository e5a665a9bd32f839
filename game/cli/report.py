"""`monolith-arena report`: the kiosk's days, as a web page or as CSV."""

import argparse
import io
import sys
from pathlib import Path

from game.cli.arguments import BAD_INPUT, add_language, writing
from game.core.kiosk.config import KioskConfig, kiosk_path, read_kiosk
from game.core.kiosk.figures import Recorded, recorded
from game.core.kiosk.logo import read_logo
from game.core.kiosk.report import page, write_csv
from game.core.languages import SYSTEM
from game.core.paths import data_folder
from game.core.toml.errors import FileError
from game.core.words import escaped


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--csv", action="store_true", help="print a row for each day, hour and mode")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write there, and not to kiosk/report.html")
    add_language(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    found = recorded()
    table = io.StringIO()
    write_csv(found.tallies, table)
    if arguments.csv and arguments.out is None:
        print(table.getvalue(), end="")
    else:
        path = arguments.out or data_folder() / "kiosk/report.html"
        text = table.getvalue() if arguments.csv else _page(found, arguments.lang)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        print(escaped(path.absolute()))
    for error in found.errors:
        print(error, file=sys.stderr)
    return BAD_INPUT if found.errors else 0


def _page(found: Recorded, language: str | None) -> str:
    """Make the page. A bad kiosk.toml or logo is added to the errors."""
    from game.shell.catalogues import set_language, system_language  # Late, since it imports pygame.

    config = KioskConfig()
    logo = None
    try:
        config = read_kiosk()
        logo = read_logo(config, kiosk_path())
    except FileError as error:
        found.errors.append(error)
    language = language or (system_language() if config.language == SYSTEM else config.language)
    set_language(language)
    return page(found, config, logo, language)
