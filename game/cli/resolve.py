"""`monolith-arena resolve`: apply a level's actions, and report where play stands."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.arena.files import story
from game.arena.files.faults import escaped
from game.arena.files.levels import ActionError, Level, read_level
from game.arena.files.notation import write_move
from game.arena.files.positions import write_monoliths, write_tiles
from game.arena.files.reading import FileError
from game.arena.rules.actions import apply
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move
from game.arena.rules.outcomes import TooManyWaysError, outcomes
from game.arena.rules.state import State
from game.cli.arguments import BAD_INPUT, add_files

MOST_DECISIONS = 10_000


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    parser.add_argument("--legal", action="store_true", help="list the legal moves, and follow no decision")
    add_files(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for path in arguments.files:
        try:
            lines = _lines(read_level(path), as_json=arguments.json, legal=arguments.legal)
            print(*heading(path, arguments), *lines, sep="\n")
        except FileError as error:
            status = BAD_INPUT
            print(error, file=sys.stderr)
            if arguments.json:
                print(json.dumps(fault(error)))
    return status


def _lines(level: Level, *, as_json: bool, legal: bool) -> list[str]:
    try:
        return [json.dumps(_report(level.replay().state, legal=legal))] if as_json else list(_story(level, legal=legal))
    except TooManyWaysError:
        problem = f"its open decisions can go too many ways: resolve follows {MOST_DECISIONS:,} decisions at most"
        raise FileError(level.path, f"{problem}; make some in `actions` (--legal lists them)") from None


def heading(path: Path, arguments: argparse.Namespace) -> list[str]:
    return [f"== {escaped(path)} =="] if len(arguments.files) > 1 and not arguments.json else []


def fault(error: FileError) -> dict[str, Any]:
    return {"error": error.problem, "action": error.number} if isinstance(error, ActionError) else {"error": str(error)}


def _report(state: State, *, legal: bool) -> dict[str, Any]:
    if legal:
        return {"seat": _counted(state.actor), "legal": [write_move(move) for move in legal_moves(state)]}
    return {"outcomes": [_outcome(after) for after, _ in _distinct_outcomes(state)]}


def _distinct_outcomes(state: State) -> list[tuple[State, tuple[Move, ...]]]:
    """States can differ in what a report does not show, such as which of two like tiles survived."""
    distinct: dict[str, tuple[State, tuple[Move, ...]]] = {}
    for after, line in outcomes(state, MOST_DECISIONS):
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
