"""`monolith-arena` and `monolith-arena play FILE`: open the game."""

import argparse
import os
import re
import sys
from pathlib import Path

from game.arena.files.levels import read_level
from game.shell.languages import LANGUAGES

SMALLEST, LARGEST = (640, 360), (7680, 4320)


def add_window_options(parser: argparse.ArgumentParser) -> None:
    # No defaults here, or a subcommand's would overwrite an option that was given before it.
    parser.add_argument("--windowed", action="store_true", default=argparse.SUPPRESS, help="do not go full screen")
    parser.add_argument("--size", type=_size, metavar="WxH", default=argparse.SUPPRESS, help="a window of this size")
    parser.add_argument(
        "--lang", type=str.lower, choices=LANGUAGES, default=argparse.SUPPRESS, help="the language, for this run only"
    )


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_window_options(parser)


def run(arguments: argparse.Namespace) -> int:
    level = None if arguments.file is None else read_level(arguments.file)
    if level is not None:
        level.replay()  # a bad move is reported before a window opens

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.arena.screens.launch import launch
    from game.shell.window import NoDisplayError

    try:
        full_screen = not (arguments.windowed or arguments.size)
        launch(level, size=arguments.size, full_screen=full_screen, language=arguments.lang)
    except NoDisplayError as error:
        print(f"monolith-arena: cannot open a window: {error}", file=sys.stderr)
        return 1
    return 0


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,6})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,6})\s*", text)
    if found is None:
        raise argparse.ArgumentTypeError(f"{text!r} is no size; write it like 1280x720")
    size = int(found[1]), int(found[2])
    if not all(low <= side <= high for low, side, high in zip(SMALLEST, size, LARGEST, strict=True)):
        raise argparse.ArgumentTypeError("{!r} is not between {}x{} and {}x{}".format(text, *SMALLEST, *LARGEST))
    return size
