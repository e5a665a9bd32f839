"""Deals a new game on the game's own map."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.core.toml.table import open_values
from game.the_monolith.files.cards import built_in_cards
from game.the_monolith.files.positions import read_opening
from game.the_monolith.rules.decks import shuffled
from game.the_monolith.rules.play import begin
from game.the_monolith.rules.state import DAYS, Phase, State

_SEED_BITS = 63
"""The most that a TOML file may hold."""


def new_game(shamans: Sequence[str | None], seed: int, *, days: int = DAYS, draft: bool = False) -> State:
    """Deal a game with a shaman's id for each seat. None gets a free one by lot. A draft offers as many, by lot."""
    rng = random.Random(seed)
    named = () if draft else shamans
    free = list(shuffled((name for name in built_in_cards().shamans if name not in named), rng))
    values: dict[str, Any] = {
        "phase": Phase.SET_UP.value,
        "days": days,
        "seed": rng.getrandbits(_SEED_BITS),
        "first": rng.randint(1, len(shamans)),
        "turn": rng.randint(1, len(shamans)),
    }
    if draft:
        values |= {"draft": free[: len(shamans)], "seats": [{} for _seat in shamans]}
    else:
        values["seats"] = [{"shaman": name or free.pop()} for name in shamans]
    with open_values(values, Path("new game")) as table:
        return begin(read_opening(table))[0]
