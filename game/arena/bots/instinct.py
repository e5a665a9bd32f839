"""A small network that corrects a judge's score. It is too slow for every position, so only the best few get it."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.paths import ASSETS

INSTINCT_FILE = ASSETS / "instinct.json"
UNIT = 10_000
"""The file holds whole numbers, which stand for so many parts of 1."""
LINEAR = 2
"""The first sum counts as it is, and the second as far as tiles still last. The others count only above 0."""


class Impression(NamedTuple):
    signs: list[str]
    amounts: dict[str, float]


@dataclass(frozen=True, eq=False)
class Instinct:
    rows: dict[str, list[int]]
    """What each sign, and 1 of each amount, adds to each sum. A sign that it never met adds nothing."""
    outputs: list[int]

    def correction(self, impression: Impression) -> float:
        """In whole numbers, so that a seed repeats on every machine."""
        rows = [self.rows[sign] for sign in impression.signs if sign in self.rows]
        rows += ([round(amount * part) for part in self.rows[name]] for name, amount in impression.amounts.items())
        always, lasting, *others = map(sum, zip(*rows, strict=True))
        bent: int = sum([output * total for output, total in zip(self.outputs, others, strict=True) if total > 0])
        return float(always + lasting * impression.amounts["lasting"] + bent / UNIT) / UNIT


def read_instinct(path: Path) -> Instinct:
    return Instinct(**json.loads(path.read_text("utf-8")))


@cache
def trained_instinct() -> Instinct:
    return read_instinct(INSTINCT_FILE)
