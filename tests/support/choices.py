"""Positions whose Battle is full of choices."""

import random
from dataclasses import replace

from game.arena.files.factions import built_in_factions
from game.arena.rules.auras import auras_of
from game.arena.rules.hexes import CELLS, NEIGHBOURS
from game.arena.rules.state import Monolith
from tests.support.games import position


def three_assassins(health=3):
    """Each of the three could strike the first seat's Banner, among eleven other victims."""
    kinds = ["golem"] * 2 + ["axeman"] * 3 + ["crossbowman"] * 3 + ["veteran"] * 2 + ["pupil"]
    cells = ["a2", "a3", "b1", "b2", "b3", "b4", "c1", "c2", "c3", "c4", "c5"]
    ours = ", ".join(f"{cell} 1 {kind}" for cell, kind in zip(cells, kinds, strict=True))
    theirs = "d4 2 assassin, e1 2 assassin, e2 2 assassin, e3 2 banner"
    return position(["guardians battle", "harbingers"], f"a1 1 banner, {ours}, {theirs}", health=[health, 20])


def full_of_choices(seed, crowd=None):
    """A board with tiles of all factions on both sides, and far more Assassins and Regeneration than a stack has."""
    rng = random.Random(seed)
    factions = built_in_factions()
    kinds = [kind for faction in factions.values() for kind in faction.kinds.values() if not kind.is_banner]
    placed = [kind for kind in kinds if not kind.is_order]
    weights = [{"assassin": 7, "rune-regeneration": 2}.get(kind.id, 1) for kind in placed]
    state = position(["abyss", "abyss"], health=[rng.randint(1, 8), rng.randint(1, 8)], use_monoliths=True)
    cells = rng.sample(CELLS, crowd or rng.randint(9, 17))
    state.board = [None] * len(CELLS)
    for seat in (0, 1):
        state.board[cells[seat]] = state.new_tile(seat, rng.choice(list(factions.values())).banner)
    for cell, kind in zip(cells[2:], rng.choices(placed, weights, k=len(cells) - 2), strict=True):
        tile = state.new_tile(rng.randrange(2), kind, rng.randrange(6))
        marks = {name: rng.random() < 0.08 for name in ("net", "entrenched")}
        state.board[cell] = replace(
            tile, wounds=rng.randint(0, kind.toughness), poison=int(rng.random() < 0.1), **marks
        )
    state.monoliths[0] = Monolith(tuple(state.new_tile(0, kind) for kind in rng.choices(placed, weights, k=2)))
    state.monoliths[1] = Monolith(segments=tuple(rng.sample([c for c in NEIGHBOURS[cells[1]] if c != cells[0]], 2)))
    state.hands[0] = (factions["abyss"].kinds["battle"], *rng.sample([kind for kind in kinds if kind.is_order], 1))
    state.auras = auras_of(state.board)
    return state
