"""The `monolith-arena` command. Each subcommand has a file, and pygame is imported only where it is needed."""

import argparse
import errno
import os
import sys
from collections.abc import Mapping, Sequence

from game.cli import play
from game.cli.arguments import BAD_INPUT, INTERRUPTED
from game.core.system.crashes import CRASHED, write_log
from game.core.system.streams import guard_streams
from game.core.toml.errors import FileError

_COMMANDS = {
    "play": "go straight into a level",
    "resolve": "apply each level's actions and report where play stands",
    "check": "list the errors in levels, factions and settings",
    "hint": "tell what a bot would do in each level",
    "review": "judge each turn of a game, and name better ones",
    "report": "write a page about the kiosk's days",
    "simulate": "let bots play many games",
    "bench": "time the engine and the frames",
    "desktop-entry": "put the game into a Linux desktop's menu",
}


def main(argv: Sequence[str] | None = None) -> int:
    guard_streams()
    parser = argparse.ArgumentParser(prog="monolith-arena", description="With no command, opens the game.")
    play.add_window_options(parser)
    play.add_start_options(parser)
    parser.set_defaults(run=play.run, file=None, windowed=False, size=None, lang=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    parsers = {name: commands.add_parser(name, help=about) for name, about in _COMMANDS.items()}
    if not parsers.keys().isdisjoint(sys.argv[1:] if argv is None else argv):
        _describe_commands(parsers)
    arguments = parser.parse_args(argv)
    if arguments.first_game and arguments.run is not play.run and not hasattr(arguments, "game"):
        parser.error("--game is only for the window, hint, simulate and bench; a level names its own game")
    if arguments.kiosk and arguments.run is not play.run:
        parser.error("--kiosk goes with no command")
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except FileError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):
            # The reader has seen enough. Without this, Python complains once more as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        log = write_log(error)
        print(f"monolith-arena: crashed. {f'The log is in {log}' if log else repr(error)}", file=sys.stderr)
        return CRASHED
    return status


def _describe_commands(parsers: Mapping[str, argparse.ArgumentParser]) -> None:
    # Late, since they import both games, and the title needs only one.
    from game.cli import bench, check, desktop_entry, hint, report, resolve, review, simulate

    for command in (play, resolve, check, hint, review, report, simulate, bench, desktop_entry):
        command.describe(parsers[command.__name__.rpartition(".")[2].replace("_", "-")])


def _is_closed_pipe(error: Exception) -> bool:
    # Windows calls a write to a closed pipe an invalid argument.
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)
