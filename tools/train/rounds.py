"""The rounds of training. In each, new games are played while the networks learn from those before."""

import math
from collections.abc import Iterator
from functools import partial
from multiprocessing.pool import Pool
from typing import NamedTuple

import numpy as np

from game.arena.bots.evaluation.networks import Networks
from tools.train.fitting import Learner, fit_policy, fit_value, untrained
from tools.train.games import Games, played

FEWEST_GAMES = 40
MOST_GAMES = 250
"""In a round. The first rounds are short, since their play is soon outdated."""
REUSE = 8
"""How often a game is learnt from, on average."""
FORGOTTEN = 0.35
"""The oldest share of the games is no longer learnt from."""
FIRST_RATE = 2e-3
LAST_RATE = 2e-4
CLOSING_ROUNDS = 4
"""These only learn."""


class Progress(NamedTuple):
    """How far training has got."""

    networks: Networks
    games: list[Games]
    value_loss: float
    policy_loss: float


def round_sizes(games: int) -> list[int]:
    sizes: list[int] = []
    while (done := sum(sizes)) < games:
        sizes.append(min(games - done, MOST_GAMES, max(FEWEST_GAMES, done // 8)))
    return sizes


def train(total: int, seed: int, pool: Pool) -> Iterator[Progress]:
    """Train from random weights. The result does not depend on the number of processes."""
    rng = np.random.default_rng(seed)
    value, policy = map(Learner, untrained(rng))
    games: list[Games] = []
    sizes = round_sizes(total)
    for size in (*sizes, *[0] * CLOSING_ROUNDS):
        # No seed of `simulate` gives these games.
        seeds = [f"train {seed} {number}" for number in range(len(games), len(games) + size)]
        play = partial(played, Networks(value.smoothed, policy.smoothed))
        if not games:
            games += pool.map(play, seeds)
            continue
        recent = games[int(FORGOTTEN * len(games)) :]
        count = REUSE * (size or max(sizes))
        lesson = [recent[n] for n in rng.choice(len(recent), count, replace=count > len(recent))]
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 + math.cos(math.pi * len(games) / total)) / 2
        turns, choices = (np.concatenate(part) for part in zip(*lesson, strict=True))
        fitting_value = pool.apply_async(fit_value, (value, turns, rate, rng.spawn(1)[0]))
        fitting_policy = pool.apply_async(fit_policy, (policy, choices, rate, rng.spawn(1)[0]))
        games += pool.map(play, seeds, chunksize=4)
        value, value_loss = fitting_value.get()
        policy, policy_loss = fitting_policy.get()
        yield Progress(Networks(value.smoothed, policy.smoothed), games, value_loss, policy_loss)
