"""`monolith-arena resolve`: apply a level's actions, and report where play stands."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from game.cli.arguments import BAD_INPUT, add_files
from game.core.backend import Backend
from game.core.files.level import ActionError, AnyLevel
from game.core.rules import counted_from_1
from game.core.toml.errors import FileError
from game.core.words import escaped
from game.games import read_any_level


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--legal", action="store_true", help="list the legal moves, and follow no decision")
    add_files(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            game, level = read_any_level(path)
            lines = _lines(game, level, as_json=arguments.json, legal=arguments.legal)
            print(*heading(path, arguments), *lines, sep="\n")
        except FileError as error:
            status = BAD_INPUT
            print(error, file=sys.stderr)
            if arguments.json:
                print(json.dumps(error_json(error)))
    return status


def heading(path: Path, arguments: argparse.Namespace) -> list[str]:
    return [f"== {escaped(path)} =="] if len(arguments.files) > 1 and not arguments.json else []


def error_json(error: FileError) -> dict[str, Any]:
    return {"error": error.message, "action": error.number} if isinstance(error, ActionError) else {"error": str(error)}


def _lines(game: Backend[Any], level: AnyLevel, *, as_json: bool, legal: bool) -> list[str]:
    if not as_json:
        return list(game.text_report(level, legal))
    return [json.dumps(_legal_moves(level) if legal else game.json_report(level))]


def _legal_moves(level: AnyLevel) -> dict[str, Any]:
    rules = level.rules
    state = level.replay().state
    moves = [rules.write_move(move) for move in rules.legal_moves(state)]
    return {"seat": counted_from_1(rules.actor(state)), "legal": moves}
