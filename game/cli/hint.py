"""`monolith-arena hint`: what a bot would do in each level."""

import argparse
import json
import sys

from game.arena.bots.selfplay import turn_of
from game.arena.files.levels import read_level
from game.arena.rules.notation import write_move
from game.cli.arguments import BAD_INPUT, add_files, one_of
from game.cli.resolve import error_json, heading
from game.core.difficulty import BOT_NAMES
from game.core.toml.errors import FileError


def describe(parser: argparse.ArgumentParser) -> None:
    about = f"one of {', '.join(BOT_NAMES)}; master unless given"
    parser.add_argument("--bot", type=one_of("bot", BOT_NAMES), default="master", metavar="NAME", help=about)
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    add_files(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            state = read_level(path).replay().state
        except FileError as error:
            status = BAD_INPUT
            print(error, file=sys.stderr)
            if arguments.json:
                print(json.dumps(error_json(error)))
            continue
        moves = [write_move(move) for move in turn_of(state, arguments.bot, str(arguments.seed))]
        if arguments.json:
            print(json.dumps({"moves": moves}), flush=True)
        else:
            print(*heading(path, arguments), *(moves or ["The game is over."]), sep="\n", flush=True)
    return status
