"""A small network that corrects the evaluator's score. It is slow, so only the best few positions get it."""

import json
import struct
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.core.paths import ASSETS

VALUE_NET_FILE = ASSETS / "value_net.json"
UNIT = 10_000
"""The file holds whole numbers, which stand for so many parts of 1."""
LINEAR = 2
"""The first sum counts as it is, and the second as far as tiles still last. The others count only above 0."""
_ZERO = 1 << 63
"""Keeps a sum below 0 from borrowing from its neighbour."""


class NetPosition(NamedTuple):
    """A position in the form that the value net takes."""

    facts: list[str]
    amounts: dict[str, float]


class ValueNet:
    """A small neural network that corrects the evaluator's score."""

    def __init__(self, rows: dict[str, list[int]], outputs: list[int], hiding: dict[str, int]) -> None:
        """A row is what a fact, or 1 of an amount, adds to each sum. What it never met adds nothing."""
        self.hiding = hiding
        """What hiding a kind before the first turn adds to a seat's win estimate."""
        # All sums lie side by side in one long number, so that a row takes one addition, and that is exact.
        self.rows = {name: _side_by_side(row) for name, row in rows.items()}
        self._outputs = outputs
        self._format = struct.Struct(f"<{LINEAR + len(outputs)}Q")
        self._zeros = _side_by_side([_ZERO] * (LINEAR + len(outputs)))

    def correction(self, net_position: NetPosition) -> float:
        rows = self.rows
        facts, amounts = net_position
        packed = UNIT * sum([rows.get(fact, 0) for fact in facts]) + self._zeros
        packed += sum([round(UNIT * amount) * rows.get(name, 0) for name, amount in amounts.items()])
        sums: list[int] = [n - _ZERO for n in self._format.unpack(packed.to_bytes(self._format.size, "little"))]
        activations = sum(
            [output * total for output, total in zip(self._outputs, sums[LINEAR:], strict=True) if total > 0]
        )
        return (sums[0] + sums[1] * amounts["lasting"] + activations / UNIT) / (UNIT * UNIT)


def _side_by_side(numbers: list[int]) -> int:
    return sum(number << 64 * place for place, number in enumerate(numbers))


def read_value_net(path: Path) -> ValueNet:
    return ValueNet(**json.loads(path.read_text("utf-8")))


@cache
def trained_value_net() -> ValueNet:
    return read_value_net(VALUE_NET_FILE)
