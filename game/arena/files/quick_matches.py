"""The prepared positions that the kiosk's quick matches start from."""

from functools import cache

from game.arena.files.levels import ArenaLevel, read_level
from game.arena.rules.state import State
from game.arena.rules.turns import shuffled
from game.core.paths import LEVELS

_TABLES = {1: "solo", 2: "duel", 3: "teams", 4: "teams"}
"""A bot's turn is short, so the fewer people there are, the more rounds fit."""


@cache
def starts_for(people: int) -> tuple[ArenaLevel, ...]:
    """People take the first seats, and bots the rest."""
    return tuple(map(read_level, sorted(LEVELS.glob(f"kiosk/{_TABLES[people]}-*.toml"))))


def shuffled_start(level: ArenaLevel, seed: int) -> State:
    state = level.start.copy()
    state.stacks = [shuffled(stack, f"{seed} {seat}") for seat, stack in enumerate(state.stacks)]
    return state
