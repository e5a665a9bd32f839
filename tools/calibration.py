"""Compares the review's chances with what happened, in games that its numbers were not fitted to.

It prints each tenth of the chances with its share of wins, and the factor that would fit `CONFIDENCE` to these games.
"""

import argparse
import random
import sys
from functools import partial

import numpy as np

from game.arena.bots.brawl_selfplay import brawler, play_bout
from game.arena.bots.review.brawl_judge import judge_brawl
from game.arena.bots.review.played import turns_in
from game.arena.bots.review.review import judge_closely, round_of
from game.arena.bots.selfplay import planner, play_out
from game.arena.files.arenas import arenas, new_bout
from game.arena.files.factions import built_in_factions
from game.arena.rules.state import Mode, Options
from game.arena.rules.tiles import team_of
from game.arena.rules.turns import new_game
from game.core.system.parallel import in_parallel

MOST_POINTS_OFF = 7


def predictions(arguments: argparse.Namespace, number: int) -> list[tuple[float, float]]:
    """Play a duel, and give the chance and the seat's points for some of its turns, chosen by lot."""
    rng = random.Random(f"calibration {arguments.seed} {number}")
    factions = tuple(rng.sample(list(built_in_factions().values()), 2))
    bots = rng.choices(arguments.bots.split(","), k=2)
    if arguments.brawl:
        start = new_bout(rng.choice(list(arenas().values())), factions, rng.getrandbits(32))
        game = play_bout(start, [brawler(bot) for bot in bots], str(rng.random()))
    else:
        start = new_game(Options(Mode.DUEL, factions, monoliths=True), rng.getrandbits(32))
        game = play_out(start, [planner(bot) for bot in bots], str(rng.random()))
    turns = turns_in(start, game.moves)
    return [
        (
            (judge_brawl(turn, round_of(turn, turns)) if arguments.brawl else judge_closely(turn)).chance,
            0.5 if game.end.leader is None else float(game.end.leader == team_of(turn.seat)),
        )
        for turn in rng.sample(turns, min(arguments.turns, len(turns)))
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--turns", type=int, default=6, help="judged in each game")
    parser.add_argument("--bots", default="normal,hard", help="each seat draws one of these")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--brawl", action="store_true")
    arguments = parser.parse_args()
    games = in_parallel(partial(predictions, arguments), arguments.games, None)
    chances, points = np.array([one for game in games for one in game]).T
    worst = 0.0
    for tenth in range(10):
        if (inside := np.minimum(9, (10 * chances).astype(int)) == tenth).any():
            said, happened = 100 * chances[inside].mean(), 100 * points[inside].mean()
            worst = max(worst, abs(said - happened))
            print(
                f"{10 * tenth:3} to {10 * tenth + 10:3}%: {inside.sum():4} turns, said {said:4.1f}, won {happened:4.1f}"
            )
    is_open = (chances > 0.01) & (chances < 0.99)
    logits, factors = np.log(chances[is_open] / (1 - chances[is_open])), np.arange(0.3, 3, 0.01)[:, None]
    losses = (np.logaddexp(0, factors * logits) - factors * logits * points[is_open]).sum(axis=1)
    print(f"at most {worst:.1f} points off; the best factor is {factors[losses.argmin(), 0]:.2f}")
    return int(worst > MOST_POINTS_OFF)


if __name__ == "__main__":
    sys.exit(main())
