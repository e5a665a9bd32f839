"""The two neural networks. One rates positions, and the other guesses which moves are worth rating.

They use only operators and array methods, so that the trainer can differentiate these very functions.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from game.arena.bots.evaluation.features import Inputs, MoveInputs
from game.core.paths import ASSETS

NETWORKS_FILE = ASSETS / "networks.npz"

Weights: TypeAlias = dict[str, Any]


class Networks(NamedTuple):
    """The weights of both networks."""

    value: Weights
    policy: Weights


def last_layer(weights: Weights, inputs: Inputs) -> Any:
    """The value network's summary of each position."""
    cells = _relu(_times(inputs.cells, weights["cell"]) + weights["cell bias"])
    cells = _relu(_times(cells, weights["cell 2"]) + weights["cell 2 bias"])
    board = (inputs.groups @ cells).reshape(len(inputs.groups), -1)
    whole = _relu(board @ weights["board"] + inputs.overall @ weights["overall"] + weights["whole bias"])
    return _relu(whole @ weights["last"] + weights["last bias"])


def scores(weights: Weights, inputs: Inputs, summary: Any) -> Any:
    """For each position, the own side's log-odds of winning: as it stands, and had it ended its turn with a Battle."""
    return summary @ weights["scores"] + inputs.overall @ weights["direct"]


def promises(weights: Weights, inputs: MoveInputs) -> Any:
    """For each move, how likely it is the best of its tile's moves by each of the two scores. They are logits."""
    cells = inputs.to @ _times(inputs.cells, weights["to"]) + inputs.others @ _times(inputs.cells, weights["others"])
    overall = (inputs.overall @ weights["overall"]).reshape(len(inputs.overall), 1, -1)
    first = _relu(_times(inputs.moves, weights["move"]) + cells + overall + weights["move bias"])
    return _times(_relu(_times(first, weights["last"]) + weights["last bias"]), weights["promises"])


def _relu(x: Any) -> Any:
    return x * (x > 0)


def _times(rows: Any, matrix: Any) -> Any:
    """Multiply as one large matrix, which is quicker than many small ones."""
    return (rows.reshape(-1, rows.shape[-1]) @ matrix).reshape(*rows.shape[:-1], -1)


def read_networks(path: Path) -> Networks:
    with np.load(path) as stored:
        named = [(*key.split("/"), stored[key].astype(np.float32)) for key in stored.files]
    return Networks(*({name: array for owner, name, array in named if owner == net} for net in Networks._fields))


def write_networks(path: Path, networks: Networks) -> None:
    named = {f"{net}/{name}": array for net, own in networks._asdict().items() for name, array in own.items()}
    np.savez_compressed(path, **{key: array.astype(np.float16) for key, array in named.items()})


@cache
def trained_networks() -> Networks:
    # Once it has freed a large block, glibc keeps its heap. Otherwise each batch faults all its pages in again.
    np.empty(1 << 24, np.uint8)
    return read_networks(NETWORKS_FILE)
