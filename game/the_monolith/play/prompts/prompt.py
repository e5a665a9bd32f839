"""A question to a seat, and its answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.core.rules import Seat
from game.the_monolith.play.targets import Target
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.state import State


class Style(Enum):
    """How a prompt is answered."""

    ROAMING = auto()
    """The cursor goes anywhere, so that it can inspect too."""
    POINTING = auto()
    """All but the options is shaded. If they are few, the cursor jumps from one to the next."""
    COUNTING = auto()
    """The cursor stays, and directions change the count."""
    TRAY = auto()
    """The options are cards, side by side."""


class Command(Enum):
    """What an option does that makes no move."""

    HINT = auto()
    TAKE_BACK = auto()
    HOLD_BACK = auto()
    KEEP_OBJECTIVE = auto()
    REVEAL_OBJECTIVES = auto()


@dataclass(frozen=True, eq=False)
class Option:
    """One answer. It makes moves, leads to another prompt, or gives a command."""

    target: Target | None
    label: str
    icon: str = "icons/done"
    about: str = ""
    moves: Callable[[int], Sequence[Move]] | None = None
    """Takes the prompt's count."""
    then: Callable[[], Prompt] | None = None
    command: Command | None = None
    seat: Seat | None = None
    """Whose colour its icon has."""
    card: Card | None = None
    path: tuple[SpaceId, ...] = ()
    hearts: int = 0
    anger: int = 0
    is_marked: bool = False
    """Its icon is shown on its space before the cursor gets there."""
    asks_first: bool = False
    """It opens a pop-up even as its target's only option, since it is seldom what a press means."""


@dataclass(frozen=True, eq=False)
class Prompt:
    """What a seat is asked now."""

    instruction: str
    options: tuple[Option, ...]
    style: Style = Style.POINTING
    start: Target | None = None
    counts: range = range(1)
    count: int = 0
    """The one that is offered first."""
    count_icon: str = "icons/warrior"
    extras: tuple[Option, ...] = ()
    """For the Actions menu."""
    finish: Option | None = None
    """What ends the order, the action or the turn."""
    pops_up: bool = False
    """Its pop-up opens at once."""
    is_secret: bool = False
    """Its cards are face down to rivals."""

    def options_at(self, target: Target) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.target == target)


@dataclass(frozen=True)
class Asked:
    """What every prompt is made from."""

    view: State
    """The acting seat's. Only its open decision is left on the stack, so trying moves on a copy draws no card."""
    seat: Seat
    legal: Sequence[Move]
    names: Sequence[str]
    last: Move | None
    """The match's latest move."""


def fixed(*moves: Move) -> Callable[[int], Sequence[Move]]:
    """Give moves that do not depend on the count."""
    return lambda _count: moves
