"""Finds the options by which given moves are entered. A lesson points at them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.the_monolith.play.prompts.prompt import Option, Prompt
from game.the_monolith.rules.moves import Move


class Way(NamedTuple):
    """The next option to choose, with its count."""

    option: Option
    number: int
    moves: int
    """How many of the wanted moves it leads to."""


def way_to(prompt: Prompt, wanted: Sequence[Move]) -> Way | None:
    """Find the option that leads to the most of the wanted moves, and to no other."""
    ways = []
    for option in (*prompt.options, *prompt.extras, *filter(None, [prompt.finish])):
        if option.then and (way := way_to(option.then(), wanted)):
            ways.append(Way(option, prompt.count, way.moves))
        for count in sorted(prompt.counts, key=lambda count: count != prompt.count) if option.moves else ():
            moves = list(option.moves(count)) if option.moves else []
            if moves == list(wanted[: len(moves)]):
                ways.append(Way(option, count, len(moves)))
    return max(ways, key=lambda way: way.moves, default=None)
