"""Measures the balance of The Monolith with equal bots, and marks each figure that is out of its bounds."""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from itertools import groupby

from game.core.system.parallel import in_parallel
from tools.balance.bounds import Figure, figures, rate
from tools.balance.games import NARROW_PLANS, narrow_plan_wins, noted_game


def measure(seats: int, arguments: argparse.Namespace) -> Iterator[Figure]:
    play = partial(noted_game, seats, arguments.seed, not arguments.no_events)
    yield from figures(list(in_parallel(play, arguments.games, arguments.jobs)), seats)
    for name, skill in NARROW_PLANS.items() if arguments.narrow_games else ():
        wins = in_parallel(
            partial(narrow_plan_wins, seats, arguments.seed, skill), arguments.narrow_games, arguments.jobs
        )
        yield rate("wins of a bot that", name, wins, high=1 / seats - sys.float_info.epsilon)


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.balance", description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", choices=(3, 4), default=(3, 4))
    parser.add_argument("--games", type=int, default=1000, help="for each number of seats")
    parser.add_argument("--narrow-games", type=int, default=1000, help="for each bot with a narrow plan; 0 for none")
    parser.add_argument("--no-events", action="store_true", help="do not play each Day again without its event")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args(argv)
    misses = 0
    for seats in arguments.seats:
        print(f"== {seats} seats, {arguments.games} games ==")
        for group, members in groupby(measure(seats, arguments), lambda figure: figure.group):
            print(group)
            for figure in members:
                misses += not figure.holds
                print(f"  {figure.name:45}{figure.text:>16}{'' if figure.holds else '  OUT OF BOUNDS'}", flush=True)
    print(f"Out of bounds: {misses}")
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
