"""Runs a command on each of its files, and reports the bad ones alike."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from game.cli.arguments import BAD_INPUT
from game.core.files.level import ActionError
from game.core.toml.errors import FileError
from game.core.words import escaped


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")


def print_for_each_file(
    lines_for: Callable[[Path, argparse.Namespace], Iterable[str]], arguments: argparse.Namespace
) -> int:
    """Print each file's lines, and give the exit status. With `--json`, a bad file gets a line too."""
    status = 0
    for path in arguments.files:
        heading = [f"== {escaped(path)} =="] if len(arguments.files) > 1 and not arguments.json else []
        try:
            print(*heading, *lines_for(path, arguments), sep="\n", flush=True)
        except FileError as error:
            status = BAD_INPUT
            print(error, file=sys.stderr)
            if arguments.json:
                print(json.dumps(_error_json(error)))
    return status


def _error_json(error: FileError) -> dict[str, Any]:
    return {"error": error.message, "action": error.number} if isinstance(error, ActionError) else {"error": str(error)}
