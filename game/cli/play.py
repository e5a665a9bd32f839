"""`monolith-arena` and `monolith-arena play FILE`: open the game."""

import argparse
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from game.cli.arguments import BAD_INPUT, add_language, one_of
from game.cli.game_names import ARENA_NAME, GAME_NAMES, require_game
from game.core.files.level import AnyLevel
from game.core.kiosk.config import read_kiosk
from game.core.kiosk.figures import log_path
from game.core.system.supervisor import supervise
from game.core.toml.errors import FileError

NO_DISPLAY = 1
SMALLEST = (640, 360)
LARGEST = (7680, 4320)


class _Window(NamedTuple):
    """What the flags say of the window."""

    size: tuple[int, int] | None
    full_screen: bool
    language: str | None


def add_window_options(parser: argparse.ArgumentParser) -> None:
    # No defaults here, or a subcommand's would overwrite an option that was given before it.
    parser.add_argument("--windowed", action="store_true", default=argparse.SUPPRESS, help="do not go full screen")
    parser.add_argument("--size", type=_size, metavar="WxH", default=argparse.SUPPRESS, help="a window of this size")
    add_language(parser)


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_window_options(parser)


def add_start_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        dest="first_game",
        type=one_of("game", GAME_NAMES),
        metavar="NAME",
        help="arena or the-monolith; the game whose title opens",
    )
    parser.add_argument("--kiosk", action="store_true", help="run unattended, as kiosk.toml says")


def run(arguments: argparse.Namespace) -> int:
    window = _Window(arguments.size, not (arguments.windowed or arguments.size), arguments.lang)
    game = GAME_NAMES[arguments.first_game or "arena"]
    if arguments.kiosk:
        if arguments.file is not None:
            return _refuse("--kiosk does not go with play")
        if game is not ARENA_NAME:
            return _refuse(f'a kiosk runs on Arena; add "{game.id}" to `modes` in kiosk.toml to offer it there')
        read_kiosk()  # a mistake is reported before a window opens
        return supervise(partial(_open_kiosk, window), log_path(), (NO_DISPLAY, BAD_INPUT))
    if arguments.file is None:
        return _open(game.id, None, window)
    from game.games import read_any_level  # Late, since it imports both games' rules.

    its_game, level = read_any_level(arguments.file)
    require_game(arguments.file, its_game, GAME_NAMES.get(arguments.first_game))
    level.replay()  # a bad move is reported before a window opens
    return _open(its_game.id, level, window)


def _refuse(cause: str) -> int:
    print(f"monolith-arena: {cause}", file=sys.stderr)
    return BAD_INPUT


def _open_kiosk(window: _Window, heartbeat: Callable[[], None]) -> int:
    try:
        return _open(ARENA_NAME.id, None, window, kiosk=read_kiosk(), heartbeat=heartbeat)
    except FileError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT


def _open(game_id: str, level: AnyLevel | None, window: _Window, **more: Any) -> int:
    from game.cli.frontends import frontend_of
    from game.screens.launch import launch
    from game.shell.window import NoDisplayError

    try:
        launch(
            frontend_of(game_id), level, window.size, full_screen=window.full_screen, language=window.language, **more
        )
    except NoDisplayError as error:
        print(f"monolith-arena: cannot open a window: {error}", file=sys.stderr)
        return NO_DISPLAY
    return 0


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,6})\s*[xX\N{MULTIPLICATION SIGN}]\s*(\d{1,6})\s*", text)
    if found is None:
        raise argparse.ArgumentTypeError(f"{text!r} is no size; write it like 1280x720")
    size = int(found[1]), int(found[2])
    if not all(low <= side <= high for low, side, high in zip(SMALLEST, size, LARGEST, strict=True)):
        raise argparse.ArgumentTypeError("{!r} is not between {}x{} and {}x{}".format(text, *SMALLEST, *LARGEST))
    return size
