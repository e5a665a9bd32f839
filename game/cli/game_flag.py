"""`--game` for the commands that open no window."""

import argparse
from pathlib import Path

from game.cli.arguments import one_of
from game.cli.game_names import GAME_NAMES, MONOLITH_NAME, require_game
from game.core.files.level import AnyLevel
from game.core.game_name import GameName
from game.games import read_any_level
from game.the_monolith.files.levels import BOTS


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=one_of("game", GAME_NAMES), metavar="NAME", help="arena or the-monolith")


def _named_game(arguments: argparse.Namespace) -> GameName | None:
    return GAME_NAMES.get(arguments.game or arguments.first_game)


def is_the_monolith(arguments: argparse.Namespace) -> bool:
    return _named_game(arguments) is MONOLITH_NAME


def read_level_of_game(path: Path, arguments: argparse.Namespace) -> AnyLevel:
    """Read a level of any game, or of the one that `--game` names."""
    game, level = read_any_level(path)
    require_game(path, game, _named_game(arguments))
    return level


def no_such_bot(bot: str) -> str:
    return f"The Monolith has no bot '{bot}'; its bots are {', '.join(BOTS)}"
