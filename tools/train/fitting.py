"""Fits the networks by gradient descent."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import autograd
import autograd.numpy as anp
import numpy as np

from game.arena.bots.evaluation.encoding import POSITION_RECORD
from game.arena.bots.evaluation.features import MOVE_RECORD, Inputs, MoveInputs, Records, inputs_of, move_inputs_of
from game.arena.bots.evaluation.kind_table import TRAITS, Floats, kind_table
from game.arena.bots.evaluation.networks import Networks, Weights, last_layer, promises, scores
from tools.train.targets import targets_for

CELL_UNITS = 96
CELL_2_UNITS = 64
WHOLE_UNITS = 128
LAST_UNITS = 48
MOVE_UNITS = 80
MOVE_LAST_UNITS = 32

TURNS_IN_A_STEP = 128
CHOICES_IN_A_STEP = 32
WEIGHT_DECAY = 0.1
SMOOTHING = 0.005
"""The bots use a running mean of the weights, which has less of each step's noise."""
TEMPERATURE = 0.08
"""A move whose score is this much lower should look e times less promising."""
_SURE = 0.002
"""No target is nearer to 0 or 1 on average, so that scores stay finite in games that are decided."""


def untrained(rng: np.random.Generator) -> Networks:
    blank = np.zeros(1, POSITION_RECORD)
    inputs = inputs_of(blank, kind_table())
    cell, groups, overall = inputs.cells.shape[-1], inputs.groups.shape[1], inputs.overall.shape[-1]
    move = move_inputs_of(blank, np.zeros((1, 1), MOVE_RECORD), kind_table()).moves.shape[-1]

    def drawn(rows: int, columns: int, scale: float = 1) -> Floats:
        return np.asarray(rng.standard_normal((rows, columns)) * scale / np.sqrt(rows), np.float32)

    zeros = partial(np.zeros, dtype=np.float32)
    value = {
        "cell": drawn(cell, CELL_UNITS),
        "cell bias": zeros(CELL_UNITS),
        "cell 2": drawn(CELL_UNITS, CELL_2_UNITS),
        "cell 2 bias": zeros(CELL_2_UNITS),
        "board": drawn(groups * CELL_2_UNITS, WHOLE_UNITS, 0.3),
        "overall": drawn(overall, WHOLE_UNITS, 0.3),
        "whole bias": zeros(WHOLE_UNITS),
        "last": drawn(WHOLE_UNITS, LAST_UNITS),
        "last bias": zeros(LAST_UNITS),
        "scores": drawn(LAST_UNITS, 2, 0.3),
        "direct": zeros((overall, 2)),
        "luck": zeros((LAST_UNITS, len(TRAITS))),
    }
    policy = {
        "move": drawn(move, MOVE_UNITS),
        "to": drawn(cell, MOVE_UNITS, 0.5),
        "others": drawn(cell, MOVE_UNITS, 0.5),
        "overall": drawn(overall, MOVE_UNITS, 0.2),
        "move bias": zeros(MOVE_UNITS),
        "last": drawn(MOVE_UNITS, MOVE_LAST_UNITS),
        "last bias": zeros(MOVE_LAST_UNITS),
        "promises": drawn(MOVE_LAST_UNITS, 2),
    }
    return Networks(value, policy)


class Learner:
    """One network's weights as they are fitted, by AdamW."""

    def __init__(self, weights: Weights) -> None:
        self.smoothed = {name: array.copy() for name, array in weights.items()}
        self._weights = {name: array.copy() for name, array in weights.items()}
        self._means = {name: np.zeros_like(array) for name, array in weights.items()}
        self._squares = {name: np.zeros_like(array) for name, array in weights.items()}
        self._steps = 0

    def step(self, loss: Callable[[Weights], Any], rate: float) -> float:
        value, gradients = autograd.value_and_grad(loss)(self._weights)
        self._steps += 1
        size = rate * (1 - 0.998**self._steps) ** 0.5 * min(1, self._steps / 50)
        for name, array in self._weights.items():
            gradient = gradients[name].astype(np.float32)
            mean, square = self._means[name], self._squares[name]
            mean += 0.1 * (gradient - mean)
            square += 0.002 * (gradient * gradient - square)
            array -= rate * WEIGHT_DECAY * array + size * mean / (np.sqrt(square) + 1e-6)
            # A weight that decays for ever would become subnormal, which is very slow.
            for tiny in (array, mean):
                tiny[np.abs(tiny) < 1e-12] = 0
            self.smoothed[name] += max(SMOOTHING, 4 / (3 + self._steps)) * (array - self.smoothed[name])
        return float(value)


def value_loss(inputs: Inputs, luck: Floats, targets: Floats, weights: Weights) -> Any:
    """Cross entropy for the two scores, and a squared error for the luck."""
    summary = last_layer(weights, inputs)
    logits = scores(weights, inputs, summary)
    goals = _SURE + (1 - 2 * _SURE) * targets[:, :2]
    entropies = (anp.logaddexp(0, logits) - logits * goals) * np.array([1, 0.5], np.float32)
    missed = (summary @ weights["luck"] * luck).sum(axis=1) * targets[:, 3] - targets[:, 2]
    return (entropies.sum() + 2 * (missed * missed).sum()) / len(targets)


def policy_loss(inputs: MoveInputs, rated: Floats, weights: Weights) -> Any:
    """Cross entropy between the promises and the scores, each made into shares of their list."""
    shares = np.exp(((rated - rated.max(axis=1, keepdims=True)) / TEMPERATURE).clip(-40, 0))
    shares /= shares.sum(axis=1, keepdims=True)
    logits = promises(weights, inputs) - np.float32(40) * (rated < -100)
    logits = logits - anp.max(logits, axis=1, keepdims=True)
    return (anp.log(anp.exp(logits).sum(axis=1)).sum() - (shares * logits).sum()) / len(rated)


def fit_value(learner: Learner, turns: Records, rate: float, rng: np.random.Generator) -> tuple[Learner, float]:
    """Pass once over the turns of some games. Gives the mean loss too."""
    targets = targets_for(learner.smoothed, turns)
    losses = []
    for batch in _batches(len(turns), TURNS_IN_A_STEP, rng):
        these = turns[batch]
        loss = partial(value_loss, inputs_of(these["position"], kind_table()), these["luck"], targets[batch])
        losses.append(learner.step(loss, rate))
    return learner, float(np.mean(losses))


def fit_policy(learner: Learner, choices: Records, rate: float, rng: np.random.Generator) -> tuple[Learner, float]:
    """Pass once over some lists of moves. Gives the mean loss too."""
    losses = []
    for batch in _batches(len(choices), CHOICES_IN_A_STEP, rng):
        these = choices[batch]
        inputs = move_inputs_of(these["position"], these["moves"], kind_table())
        losses.append(learner.step(partial(policy_loss, inputs, these["scores"]), rate))
    return learner, float(np.mean(losses))


def _batches(count: int, size: int, rng: np.random.Generator) -> Iterator[Any]:
    return iter(np.array_split(rng.permutation(count), max(1, count // size)))
