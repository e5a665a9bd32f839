"""The numbers that the evaluator adds up. Scores are log-odds of winning, roughly, for the team that has just moved."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.core.paths import ASSETS

WEIGHTS_FILE = ASSETS / "weights.toml"


@dataclass(frozen=True, slots=True, eq=False)
class Weights:
    """What each thing on the board is worth to the evaluator."""

    tempo: float
    """The other team moves next."""
    health: float
    late_health: float
    low_health: float
    fallen: float
    """A Banner that the forecast fells."""
    lasting: float
    """How soon tiles lose their worth as the Final Battle nears."""

    # A kind's worth. It is made of traits, so that it also fits a player's own faction.
    champion: float
    rune: float
    melee: float
    ranged: float
    edges: float
    initiative: float
    nets: float
    bolts: float
    assassination: float
    toughness: float
    armor: float
    mobile: float
    venom: float
    links: float
    regeneration: float
    boost: float
    unknown: float

    # A tile where it stands.
    hidden: float
    wounded: float
    netted: float
    entrenched: float
    poisoned: float
    gifted: float
    aim: float
    """For each empty cell that it would strike or net."""
    link_room: float
    own_exposure: float
    """For each empty neighbour."""
    foe_exposure: float

    # A Banner.
    own_sides: float
    foe_sides: float
    own_lines: float
    """For each empty cell from which it could be shot."""
    foe_lines: float
    banner_poison: float
    banner_netted: float
    own_siege: float
    """For each Wound that a second Battle would deal."""
    foe_siege: float

    # How much of what a Battle would change counts already.
    gain: float
    gain_with_battle: float
    gain_when_full: float
    gain_late: float
    loss: float
    loss_with_battle: float
    loss_when_full: float
    loss_late: float
    dealt: float
    taken: float

    # A tile that is kept in hand, in place of a fresh draw.
    kept_battle: float
    kept_order: float
    kept_tile: float


def read_weights(path: Path) -> Weights:
    return Weights(**tomllib.loads(path.read_text("utf-8")))


@cache
def tuned_weights() -> Weights:
    return read_weights(WEIGHTS_FILE)
