"""`monolith-arena hint`: what a bot would do in each level."""

import argparse
import json
from functools import partial
from pathlib import Path

from game.arena.bots import selfplay as arena_bots
from game.cli.arguments import add_files, one_of
from game.cli.each_file import add_json, print_for_each_file
from game.cli.game_flag import add_game, no_such_bot, read_level_of_game
from game.core.difficulty import BOT_NAMES
from game.core.toml.errors import FileError
from game.the_monolith.bots import selfplay as monolith_bots
from game.the_monolith.files.levels import BOTS, MonolithLevel


def describe(parser: argparse.ArgumentParser) -> None:
    about = f"one of {', '.join(BOT_NAMES)}; the game's best unless given"
    parser.add_argument("--bot", type=one_of("bot", BOT_NAMES), metavar="NAME", help=about)
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    add_json(parser)
    add_game(parser)
    add_files(parser)
    parser.set_defaults(run=partial(print_for_each_file, _lines))


def _lines(path: Path, arguments: argparse.Namespace) -> list[str]:
    moves = _hint(path, arguments)
    return [json.dumps({"moves": moves})] if arguments.json else moves or ["The game is over."]


def _hint(path: Path, arguments: argparse.Namespace) -> list[str]:
    level = read_level_of_game(path, arguments)
    state = level.replay().state
    bot = arguments.bot
    seed = str(arguments.seed)
    if not isinstance(level, MonolithLevel):
        return [*map(level.rules.write_move, arena_bots.bot_turn(state, bot or BOT_NAMES[-1], seed))]
    if bot and bot not in BOTS:
        raise FileError(path, no_such_bot(bot))
    return [*map(level.rules.write_move, monolith_bots.bot_turn(state, bot or BOTS[-1], seed))]
