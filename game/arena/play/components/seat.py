"""The parts of a `SeatState`: a seat's cursor, its input, its choices and the move that it is making."""

import math
from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto

from game.arena.play.components.match import LogLine
from game.arena.play.picks import Node, Pick
from game.arena.rules.forecast import ForecastStep
from game.arena.rules.hexes import CENTRE, Cell, Direction
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.arena.rules.tiles import Tile, TileKind
from game.core.bots.runner import BotAnswer
from game.core.buttons import Button
from game.shell.input.confirm_guard import ConfirmGuard
from game.shell.input.device import Device
from game.shell.input.intents import Intent
from game.shell.ui.widgets import ButtonPrompt

LINES_A_PAGE = 12
"""The lines on one page of the log."""


class Zone(Enum):
    """The part of the screen that a seat's cursor is in."""

    HAND = auto()
    BOARD = auto()
    MENU = auto()
    INSPECTION = auto()


class Role(Enum):
    """What a seat's cursor is for now."""

    ACT = auto()
    PLAN = auto()
    SUGGEST = auto()
    WATCH = auto()
    PERFORM = auto()
    """A bot acts its move out."""


class MenuCommand(Enum):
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
class Inspection:
    """What a seat is looking at in place of the board: the forecast, the last Battle, the stacks or the log."""

    what: MenuCommand
    pages: int
    page: int = 0
    steps: tuple[ForecastStep, ...] = ()
    lines: tuple[LogLine, ...] = ()
    secrets: tuple[Tile | None, ...] = ()
    """What is in the Monolith, only while its owner holds the button."""

    def turn_page(self, step: int) -> None:
        self.page = (self.page + step) % self.pages


@dataclass
class Cursor:
    """Where a seat is pointing."""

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
    used_at: float = -math.inf
    """When it did, by the app's clock."""


class Command(Enum):
    """What a button can do for a seat. `selection/buttons.py` says which does what now."""

    # The input system carries these out.
    TURN_LEFT = auto()
    TURN_RIGHT = auto()
    PREVIOUS_TILE = auto()
    NEXT_TILE = auto()
    JUMP_TO_HAND = auto()
    PREVIOUS_PAGE = auto()
    NEXT_PAGE = auto()

    # The placement system.
    PICK_TILE = auto()
    PICK_CELL = auto()
    CHOOSE_ENTRY = auto()
    DISCARD_AND_PLAY = auto()
    END_TURN = auto()
    PING = auto()
    OPEN_MENU = auto()
    CLOSE_MENU = auto()
    CANCEL_DISCARD = auto()
    UNPIN = auto()
    TAKE_BACK_PICK = auto()
    LEAVE_BOARD = auto()
    SWITCH_ZONE = auto()
    PLAY_PLAN = auto()
    SHORTEN_PLAN = auto()
    DISMISS_PLAN = auto()
    ACCEPT_SUGGESTION = auto()
    GO_TO_PING = auto()
    DISMISS_SUGGESTION = auto()
    SWITCH_ROLE = auto()
    UNDO = auto()

    # The inspection system.
    OPEN_FORECAST = auto()
    PEEK = auto()
    CLOSE_INSPECTION = auto()

    # The hiding system.
    HIDE_TILE = auto()
    HIDE_BY_CODE = auto()
    HIDE_OFFER = auto()
    LOOK_AT_OFFER = auto()
    OPEN_CHOICE = auto()
    CLOSE_CHOICE = auto()
    SWITCH_HIDING_STYLE = auto()
    UNDO_HIDING = auto()


@dataclass
class Inbox:
    """How a seat's input passes from one system to the next."""

    intents: deque[Intent] = field(default_factory=deque)
    press: Button | None = None
    """The button that the input system has passed on in this step."""
    command: Command | None = None
    """What that button does."""
    request: MenuCommand | None = None
    """An entry of the action menu that was chosen, until its system or the scene carries it out."""
    guard: ConfirmGuard = field(default_factory=ConfirmGuard)

    def take_request(self, *wanted: MenuCommand) -> MenuCommand | None:
        """Take the request out, if it is one of these."""
        request = self.request
        if request not in wanted:
            return None
        self.request = None
        return request


@dataclass
class Choices:
    """What the seat can pick from."""

    state: State
    """As the table knows it; for a plan, as it would be. An owed discard is left out, so that tiles can be tried."""
    role: Role = Role.WATCH
    owes_discard: bool = False
    tree: Node = field(default_factory=Node)
    cache_key: object = None
    inspections: tuple[MenuCommand, ...] = ()
    """What it may look at."""
    offers: tuple[MenuCommand, ...] = ()
    """What the scene adds to the action menu."""
    may_hint: bool = False
    may_switch_role: bool = False
    """Whether it can change between planning its own turn and suggesting a move to its ally."""
    undos: dict[MenuCommand, int] = field(default_factory=dict)
    """How many moves each way of undoing would leave."""


@dataclass
class MoveDraft:
    """A move in the making."""

    picks: list[Pick] = field(default_factory=list)
    facing: Direction = 0
    slot: int | None = None
    """The slot of the hand from which the tile was taken."""
    pinned: bool = False
    """The mouse has chosen the cell, and now chooses the facing."""
    menu_open: bool = False
    pending: tuple[Move, ...] = ()
    """Chosen, and waiting for the owed discard."""
    inspection: Inspection | None = None
    warned: tuple[Move, ...] = ()
    """The moves that a second press will make in spite of a warning."""


@dataclass
class Plan:
    """The moves that a waiting seat has laid out for its turn, or that a hint offers."""

    moves: tuple[Move, ...] = ()
    is_hint: bool = False


@dataclass
class Suggestion:
    """A move or a cell that a waiting seat suggests to its acting ally."""

    suggesting: bool = False
    moves: tuple[Move, ...] = ()
    ping: Cell | None = None
    ping_ends: float = 0
    """By the app's clock."""

    def withdraw(self) -> None:
        self.moves = ()
        self.ping = None


@dataclass
class MoveHint:
    """A hint that the seat has asked for."""

    asked_at: int | None = None
    """The number of moves that had been made."""
    answer: BotAnswer | None = None
    """While it is awaited."""
    rest: tuple[Move, ...] = ()
    """Of a hint that is being followed, to be offered once the last move has been shown."""
    moves: tuple[Move, ...] = ()
    reason: str = ""
    forecast_of: tuple[State, Move] | None = None
    """What to forecast while it is on offer."""


@dataclass
class ErrorMessage:
    """Why a seat's last press was refused. It is shown for a moment."""

    text: str = ""
    seconds: float = 0


@dataclass
class SeatHud:
    """What a seat is told and shown, worked out ahead so that drawing need not."""

    name: str = ""
    device: Device | None = None
    holder: str = ""
    """Which device has the seat, in words."""
    has_own_pad: bool = False
    """A name is then enough, and the pad's number would only be mistaken for the seat's."""
    opponent: str = ""
    """The id of the character that its bot plays."""
    difficulty: str = ""
    """A bot's, in words."""
    visible: bool = False
    is_attentive: bool = False
    """It must act, or is using its device. Any other seat is told nothing, so that the board has the room."""
    performing: bool = False
    """A bot's cursor is under way."""
    zone: Zone = Zone.HAND
    instruction: str = ""
    refused: bool = False
    button_prompts: list[ButtonPrompt] = field(default_factory=list)
    lit: frozenset[Cell] = frozenset()
    usable: frozenset[TileKind] | None = None
    """The kinds that can be picked now, if any are being asked for."""
    entries: list[str] = field(default_factory=list)
    may_end: bool = False
    compass: bool = False
    """The mouse gets six arrows to choose a facing with."""
