"""The components that belong to the whole match."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.arena.play.match import ArenaMatch
from game.arena.rules import events as ev
from game.arena.rules import hexes
from game.arena.rules.events import Event
from game.arena.rules.forecast import Forecast
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State
from game.core.bots.runner import BotAnswer
from game.core.rules import Seat, Team
from game.shell.app import STEP


@dataclass
class DisplayedState:
    """The public view of the game, as far as it has been shown. In a Battle, the rules are already ahead of it."""

    view: State
    in_battle: bool = False
    is_between_turns: bool = False
    """After a Battle, the view still has the turn that led to it."""
    phase: int | None = None
    """None at the start of a Battle."""
    phases_played: tuple[int | None, ...] = ()
    """In this Battle, with the one that is on."""
    last_cell: hexes.Cell | None = None
    """Where the latest move ended."""
    called: object = None
    """The turn or decision whose owner was last called."""
    merged: float = 0
    """From 0, split, to 1, one board."""
    checked_for_pointless: int = -1
    """The revision of the match whose open decision has been tried."""

    @property
    def merging(self) -> bool:
        return self.in_battle or self.view.actor is None

    @property
    def actor(self) -> Seat | None:
        """The seat that is shown as acting."""
        is_waiting = self.is_between_turns or (self.in_battle and self.view.decision is None)
        return None if is_waiting else self.view.actor

    def apply_event(self, event: Event) -> None:
        """Take in an event that is being played or skipped."""
        match event:
            case ev.ViewChanged(view):
                self.view = view
            case ev.Acted(_seat, move) if move.cells and move.verb not in (Verb.TARGET, Verb.REGENERATE, Verb.POISON):
                self.last_cell = move.cells[-1]
            case ev.Revealed() | ev.BattleBegan() | ev.BattleEnded():
                self.in_battle = not isinstance(event, ev.BattleEnded)
                self.is_between_turns = not self.in_battle
                self.phase = None
                self.phases_played = ()
                self.last_cell = None
            case ev.TurnBegan() | ev.RoundBegan():
                self.is_between_turns = False
            case ev.PhaseBegan(phase):
                self.phase = phase
                self.phases_played += (phase,)


@dataclass
class Playback:
    """How far the animation has got through the match's events."""

    events_played: int
    """How many of the match's events have been played."""
    wait: float = 0
    after_shown: float = 0
    speed: float = 1
    slow_motion: float = 1
    """The share of that speed at which things move now."""
    hit_stop: float = 0
    """For so many seconds more, nothing moves at all."""
    busy: bool = False
    halted: bool = False
    """A paused replay stays at its step, with the attacks in view."""
    to_score: deque[Event] = field(default_factory=deque)
    """The events that have been played, and that the scoring system has yet to count."""
    needs_rescoring: bool = False
    """The scoring system is to count again from the opening."""
    holds: dict[Team, float] = field(default_factory=dict)
    """By team that must agree to skip: how much of its hold is done, from 0 to 1."""

    @property
    def seconds(self) -> float:
        """How far the animation gets in this step."""
        return 0 if self.hit_stop > 0 else STEP * self.speed * self.slow_motion

    @property
    def is_skipped(self) -> bool:
        return bool(self.holds) and min(self.holds.values()) >= 1

    def has_caught_up(self, match: ArenaMatch) -> bool:
        """Whether all that has happened in the match has been shown."""
        return not self.busy and self.events_played == len(match.events)


@dataclass
class LogLine:
    """One line of the match's log."""

    text: str
    colour: str


@dataclass
class Log:
    """The latest lines of the log."""

    lines: deque[LogLine] = field(default_factory=lambda: deque(maxlen=12))


@dataclass
class ForecastCache:
    """One team's forecast, and the work that refines it from step to step."""

    team: Team
    forecast: Forecast | None = None
    baseline: Forecast | None = None
    """The forecast without the ghost, while there is one."""
    cache_key: tuple[State, Move | None] | None = None
    view: State | None = None
    """The one that was shown in the last step."""
    steps_waited: int = 0
    work: Iterator[Forecast] = field(default_factory=lambda: iter(()))


@dataclass
class BotTurn:
    """A bot's plan, and how far its cursor has got with it."""

    seat: Seat
    bot: str
    moves_before: int
    """In the match. With any other number the plan is stale."""
    answer: BotAnswer
    wait: float
    made: int = 0
    """How many of the plan's moves."""
    aimed: bool = False
    """The next one only waits to be committed."""
