"""Finds the starting health that evens each pairing of factions, and writes it into assets/balance.toml.

Equal bots play duels in which one side has a lead in health, drawn by lot. A logistic regression then gives each
pairing's advantage, and what a point of health is worth.
"""

import argparse
import math
import random
from functools import partial
from itertools import combinations

import numpy as np
import tomlkit

from game.arena.bots.selfplay import planner, play_out
from game.arena.files.balance import BALANCE_FILE, shared_out
from game.arena.files.factions import built_in_factions
from game.arena.rules.state import FULL_HEALTH, Mode, Options
from game.arena.rules.turns import new_game
from game.core.system.parallel import in_parallel

PAIRINGS = list(combinations(built_in_factions(), 2))
WIDEST_LEAD = 10
_RATING_A_LOGIT = 400 / math.log(10)


def duel(bot: str, seed: int, number: int) -> tuple[int, int, int, float]:
    """Give a game's number, its pairing, the second faction's lead, and the first faction's points."""
    rng = random.Random(f"even health {seed} {number}")
    pairing = number % len(PAIRINGS)
    factions = tuple(built_in_factions()[name] for name in PAIRINGS[pairing])
    start = new_game(Options(Mode.DUEL, factions, monoliths=True), rng.getrandbits(32), first=rng.randrange(2))
    lead = rng.randint(-WIDEST_LEAD, WIDEST_LEAD)
    start.health = [FULL_HEALTH + change for change in shared_out(lead)]
    winner = play_out(start, [planner(bot)] * 2, str(rng.random())).end.leader
    return number, pairing, lead, 0.5 if winner is None else 1.0 - winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--games", type=int, default=1800)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    games = sorted(in_parallel(partial(duel, arguments.bot, arguments.seed), arguments.games, None))
    _numbers, pairings, leads, points = np.array(games).T
    inputs = np.column_stack([pairings[:, None] == np.arange(len(PAIRINGS)), -leads])
    weights = np.zeros(inputs.shape[1])
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = inputs.T @ (inputs * (chances * (1 - chances))[:, None]) + 0.01 * np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (points - chances))
    *advantages, a_point = weights.tolist()
    found: dict[str, dict[str, int]] = {}
    for (first, second), advantage in zip(PAIRINGS, advantages, strict=True):
        lead = found.setdefault(first, {})[second] = round(advantage / a_point)
        print(f"{first} wins {1 / (1 + math.exp(-advantage)):.0%} against {second}, which needs {lead:+} health")
    file = tomlkit.parse(BALANCE_FILE.read_text("utf-8"))
    file.update(rating_a_point=round(a_point * _RATING_A_LOGIT), leads=found)
    BALANCE_FILE.write_text(tomlkit.dumps(file), "utf-8")


if __name__ == "__main__":
    main()
