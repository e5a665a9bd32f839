"""The components of a round of Brawl."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.arena.play.components.seat_state import SeatState
from game.arena.rules.claims import ROUND_SECONDS, Claim
from game.arena.rules.hexes import Cell
from game.core.bots.runner import BotAnswer
from game.core.rules import Seat, Team

URGENT_SECONDS = 4


class RoundStage(Enum):
    """The parts of a round."""

    GETTING_READY = auto()
    AIMING = auto()
    CLOSING = auto()
    """All are done, and get a moment to see that."""
    BATTLE = auto()


@dataclass
class Round:
    """The round that is on. Until its clock stops, the rules know nothing of its claims."""

    stage: RoundStage = RoundStage.BATTLE
    wait: float = 0
    """The seconds until the next stage, for a stage that ends by itself."""
    is_first: bool = True
    """Whether it is the first that is shown of this bout."""
    claims: list[Claim] = field(default_factory=list)
    has_had_a_persons_tile: bool = False
    """Whether a person has placed in this round or an earlier one."""
    seconds: float = ROUND_SECONDS
    corners: Mapping[Seat, tuple[Cell, ...]] | None = None
    """In the warm-up, the cells that each seat keeps to. Nothing is hidden, assisted or raced for there."""
    shown: object = None
    """All that the ghosts were last worked out from."""

    @property
    def is_warm_up(self) -> bool:
        return self.corners is not None


class Status(Enum):
    """How a seat's round is going, as its panel shows it."""

    WAITING = auto()
    READY = auto()
    FIRST = auto()
    """It is ready, and its tiles are Entrenched."""
    LATE = auto()


@dataclass
class BotAim:
    """The tile that a bot is about to place."""

    answer: BotAnswer
    due: float
    """What the seat's clock will show as it places."""
    pause: float
    """The seconds between two steps of its cursor."""
    wait: float = 0


class Advice(NamedTuple):
    """What the guide of a first bout tells a seat."""

    words: str = ""
    cells: tuple[Cell, ...] = ()
    """Good cells for the tile that it holds."""


NO_ADVICE = Advice()


@dataclass(eq=False)
class Aim:
    """One seat's part in a round. Its cursor and its inbox are those of its `SeatState`."""

    seat_state: SeatState
    seconds_left: float = 0
    """Each seat has a clock, since those who share a device take it in turn."""
    is_on: bool = False
    """Whether it may place now."""
    waits_for: Seat | None = None
    """The seat that still has the device which both share."""
    has_waited: bool = False
    held: int | None = None
    """The slot of the tile that it has taken."""
    placed: list[int] = field(default_factory=list)
    """The slots of the tiles that it has placed."""
    has_turned: bool = False
    """Once a player has turned a tile, the aim assist leaves it alone."""
    wants_to_place: bool = False
    has_passed: bool = False
    bot: BotAim | None = None
    status: Status = Status.WAITING
    advice: Advice = NO_ADVICE
    advised_on: object = None
    """All that the advice was last worked out from."""

    @property
    def seat(self) -> Seat:
        return self.seat_state.seat


@dataclass(frozen=True)
class Audience:
    """The team in whose viewport a ghost is shown."""

    team: Team
