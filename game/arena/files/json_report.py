"""The outcomes that `resolve --json` prints for a level of Monolith Arena."""

import json
from typing import Any

from game.arena.files.levels import ArenaLevel
from game.arena.files.saves import write_monoliths, write_tiles
from game.arena.rules.moves import Move
from game.arena.rules.outcomes import TooManyWaysError, outcomes
from game.arena.rules.state import State
from game.core.rules import counted_from_1
from game.core.toml.errors import FileError

MOST_DECISIONS = 10_000


def json_report(level: ArenaLevel) -> dict[str, Any]:
    """Give every position that the level's open decisions can lead to."""
    return {"outcomes": [_outcome(after) for after, _line in distinct_outcomes(level, level.replay().state)]}


def distinct_outcomes(level: ArenaLevel, state: State) -> list[tuple[State, tuple[Move, ...]]]:
    """States can differ in what a report does not show, such as which of two like tiles survived."""
    distinct: dict[str, tuple[State, tuple[Move, ...]]] = {}
    try:
        for after, line in outcomes(state, MOST_DECISIONS):
            distinct.setdefault(json.dumps(_outcome(after)), (after, line))
    except TooManyWaysError:
        cause = f"its open decisions can go too many ways: resolve follows {MOST_DECISIONS:,} decisions at most"
        raise FileError(level.path, f"{cause}; make some in `actions` (--legal lists them)") from None
    return list(distinct.values())


def _outcome(state: State) -> dict[str, Any]:
    return {
        "health": state.health,
        "turn": counted_from_1(state.actor),
        "result": None if state.actor is not None else counted_from_1(state.leader) or "draw",
        "tiles": write_tiles(state),
        "hands": [[kind.id for kind in hand] for hand in state.hands],
        "monoliths": write_monoliths(state),
    }
