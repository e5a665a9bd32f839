"""`monolith-arena resolve`: apply a level's actions, and report where play stands."""

import argparse
import json
from functools import partial
from pathlib import Path
from typing import Any

from game.cli.arguments import add_files
from game.cli.each_file import add_json, print_for_each_file
from game.core.files.level import AnyLevel
from game.core.rules import counted_from_1
from game.games import read_any_level


def describe(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    parser.add_argument("--legal", action="store_true", help="list the legal moves, and follow no decision")
    add_files(parser)
    parser.set_defaults(run=partial(print_for_each_file, _lines))


def _lines(path: Path, arguments: argparse.Namespace) -> list[str]:
    game, level = read_any_level(path)
    if not arguments.json:
        return list(game.text_report(level, arguments.legal))
    return [json.dumps(_legal_moves(level) if arguments.legal else game.json_report(level))]


def _legal_moves(level: AnyLevel) -> dict[str, Any]:
    rules = level.rules
    state = level.replay().state
    moves = [rules.write_move(move) for move in rules.legal_moves(state)]
    return {"seat": counted_from_1(rules.actor(state)), "legal": moves}
