"""`monolith-arena resolve`: apply a level's actions, and report where play stands."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.arena.files import story
from game.arena.files.levels import ActionError, Level, read_level
from game.arena.files.notation import write_move
from game.arena.files.positions import write_monoliths, write_tiles
from game.arena.files.reading import FileError
from game.arena.rules.actions import apply
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move
from game.arena.rules.outcomes import outcomes
from game.arena.rules.state import State


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--legal", action="store_true", help="list the legal moves, and follow no decision")
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a title may hold letters that the terminal lacks
    status = 0
    for path in arguments.files:
        try:
            level = read_level(path)
            if arguments.json:
                print(json.dumps(_report(level.replay().state, legal=arguments.legal)))
            else:
                heading = [f"== {path} =="] if len(arguments.files) > 1 else []
                print(*heading, *_story(level, legal=arguments.legal), sep="\n")
        except FileError as error:
            status = 2
            print(error, file=sys.stderr)
            if arguments.json:
                print(json.dumps(fault(error)))
    return status


def fault(error: FileError) -> dict[str, Any]:
    return {"error": error.problem, "action": error.number} if isinstance(error, ActionError) else {"error": str(error)}


def _report(state: State, *, legal: bool) -> dict[str, Any]:
    if legal:
        return {"seat": _counted(state.actor), "legal": [write_move(move) for move in legal_moves(state)]}
    return {"outcomes": [_outcome(after) for after, _ in _distinct_outcomes(state)]}


def _distinct_outcomes(state: State) -> list[tuple[State, tuple[Move, ...]]]:
    """States can differ in what a report does not show, such as which of two like tiles survived."""
    distinct: dict[str, tuple[State, tuple[Move, ...]]] = {}
    for after, line in outcomes(state):
        distinct.setdefault(json.dumps(_outcome(after)), (after, line))
    return list(distinct.values())


def _outcome(state: State) -> dict[str, Any]:
    return {
        "health": state.health,
        "turn": _counted(state.actor),
        "result": None if state.actor is not None else _counted(state.leader) or "draw",
        "tiles": write_tiles(state),
        "hands": [[kind.id for kind in hand] for hand in state.hands],
        "monoliths": write_monoliths(state),
    }


def _counted(index: int | None) -> int | None:
    return None if index is None else index + 1


def _story(level: Level, *, legal: bool) -> Iterator[str]:
    state, _, events = level.replay()
    if level.title:
        yield level.title
    yield from story.tell(level.start, events)
    if legal:
        yield from ("", *story.describe(state), *(f"  {write_move(move)}" for move in legal_moves(state)))
        return
    ends = _distinct_outcomes(state)
    for number, (after, line) in enumerate(ends, 1):
        if len(ends) > 1:
            yield f"\nOutcome {number} of {len(ends)}"
        deciding = state.copy()
        yield from story.tell(state, [event for move in line for event in apply(deciding, move)])
        yield from ("", *story.describe(after))
