"""What the value network should have said of each turn, by TD(lambda).

What became of a turn is mostly the luck of the draw. So the network also learns what each draw is worth. That worth is
0 on average, so taking it off a result removes noise and adds no bias.
"""

import numpy as np

from game.arena.bots.evaluation.features import Records, inputs_of
from game.arena.bots.evaluation.kind_table import Floats, kind_table
from game.arena.bots.evaluation.networks import Weights, last_layer, scores

TRUST_IN_THE_FUTURE = 0.7
"""The lambda."""
_BATCH = 64


def foreseen(weights: Weights, positions: Records, luck: Floats) -> tuple[Floats, Floats]:
    """Each position's chance to win, and how far the draw that followed moved it."""
    chances, lucks = [], []
    for start in range(0, len(positions), _BATCH):
        inputs = inputs_of(positions[start : start + _BATCH], kind_table())
        summary = last_layer(weights, inputs)
        chances.append(1 / (1 + np.exp(-scores(weights, inputs, summary)[:, 0].clip(-20, 20))))
        lucks.append((summary @ weights["luck"] * luck[start : start + _BATCH]).sum(axis=1))
    return np.concatenate(chances), np.concatenate(lucks)


def targets_for(weights: Weights, turns: Records) -> Floats:
    """For the turns of whole games: the chance, the chance with a Battle, how far the draw moved it, and its scale."""
    chances, lucks = foreseen(weights, turns["position"], turns["luck"])
    fought = foreseen(weights, turns["fought"], turns["luck"])[0]
    own, enemy = turns["fought"]["health"][:, :2].T
    fought = np.where((own == 0) | (enemy == 0), (1 + np.sign(own.astype(int) - enemy)) / 2, fought)
    spreads = 4 * chances * (1 - chances)
    goals, surprises = returns(turns, chances.tolist(), (lucks * spreads).tolist())
    return np.stack([goals, fought, surprises, spreads], axis=1, dtype=np.float32)


def returns(turns: Records, chances: list[float], lucks: list[float]) -> tuple[list[float], list[float]]:
    """What became of each turn without the luck of the draws, and how far the very next turn moved its chance."""
    teams, regrets, results, is_last = (turns[name].tolist() for name in ("team", "regret", "result", "is_last"))
    goals = [0.0] * len(turns)
    surprises = [0.0] * len(turns)
    for n in reversed(range(len(turns))):
        next_chance, later = results[n], 0.0
        if not is_last[n]:
            next_chance = chances[n + 1] + regrets[n + 1]
            later = TRUST_IN_THE_FUTURE * (goals[n + 1] - chances[n + 1])
            if teams[n + 1] != teams[n]:
                next_chance, later = 1 - next_chance, -later
        surprises[n] = next_chance - chances[n]
        goals[n] = next_chance + later - lucks[n]
    return goals, surprises
