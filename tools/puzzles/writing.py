"""A puzzle as a level file, laid out as one would write it."""

import json
from typing import Any

from game.arena.files.saves import write_monoliths, write_tiles
from game.arena.rules.notation import write_move
from game.core.toml.table import FORMAT

from .lines import Puzzle


def puzzle_text(puzzle: Puzzle, title: str, clue: str) -> str:
    start = puzzle.start
    hands = [[kind.id for kind in hand] for hand in start.hands]
    head = {"format": FORMAT, "title": title, "clue": clue, "health": start.health}
    lists: dict[str, list[Any]] = {
        "solution": [write_move(move) for move in puzzle.solution],
        "seats": [{"faction": f.id, "hand": hand} for f, hand in zip(start.options.factions, hands, strict=True)],
        "tiles": write_tiles(start),
        "monoliths": write_monoliths(start),
    }
    text = "".join(f"{key} = {_inline(value)}\n" for key, value in head.items())
    for key, items in lists.items():
        if items:
            text += f"{key} = [\n" + "".join(f"  {_inline(item)},\n" for item in items) + "]\n"
    return text


def _inline(value: Any) -> str:
    """tomli-w would give every tile a table of five lines."""
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {_inline(item)}" for key, item in value.items() if item)
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False)
