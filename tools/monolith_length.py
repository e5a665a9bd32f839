"""Estimates how long people take for The Monolith. Bots play, and each move is given a person's time."""

import argparse
import statistics
from collections import Counter
from functools import partial

from game.core.system.parallel import in_parallel
from game.the_monolith.bots.selfplay import moves_of_bots, planner
from game.the_monolith.bots.tournament import deal
from game.the_monolith.rules.moves import ACTIONS, ORDERS, Move, Verb
from game.the_monolith.rules.play import apply_legal
from game.the_monolith.rules.state import DAYS, State
from game.the_monolith.rules.window import OpenWindow

SECONDS = {"orders": 15, "actions": 8, "further moves": 2, "other choices": 10, "Days": 50}
"""An order's or an action's time includes the thinking. A Day's is for the tower and the count of the Rest Phase."""


def _kind(state: State, move: Move) -> str:
    if move.verb in ORDERS | ACTIONS:
        return "orders" if move.verb in ORDERS else "actions"
    is_further = isinstance(state.decision, OpenWindow) or move.verb in (Verb.FATE, Verb.KILL)
    return "further moves" if is_further else "other choices"


def counts(seats: int, days: int, seed: int, number: int) -> Counter[str]:
    state, bots_seed = deal(seats, seed, number, days=days)
    counted = Counter(Days=days)
    for move in moves_of_bots(state, [planner("normal")] * seats, bots_seed):
        counted[_kind(state, move)] += 1
        apply_legal(state, move)
    return counted


def minutes_for(counted: Counter[str]) -> float:
    return sum(SECONDS[kind] * count for kind, count in counted.items()) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60, help="for each length and number of seats; at least 2")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    for seats in (3, 4):
        for days in range(1, DAYS + 1):
            games = list(in_parallel(partial(counts, seats, days, arguments.seed), arguments.games, arguments.jobs))
            lengths = [minutes_for(game) for game in games]
            low, *_, high = statistics.quantiles(lengths, n=10)
            means = ", ".join(f"{statistics.fmean(game[kind] for game in games):.0f} {kind}" for kind in SECONDS)
            spread = f"median {statistics.median(lengths):.0f} minutes, eight in ten {low:.0f} to {high:.0f}"
            print(f"{seats} seats: {means}; {spread}", flush=True)


if __name__ == "__main__":
    main()
