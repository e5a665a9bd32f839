"""The components of what a seat is about to do. Each seat has one entity with all of them."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.arena.bots.thinkers import Answer
from game.arena.play.components import Line, Values
from game.arena.play.picks import Node, Pick
from game.arena.rules.forecast import Beat
from game.arena.rules.hexes import CENTRE, Cell, Direction
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.arena.rules.tiles import Kind, Seat, Tile
from game.shell.bindings import Button
from game.shell.device import Device
from game.shell.intents import Intent
from game.shell.widgets import Hint

LINES_A_PAGE = 12
"""Of the whole log."""


class Zone(Enum):
    HAND = auto()
    BOARD = auto()
    MENU = auto()
    LOOK = auto()


class Role(Enum):
    ACT = auto()
    PLAN = auto()
    SUGGEST = auto()
    WATCH = auto()
    PERFORM = auto()
    """A bot acts its move out."""


class Extra(Enum):
    """An entry of the action menu that is no move."""

    UNDO = auto()
    UNDO_TURN = auto()
    HINT = auto()
    CLUE = auto()
    RESTART = auto()
    PING = auto()
    CLEAR_PLAN = auto()
    FORECAST = auto()
    LAST_BATTLE = auto()
    STACKS = auto()
    LOG = auto()
    PEEK = auto()


@dataclass
class Look:
    what: Extra
    pages: int
    page: int = 0
    beats: tuple[Beat, ...] = ()
    lines: tuple[Line, ...] = ()
    secrets: tuple[Tile | None, ...] = ()
    """What is in the Monolith, only while its owner holds the button."""


@dataclass
class Cursor:
    cell: Cell = CENTRE
    lane: float = 0.5
    """The column that up and down keep to."""
    zone: Zone = Zone.HAND
    """Where it is before a move is begun: the hand or the board."""
    slot: int = 0
    """In the hand; one past the last tile is End turn."""
    entry: int = 0
    """In a menu."""
    awake: bool = False
    """A waiting player's cursor shows once it has been moved."""
    device: Device | None = None
    """The one that last worked it."""


@dataclass
class Inbox:
    intents: deque[Intent] = field(default_factory=deque)
    press: Button | None = None
    """What the input system leaves for the placement system in this step."""
    request: Extra | None = None
    """One of the scene's offers that was chosen, for the scene to carry out."""
    deaf: float = 0
    """Seconds for which Confirm is ignored, since it was meant for what came before."""
    patience: float = 0
    """Seconds for which more presses prolong that."""


@dataclass
class Choices:
    """What the seat can pick from."""

    state: State
    """As the table knows it; for a plan, as it would be. An owed discard is left out, so that tiles can be tried."""
    role: Role = Role.WATCH
    owes_discard: bool = False
    tree: Node = field(default_factory=Node)
    made_for: object = None
    sights: tuple[Extra, ...] = ()
    """What it may look at."""
    offers: tuple[Extra, ...] = ()
    """What the scene adds to the action menu."""
    may_hint: bool = False
    undos: dict[Extra, int] = field(default_factory=dict)
    """How many moves each way of undoing would leave."""


@dataclass
class Draft:
    """A move in the making."""

    picks: list[Pick] = field(default_factory=list)
    facing: Direction = 0
    slot: int | None = None
    """Of the tile that was taken from the hand."""
    pinned: bool = False
    """The mouse has chosen the cell, and now chooses the facing."""
    menu_open: bool = False
    pending: tuple[Move, ...] = ()
    """Chosen, and waiting for the owed discard."""
    look: Look | None = None
    warned: tuple[Move, ...] = ()
    """The moves that a second press will make in spite of a warning."""


@dataclass
class Plan:
    moves: tuple[Move, ...] = ()


@dataclass
class Advice:
    """For the ally that must act."""

    suggesting: bool = False
    moves: tuple[Move, ...] = ()
    ping: Cell | None = None
    ping_ends: float = 0
    """By the app's clock."""


@dataclass
class Counsel:
    """A hint that the seat has asked for."""

    asked_at: int | None = None
    """The number of moves that had been made."""
    answer: Answer | None = None
    """While it is awaited."""
    rest: tuple[Move, ...] = ()
    """Of a hint that is being followed, to be offered once the last move has been shown."""
    moves: tuple[Move, ...] = ()
    reason: str = ""
    outlook: tuple[State, Move] | None = None
    """What to forecast while it is on offer."""


@dataclass
class Complaint:
    text: str = ""
    seconds: float = 0


class Style(Enum):
    AIMED = auto()
    REFUSED = auto()
    PLANNED = auto()
    SUGGESTED = auto()


@dataclass(frozen=True)
class Ghost:
    """An entity of its own."""

    seat: Seat
    """Who is trying it."""
    cell: Cell
    style: Style
    kind: Kind | None = None
    """None only marks the cell."""
    owner: Seat = 0
    facing: Direction = 0
    origin: Cell | None = None
    burning: bool = field(default=False, kw_only=True)
    values: Values = field(default_factory=Values)
    """What would act on it there."""
    givers: frozenset[Cell] = frozenset()
    """The Runes and Banners that this would come from."""


@dataclass
class Guide:
    """What a seat is told and shown, worked out once a step so that drawing need not."""

    name: str = ""
    device: Device | None = None
    holder: str = ""
    """Which device has the seat, in words."""
    has_own_pad: bool = False
    """A name is then enough, and the pad's number would only be mistaken for the seat's."""
    level: str = ""
    """A bot's, in words."""
    visible: bool = False
    performing: bool = False
    """A bot's cursor is under way."""
    zone: Zone = Zone.HAND
    prompt: str = ""
    refused: bool = False
    hints: list[Hint] = field(default_factory=list)
    lit: frozenset[Cell] = frozenset()
    usable: frozenset[Kind] | None = None
    """The kinds that can be picked now, if any are being asked for."""
    entries: list[str] = field(default_factory=list)
    may_end: bool = False
    compass: bool = False
    """The mouse gets six arrows to choose a facing with."""


class CellTarget(NamedTuple):
    cell: Cell


class SlotTarget(NamedTuple):
    seat: Seat
    slot: int


class FacingTarget(NamedTuple):
    facing: Direction


class EntryTarget(NamedTuple):
    seat: Seat
    entry: int
