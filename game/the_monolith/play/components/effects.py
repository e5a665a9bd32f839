"""Things that are shown for a while."""

from dataclasses import dataclass

from game.core.rules import Seat
from game.the_monolith.rules.board import SpaceId
from game.the_monolith.rules.cards import Card
from game.the_monolith.rules.events import Killed, PhaseBegan, Scored


@dataclass(frozen=True)
class Skippable:
    """It holds the match up, and a press ends it."""

    after: float = 0.35
    """Seconds. A press that was meant for what came before must not skip what has just appeared."""


@dataclass(frozen=True)
class Trail:
    """An arrow along the step that units have just made."""

    seat: Seat
    origin: SpaceId
    destination: SpaceId


@dataclass(frozen=True)
class Slash:
    """A kill."""

    killed: Killed


@dataclass(frozen=True)
class FavorNumber:
    """Favor rises from where it was scored, and flies to its seat."""

    scored: Scored
    is_counted_out: bool
    """In the Rest Phase, its space is lit too."""


@dataclass(frozen=True)
class PhaseBanner:
    """Announces a phase."""

    began: PhaseBegan


@dataclass(frozen=True)
class Call:
    """Tells a person that they must act."""

    seat: Seat


@dataclass(frozen=True)
class ShownCard:
    """A card that has been won, drawn or revealed, held up for all to read."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class UsedCard:
    """A card flashes before its holder."""

    seat: Seat
    card: Card


@dataclass(frozen=True)
class OpenTower:
    """The tower is shown from within, while the hearts fall."""


@dataclass(frozen=True)
class Victory:
    """The winner is shown."""

    seat: Seat


@dataclass(frozen=True)
class Introduction:
    """Every seat's shaman is shown, before the first choice of a game."""
