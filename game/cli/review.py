"""`monolith-arena review`: judge each turn of a game of Arena."""

import argparse
import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from game.arena.bots.review.comparison import outcome_of, read_moves
from game.arena.bots.review.played import Judgement, PlayedTurn
from game.arena.bots.review.review import reviewed
from game.arena.files.levels import ArenaLevel
from game.arena.play.text.review_text import percent, why_worse
from game.cli.arguments import add_files
from game.cli.each_file import add_json, print_for_each_file
from game.core.toml.errors import FileError
from game.core.words import escaped
from game.games import read_any_level

_DIGITS = 3


def describe(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    add_files(parser)
    parser.set_defaults(run=partial(print_for_each_file, _lines))


def _lines(path: Path, arguments: argparse.Namespace) -> list[str]:
    judged = _review(path)
    if arguments.json:
        return [json.dumps({"turns": [_as_json(*one) for one in judged]})]
    return [*map(escaped, _as_text(judged))] or ["No turn has been played."]


def _review(path: Path) -> list[tuple[PlayedTurn, Judgement]]:
    game, level = read_any_level(path)
    if not isinstance(level, ArenaLevel):
        raise FileError(path, f"is a level of {game.title}, and only Monolith Arena has a review")
    return reviewed(level.start, level.replay().moves)


def _as_json(turn: PlayedTurn, judgement: Judgement) -> dict[str, Any]:
    return {
        "action": turn.move_index + 1,
        "seat": turn.seat + 1,
        "chance": round(judgement.chance, _DIGITS),
        "loss": round(judgement.loss, _DIGITS),
        "better": list(judgement.better),
    }


def _as_text(judged: Sequence[tuple[PlayedTurn, Judgement]]) -> Iterator[str]:
    turns = [turn for turn, _ in judged]
    for turn, judgement in judged:
        head = f"Action {turn.move_index + 1}, seat {turn.seat + 1}: {percent(judgement.chance)} to win"
        if not judgement.better:
            yield head
            continue
        played, better = (outcome_of(turn, moves, turns) for moves in (turn.moves, read_moves(turn, judgement.better)))
        yield f"{head}, and {percent(judgement.after)} after the turn"
        yield f"  {why_worse(played, better, judgement)}"
        yield f"  Better: {', '.join(judgement.better)}"
