"""How far the match has been shown, and the scores."""

from dataclasses import dataclass, field

from game.core.bots.runner import BotAnswer
from game.core.rules import Seat
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.events import Event, Scored
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.state import State


@dataclass
class Playback:
    """The events that have been shown. The world may show a position that the rules have left behind."""

    view: State
    """What everybody knew after those events."""
    played: int
    """How many of the match's events."""
    turn: Seat | None
    """Whose turn is shown."""
    turns: int = 0
    """How many have been shown to begin."""
    wait: float = 0
    """Seconds until the next event."""
    speed: float = 1
    halted: bool = False
    skips: bool = False
    """Somebody has pressed to end what holds the match up."""
    caption: Event | None = None
    """The latest event that is worth a line."""
    recent: dict[Seat, list[Move]] = field(default_factory=dict)
    """Each seat's orders and actions in its latest turn of this phase."""
    is_over: bool = False
    called: tuple[Seat, int] | None = None
    """The person who was last called, and in which turn."""


@dataclass
class Asking:
    """A person is asked which objectives to reveal. Until they answer, nothing more is shown."""

    seat: Seat
    cards: tuple[Card, ...]


@dataclass
class BotTurn:
    """A bot is thinking, or about to move."""

    key: tuple[Seat, str, int]
    """Its seat, its difficulty and the match's revision."""
    answer: BotAnswer
    wait: float


@dataclass
class HintRequest:
    """A bot is thinking for a person."""

    seat: Seat
    revision: int
    answer: BotAnswer


@dataclass
class Score:
    """A seat's favor as it is shown, which counts towards the view's."""

    seat: Seat
    favor: int
    until_next: float = 0


@dataclass
class Forecast:
    """What the Rest Phase would score from public facts."""

    now: tuple[Scored, ...] = ()
    after: tuple[Scored, ...] | None = None
    """After the move that the acting person is pointing at."""
    key: object = field(default=None, repr=False)
