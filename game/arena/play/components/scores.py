"""The components that the scoring system fills."""

from dataclasses import dataclass, field

from game.arena.rules.state import State, Strike
from game.core.rules import Team


@dataclass
class Score:
    """One team's health, as far as it has been shown."""

    team: Team
    health: int
    full: int
    lost: int = 0
    """In the present or the latest Battle or Charge."""


@dataclass
class SeatStats:
    """What one seat has achieved in the match."""

    damage: int = 0
    """Health taken from enemy Banners."""
    kills: int = 0
    best_battle: int = 0
    this_battle: int = 0
    biggest_blow: int = 0
    """The most that one attack of a tile has dealt a Banner."""


@dataclass
class ScoreState:
    """What the scoring system must remember between events."""

    view: State
    strikes: list[Strike] = field(default_factory=list)
    in_battle: bool = False
    over: bool = False
    winner: Team | None = None
