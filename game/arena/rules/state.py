"""All that affects legality or the result. Its parts are immutable where they can be, so a copy is cheap."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, ParamSpec, TypeAlias

from game.arena.rules.auras import NO_AURAS, Auras
from game.arena.rules.hexes import CELLS, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.tiles import Faction, Tile, TileKind, team_of
from game.core.rules import Seat, Team

P = ParamSpec("P")

FULL_HEALTH = 20
POISON_MARKERS = 5
PRESSURE_PHASE = -1
"""In Brawl, and under a twist's goal, Pressure strikes after Initiative 0."""
WARDED = 1
"""The seat and the team that a twist is about."""
FULL_HAND = 3
"""A hand of this many owes a discard, with Reinforcements too."""


class Mode(Enum):
    """How many seats there are, and how they form teams."""

    DUEL = "duel"
    TEAMS = "teams"
    TWO_VS_ONE = "two-vs-one"


TURN_ORDERS = {Mode.DUEL: (0, 1), Mode.TEAMS: (0, 1, 2, 3), Mode.TWO_VS_ONE: (0, 1, 2, 1)}


def seat_count(mode: Mode) -> int:
    return len(set(TURN_ORDERS[mode]))


def mode_for(seats: int) -> Mode:
    return next(mode for mode in Mode if seat_count(mode) == seats)


class BrawlOptions(NamedTuple):
    """What is agreed before a bout of Brawl."""

    plays: tuple[int, ...]
    """By seat, how many tiles it may place in a round."""
    pressure_from: int
    """The first round in which the Banners lose health to Pressure."""
    pits: frozenset[Cell] = frozenset()
    """No tile may stand on these. Shots pass over them."""


class Goal(Enum):
    """When Pressure strikes a warded Banner, which no attack can reach."""

    HUNT = "hunt"
    """For each of its tiles that a Battle removes."""
    HILL = "hill"
    """After a Battle, if an enemy holds the centre. If its own tile does, Pressure strikes the other Banner."""
    SIEGE = "siege"
    """After every Battle."""


class Twist(NamedTuple):
    """What is special about seat 2 of a duel."""

    goal: Goal | None = None
    pressure: int = 0
    wheel: bool = False
    """After each Battle, every tile on the rim moves one cell clockwise."""
    raises: TileKind | None = None
    """After each Battle, it gets this tile on the board."""


@dataclass(frozen=True, slots=True)
class Options:
    """What is agreed before a game."""

    mode: Mode
    factions: tuple[Faction, ...]
    reinforcements: bool = False
    monoliths: bool = False
    draw_ahead: bool = False
    """House: all see what each waiting seat will draw next."""
    brawl: BrawlOptions | None = None
    """House: the game is a bout of Brawl."""
    twist: Twist | None = None
    """House: the game is a fight of the Gauntlet."""
    last_turn: int | None = None
    """House: the Final Battle follows this turn, and has no tie-break. In Brawl it is the last round."""

    @property
    def order(self) -> tuple[Seat, ...]:
        return tuple(self.seats) if self.brawl else TURN_ORDERS[self.mode]

    @property
    def pits(self) -> frozenset[Cell]:
        return self.brawl.pits if self.brawl else frozenset()

    @property
    def seats(self) -> range:
        return range(len(self.factions))

    @property
    def hand_limit(self) -> int:
        return 6 if self.reinforcements else FULL_HAND

    def draws_up_to(self, turn_number: int) -> int:
        return self.hand_limit if self.reinforcements else min(turn_number, FULL_HAND)


class GamePhase(Enum):
    """The parts of a game, from the set-up to its end."""

    HIDING = auto()
    BANNERS = auto()
    TURNS = auto()
    FORECAST = auto()
    """A copy that fights one Battle, or makes one Charge, and is then over."""
    OVER = auto()


class Turn(NamedTuple):
    """What the seat in turn has done, and may still do."""

    slot: int
    """The place in the turn order, which tells the lone seat's two turns apart."""
    seat: Seat
    number: int = 0
    """Counted from 1; 0 during set-up. In Brawl it counts rounds."""
    drawn: int = 0
    """How many tiles, at the end of the hand, were drawn this turn."""
    plays_left: int = 0
    owes_discard: bool = False
    may_redraw: bool = False
    features_only: bool = False
    placed: bool = False
    unfolded: bool = False
    used: frozenset[tuple[Verb, int, int]] = frozenset()
    """Each Feature that was used, with the ids of its source and of the tile that it moved."""


class Monolith(NamedTuple):
    """The two lower segments. The top one is wherever the Banner is."""

    hidden: tuple[Tile | None, ...] = (None, None)
    segments: tuple[Cell, ...] = ()
    """Where they lie; empty while the Monolith is folded."""


class Decision(NamedTuple):
    """A choice that a seat must make before play goes on."""

    seat: Seat
    options: tuple[Move, ...]
    subject: Cell | None = None
    """The tile that is pushed, turned or aiming."""


class Weapon(Enum):
    """What an attack is made with."""

    MELEE = auto()
    RANGED = auto()
    ASSASSINATION = auto()
    BOLT = auto()
    POISON = auto()
    FIRE = auto()
    PRECISE_SHOT = auto()
    PRESSURE = auto()


class Strike(NamedTuple):
    """One attack on one tile."""

    source: Cell
    """The attacker's cell, or POISON or ORDER."""
    target: Cell
    wounds: int
    weapon: Weapon
    armored: bool = False
    """Armor took 1 from it."""


class StepPart(Enum):
    """How far an `AttackStep` has got."""

    AIMING = auto()
    REGENERATING = auto()
    POISONING = auto()


@dataclass(slots=True)
class AttackStep:
    """Attacks that land together: the start of a Battle, a phase, a Charge or an Order that wounds."""

    strikes: list[Strike]
    assassins: tuple[Cell, ...] = ()
    """Those that have yet to aim."""
    ends_turn: bool = False
    part: StepPart = StepPart.AIMING
    hits: dict[tuple[Cell, Cell], int] = field(default_factory=dict)
    """Wounds by target and source."""
    bolted: tuple[Cell, ...] = ()
    able_runes: tuple[Cell, ...] = ()
    """The Runes of Regeneration that can still answer."""
    spent: tuple[Cell, ...] = ()
    envenomed: tuple[Cell, ...] = ()
    """The target of each venomous hit that still waits for its marker."""

    def copy(self) -> AttackStep:
        # Hot path: a search does this for every position, and keywords would slow it.
        return AttackStep(
            self.strikes[:],
            self.assassins,
            self.ends_turn,
            self.part,
            self.hits.copy(),
            self.bolted,
            self.able_runes,
            self.spent,
            self.envenomed,
        )


class BattleCause(Enum):
    """What started a Battle."""

    ORDER = auto()
    FULL_BOARD = auto()
    FINAL = auto()
    TIE_BREAK = auto()
    ROUND = auto()


Schedule: TypeAlias = list[tuple[int, list[tuple[Cell, int | None]]]]
"""The phases still to come, highest first, with their attacks: each with its printed Initiative, or None if extra."""


@dataclass(slots=True)
class Battle:
    """A Battle that is under way."""

    cause: BattleCause
    before: tuple[object, ...]
    """The position that it began from, to tell whether it changed anything."""
    phase: int | None = None
    """None at the start, before the first phase."""
    spent: set[tuple[Cell, int]] = field(default_factory=set)
    """The printed Initiatives whose phase has come. No tile moves in a Battle, so a cell names a tile."""
    extra_attacks: tuple[Cell, ...] = ()
    schedule: Schedule | None = field(default=None, compare=False)
    """None until it is needed, and again once a net or a gift has gone."""

    def copy(self) -> Battle:
        # Hot path: a search does this for every position, and keywords would slow it.
        return Battle(self.cause, self.before, self.phase, self.spent.copy(), self.extra_attacks, self.schedule)


@dataclass(slots=True)
class State:
    """A game of Monolith Arena at one moment, with all its secrets."""

    options: Options
    turn: Turn
    game_phase: GamePhase
    health: list[int]
    stacks: list[tuple[TileKind, ...]]
    """By seat, top first."""
    hands: list[tuple[TileKind, ...]]
    """By seat, oldest first."""
    discards: list[tuple[TileKind, ...]]
    monoliths: list[Monolith]
    """By seat, or empty in a game without them."""
    board: list[Tile | None] = field(default_factory=lambda: [None] * len(CELLS))
    auras: Auras = field(default_factory=lambda: NO_AURAS)
    next_id: int = 0
    reshuffles: tuple[str | None, ...] = ()
    """By seat, the seed of the shuffle that follows hiding; None keeps a stack's order."""
    waiting: tuple[Seat, ...] | None = None
    """Who still has a go in this round of the set-up, or a turn before the deciding Battle."""
    tie_break: bool = False
    decision: Decision | None = None
    unfaced: tuple[Cell, ...] = ()
    step: AttackStep | None = None
    battle: Battle | None = None
    format_1_moves_left: int = 0
    """How many of the coming moves were recorded in format 1. Four rules differed then, and those moves follow them."""
    log: list[Any] | None = field(default=None, compare=False)
    """Collects events while a move is applied; a search leaves it None."""

    def copy(self) -> State:
        # Hot path: a search does this for every position, and keywords would slow it.
        return State(
            self.options,
            self.turn,
            self.game_phase,
            self.health[:],
            self.stacks[:],
            self.hands[:],
            self.discards[:],
            self.monoliths[:],
            self.board[:],
            self.auras,
            self.next_id,
            self.reshuffles,
            self.waiting,
            self.tie_break,
            self.decision,
            self.unfaced,
            self.step and self.step.copy(),
            self.battle and self.battle.copy(),
            self.format_1_moves_left,
        )

    @property
    def actor(self) -> Seat | None:
        """Who must act; None once the game is over."""
        if self.game_phase is GamePhase.OVER:
            return None
        return self.decision.seat if self.decision else self.turn.seat

    @property
    def leader(self) -> Team | None:
        """The team with more health, which is the winner once the game is over."""
        if self.health[0] == self.health[1]:
            return None
        return 0 if self.health[0] > self.health[1] else 1

    @property
    def last_round(self) -> bool:
        """Whether some seat has drawn its last tile."""
        return self.game_phase is GamePhase.TURNS and self.waiting is not None

    @property
    def is_out_of_turns(self) -> bool:
        """Whether this is the last turn that the options allow."""
        return self.options.last_turn is not None and self.turn.number >= self.options.last_turn

    @property
    def ends_after_this_turn(self) -> bool:
        """Whether the Final Battle, or that of a tie-break, follows this turn."""
        return self.waiting == () or self.is_out_of_turns

    @property
    def hidden_tiles(self) -> list[Tile]:
        """The tiles inside all folded Monoliths."""
        return [tile for monolith in self.monoliths for tile in monolith.hidden if tile is not None]

    def turns_until(self, seat: Seat) -> int:
        """How far along the turn order a seat's next turn is; the seat in turn has a round to wait."""
        order = self.options.order
        return next(n for n in range(1, len(order) + 1) if order[(self.turn.slot + n) % len(order)] == seat)

    def tile_at(self, cell: Cell) -> Tile:
        tile = self.board[cell]
        assert tile is not None, "the move was checked"
        return tile

    def banner_cell(self, seat: Seat) -> Cell | None:
        for cell, tile in enumerate(self.board):
            if tile is not None and tile.seat == seat and tile.kind.is_banner:
                return cell
        return None

    def new_tile(self, seat: Seat, kind: TileKind, facing: int = 0) -> Tile:
        self.next_id += 1
        return Tile(id=self.next_id, seat=seat, team=team_of(seat), kind=kind, facing=facing)

    def emit(self, event: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Log an event, which is only made if someone listens."""
        if self.log is not None:
            self.log.append(event(*args, **kwargs))
