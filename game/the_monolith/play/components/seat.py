"""A seat's cursor, and the move that it is putting together."""

from collections import deque
from dataclasses import dataclass, field

from game.core.rules import Seat
from game.shell.input.confirm_guard import ConfirmGuard
from game.shell.input.device import Device
from game.shell.input.intents import DirectionInput, Pointer, Press
from game.shell.world import World
from game.the_monolith.play.prompts.prompt import Option, Prompt, Style
from game.the_monolith.play.targets import Target
from game.the_monolith.rules.cards import Card

LOOK_AWAY_SECONDS = 0.8
"""For so long, rivals are told to look away before secrets show."""


@dataclass
class Cursor:
    """What a seat points at."""

    target: Target
    column: float | None = None
    """The x that it keeps to while it goes up and down the shifted rows."""
    awake_for: float = 0
    """A seat that need not act shows its cursor only for some seconds after an input."""
    by_mouse: bool = False


@dataclass
class SeatState:
    """All that the world knows of one seat's player."""

    seat: Seat
    cursor: Cursor
    intents: deque[Press | DirectionInput | Pointer] = field(default_factory=deque)
    guard: ConfirmGuard = field(default_factory=ConfirmGuard)
    prompts: list[Prompt] = field(default_factory=list)
    """From the first question of a move to the present one. Empty while the seat need not act."""
    prompts_key: object = None
    pop_up: tuple[Option, ...] = ()
    index: int = 0
    """In the pop-up, or else in the tray."""
    count: int = 0
    chosen: Option | None = None
    """From the input system to those that follow it, within one step."""
    guide: tuple[Option, int] | None = None
    """In a lesson, the option and the count to choose."""
    guided: Prompt | None = None
    refusal: str = ""
    device: Device | None = None
    """The one on which it last pressed Switch, while that is held."""
    peeking_for: float = 0
    secrets_key: object = None
    kept: set[Card] = field(default_factory=set)
    """The objectives that it will not reveal in this Rest Phase."""
    answered_day: int = 0
    holds_back: bool = False
    """It reveals no objective in an order or an action."""
    entries: list[int] = field(default_factory=list)
    """How many moves the match had before each of the seat's inputs, so that each is taken back whole."""

    @property
    def prompt(self) -> Prompt | None:
        return self.prompts[-1] if self.prompts else None

    @property
    def at_hand(self) -> tuple[Option, ...]:
        """The options that Confirm chooses among."""
        if self.pop_up:
            return (self.pop_up[self.index],)
        if self.prompt is None:
            return ()
        if self.prompt.style is Style.TRAY:
            return (self.prompt.options[self.index],)
        return self.prompt.options_at(self.cursor.target)

    @property
    def focus(self) -> Option | None:
        """The one option that Confirm would choose."""
        options = self.at_hand
        return options[0] if len(options) == 1 else None

    def close_pop_up(self) -> None:
        self.pop_up = ()
        self.index = 0

    def open(self, prompt: Prompt) -> None:
        """Go on to a prompt, with the cursor on one of its options."""
        self.prompts.append(prompt)
        self.close_pop_up()
        self.count = prompt.count
        self.refusal = ""
        if prompt.style is Style.TRAY:
            return
        if prompt.start or not prompt.options_at(self.cursor.target):
            self.point_at(prompt.start or prompt.options[0].target or self.cursor.target)
        if prompt.pops_up and len(prompt.options_at(self.cursor.target)) > 1:
            self.pop_up = prompt.options_at(self.cursor.target)

    def point_at(self, target: Target) -> None:
        self.cursor.target = target
        self.cursor.column = None


def seat_states(world: World) -> list[SeatState]:
    return sorted((seat_state for _entity, seat_state in world.get_component(SeatState)), key=lambda one: one.seat)
