"""Trains the master's value net for one more round of self-play: `python -m tools.train`.

What became of a turn is mostly the luck of the draw. So the network learns from the replies of many hands instead,
rated by what it has learnt so far.
"""

import argparse
import json
import multiprocessing
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.arena.bots.evaluation.value_net import LINEAR, UNIT, VALUE_NET_FILE
from game.arena.rules.tiles import team_of
from tools.practice import Game, Turn, played

Numbers: TypeAlias = NDArray[np.float32]

TRUST_IN_THE_FUTURE = 0.6
EPOCHS = 6
BATCH = 256
RATE = 7e-4
WEIGHT_DECAY = 3.0
"""How firmly a fact is held to what earlier rounds taught. Facts are many, and each is rare."""
RAREST_FACT = 30
HELD_OUT = 0.05
HIDING_RIDGE = 150
"""In games. What a kind seems to add in this many counts half."""


class Network:
    def __init__(self, turns: Sequence[Turn], before: dict[str, Any]) -> None:
        met = Counter(fact for turn in turns for fact in turn.net_position.facts)
        amounts = turns[0].net_position.amounts
        facts = sorted({*before["rows"], *(fact for fact in met if met[fact] >= RAREST_FACT)} - {*amounts})
        self.names = [*amounts, *facts]
        column = {fact: n for n, fact in enumerate(facts)}
        self._facts = np.zeros((len(turns), len(facts)), np.uint8)
        for counts, turn in zip(self._facts, turns, strict=True):
            np.add.at(counts, [column[fact] for fact in turn.net_position.facts if fact in column], 1)
        self._amounts = np.array([[*turn.net_position.amounts.values()] for turn in turns], np.float32)
        self._lasting = self._amounts[:, self.names.index("lasting")]
        self._scores = np.array([turn.score for turn in turns], np.float32)
        self.outputs = np.array(before["outputs"], np.float32) / UNIT
        blank = [0] * (LINEAR + len(self.outputs))
        self._rows_before = np.array([before["rows"].get(name, blank) for name in self.names], np.float32) / UNIT
        self.rows = self._rows_before.copy()
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in (self.rows, self.outputs)]
        self._decay = np.array([[WEIGHT_DECAY if name not in amounts else 0] for name in self.names], np.float32)

    def _forward(self, batch: NDArray[np.intp]) -> tuple[Numbers, Numbers, Numbers]:
        inputs = np.hstack([self._amounts[batch], self._facts[batch]])
        sums = inputs @ self.rows
        activations = np.maximum(sums[:, LINEAR:], 0)
        return (
            inputs,
            activations,
            self._scores[batch] + sums[:, 0] + sums[:, 1] * self._lasting[batch] + activations @ self.outputs,
        )

    def win_estimates(self) -> Numbers:
        batches = np.array_split(np.arange(len(self._scores)), 1 + len(self._scores) // 2048)
        return _win_estimate(np.concatenate([self._forward(batch)[2] for batch in batches]))

    def learn(self, batch: NDArray[np.intp], goals: Numbers, rate: float) -> None:
        """One step of AdamW on the squared error of the win estimates."""
        inputs, activations, scores = self._forward(batch)
        errors = (_win_estimate(scores) - goals[batch]) * 4 / (4 + scores**2) ** 1.5
        slopes = np.column_stack(
            [np.ones_like(errors), self._lasting[batch], np.where(activations > 0, self.outputs, 0)]
        )
        gradients = inputs.T @ (errors[:, None] * slopes), errors @ activations
        self.rows -= rate * self._decay * (self.rows - self._rows_before)
        for part, gradient, (mean, square) in zip((self.rows, self.outputs), gradients, self._moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient**2 - square)
            part -= rate * mean / (np.sqrt(square) + 0.3)

    def text(self, hiding: dict[str, float]) -> str:
        def whole(values: Iterable[float]) -> str:
            return json.dumps([round(float(value) * UNIT) for value in values], separators=(",", ":"))

        rows = ",\n".join(f'"{name}":{whole(row)}' for name, row in zip(self.names, self.rows, strict=True))
        kinds = ",\n".join(f'"{name}":{round(value * UNIT)}' for name, value in hiding.items())
        return f'{{"outputs":{whole(self.outputs)},"hiding":{{\n{kinds}\n}},"rows":{{\n{rows}\n}}}}\n'


def _win_estimate(scores: Numbers) -> Numbers:
    return (scores / np.sqrt(4 + scores**2)).astype(np.float32)


def goals_for(turns: Sequence[Turn], trust: float = TRUST_IN_THE_FUTURE) -> list[float]:
    """What became of each turn, by TD(lambda). What was expected of a turn stands in for the reply that it met."""
    goals = [turn.expected for turn in turns]
    for n in reversed(range(len(turns) - 1)):
        goals[n] -= trust * (goals[n + 1] - turns[n + 1].guess)
    return goals


def teach(network: Network, goals: Numbers) -> None:
    known = round((1 - HELD_OUT) * len(goals))
    rng = np.random.default_rng(0)
    before = np.mean((network.win_estimates() - goals)[known:] ** 2)
    for epoch in range(EPOCHS):
        for batch in np.array_split(rng.permutation(known), 1 + known // BATCH):
            network.learn(batch, goals, RATE * (1 - epoch / EPOCHS))
    after = np.mean((network.win_estimates() - goals)[known:] ** 2)
    print(f"squared error on turns held out: {before:.4f}, then {after:.4f}")


def hiding_worths(games: Sequence[Game]) -> dict[str, float]:
    """A ridge regression on whole games, since the network cannot see that a hidden tile is missing from its stack."""
    games = [game for game in games if game.hidden[0]]
    kinds = sorted({kind for game in games for pair in game.hidden for kind in pair})
    names = [*kinds, *sorted({faction for game in games for faction in game.factions})]
    counts = np.zeros((len(games), len(names)))
    outcomes = []
    for row, game in zip(counts, games, strict=True):
        team = game.turns[0].team
        for seat, faction in enumerate(game.factions):
            np.add.at(row, [*map(names.index, (faction, *game.hidden[seat]))], 1 if team_of(seat) == team else -1)
        result = {None: 0, team: 1, 1 - team: -1}[game.winner]
        # Each of the two is noisy in its own way.
        outcomes.append((result + goals_for(game.turns, trust=1)[0]) / 2)
    ridge = np.diag([HIDING_RIDGE if name in kinds else 1 for name in names])
    worths = np.linalg.solve(counts.T @ counts + ridge, counts.T @ np.array(outcomes))
    return dict(zip(kinds, worths[: len(kinds)].tolist(), strict=True))


def trained(before: str, games: Sequence[Game]) -> str:
    network = Network([turn for game in games for turn in game.turns], json.loads(before))
    teach(network, np.array([goal for game in games for goal in goals_for(game.turns)], np.float32))
    return network.text(hiding_worths(games))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    with multiprocessing.Pool() as pool:
        # No seed of `simulate` gives these games.
        games = pool.map(played, [f"instinct {arguments.seed} {number}" for number in range(arguments.games)], 10)
    VALUE_NET_FILE.write_text(trained(VALUE_NET_FILE.read_text("utf-8"), games), "utf-8")


if __name__ == "__main__":
    main()
