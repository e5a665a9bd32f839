"""The one component of a seat, and where it stands in the tree of picks."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.arena.play.components.board import Ghost
from game.arena.play.components.hiding import Hiding
from game.arena.play.components.seat import (
    Choices,
    Cursor,
    ErrorMessage,
    Inbox,
    MenuCommand,
    MoveDraft,
    MoveHint,
    Plan,
    Role,
    SeatHud,
    Suggestion,
    Zone,
)
from game.arena.play.picks import AIMED, Node, Option, Pick, Question
from game.arena.rules.auras import auras_of
from game.arena.rules.checks import why_illegal
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.monoliths import relocate
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import TileKind
from game.core.rules import Seat

END_TURN = Pick(Question.ACTION, option=Option(Verb.END))
_ERROR_SECONDS = 2.5
_MENU_ORDER = (Verb.REDRAW, Verb.UNFOLD, Verb.MANEUVER, Verb.DISCARD, Verb.END)
_ZONES = {
    Question.DISCARD: Zone.HAND,
    Question.HOW: Zone.MENU,
    Question.HIT: Zone.MENU,
    Question.ACTION: Zone.MENU,
}


class CarriedTile(NamedTuple):
    """A tile that a cursor is placing or moving."""

    kind: TileKind
    owner: Seat
    origin: Cell | None
    """The cell that it would leave; None for a tile from the hand."""


@dataclass
class SeatState:
    """All that a seat is about to do, and all that it is shown. Systems change it; its properties only read it."""

    seat: Seat
    choices: Choices
    hiding: Hiding
    cursor: Cursor = field(default_factory=Cursor)
    inbox: Inbox = field(default_factory=Inbox)
    draft: MoveDraft = field(default_factory=MoveDraft)
    plan: Plan = field(default_factory=Plan)
    suggestion: Suggestion = field(default_factory=Suggestion)
    hint: MoveHint = field(default_factory=MoveHint)
    error: ErrorMessage = field(default_factory=ErrorMessage)
    hud: SeatHud = field(default_factory=SeatHud)
    ally: "SeatState | None" = field(default=None, repr=False, compare=False)
    ghosts: frozenset[Ghost] = frozenset()
    told: object = field(default=None, repr=False, compare=False)
    """All that its HUD and its ghosts were last worked out from."""

    @property
    def stamp(self) -> tuple[object, ...]:
        """Equal for as long as nothing of the seat changes, so that it need not be drawn anew."""
        draft = self.draft
        device = self.hud.device
        parts = (self.cursor, self.choices, draft, self.plan, self.suggestion, self.hud, draft.inspection or self.plan)
        return (
            *(tuple(vars(part).values()) for part in parts),
            *draft.picks,
            device and (device.family, device.bindings),
        )

    @property
    def node(self) -> Node:
        node = self.choices.tree.skip_forced_picks()
        for pick in self.draft.picks:
            node = node.children[pick].skip_forced_picks()
        return node

    @property
    def question(self) -> Question | None:
        """What the seat is being asked. None while it is free to begin any move, or has none to make."""
        if self.draft.pending:
            return Question.DISCARD
        if self.draft.menu_open:
            return Question.ACTION
        question = self.node.question
        return (
            None if not self.draft.picks and question in (Question.TILE, Question.MOVER, Question.ACTION) else question
        )

    @property
    def zone(self) -> Zone:
        if self.draft.inspection is not None:
            return Zone.INSPECTION
        question = self.question
        return self.cursor.zone if question is None else _ZONES.get(question, Zone.BOARD)

    @property
    def hand(self) -> tuple[TileKind, ...]:
        """The tiles that it picks from, which are an ally's while it suggests."""
        return self.choices.state.hands[self.hand_seat]

    @property
    def hand_seat(self) -> Seat:
        return self.choices.state.turn.seat if self.choices.role is Role.SUGGEST else self.seat

    @property
    def may_end(self) -> bool:
        """Whether it has an End turn button. A plan or a suggestion ends a turn through the action menu."""
        return self.choices.role is Role.ACT and self.question is None and END_TURN in self.choices.tree.children

    @property
    def is_on_end_turn(self) -> bool:
        """Whether its cursor is past the last tile of the hand, where End turn is."""
        return self.cursor.zone is Zone.HAND and self.cursor.slot >= len(self.hand)

    @property
    def discards_to_end(self) -> bool:
        """Whether the seat has asked to end its turn, and must first choose the discard that it owes."""
        return self.choices.role is Role.ACT and self.draft.pending == (Move(Verb.END),)

    @property
    def fills_the_board(self) -> bool:
        """Whether the move that it aims would leave no cell empty, and so start a Battle."""
        state = self.choices.state
        empty = state.board.count(None)
        if empty > 2 or (move := self.aimed) is None:
            return False
        if move.verb is Verb.UNFOLD:
            return empty == 2 and all(state.monoliths[state.turn.seat].hidden)
        return move.verb is Verb.PLACE and empty == 1 and state.board[move.cells[0]] is None

    @property
    def may_be_advised(self) -> bool:
        """Switch then only ever accepts, so that a suggestion cannot change its meaning under a thumb."""
        return self.ally is not None and self.choices.role is Role.ACT

    @property
    def entries(self) -> list[Pick | MenuCommand]:
        """The entries of the menu that is open, or else of the action menu."""
        if self.question is Question.HOW:
            return list(self.node.children)
        if self.question is Question.HIT:
            return [*sorted(self.node.children, key=lambda pick: -self.wounds_of(pick))]
        actions = (Pick(Question.ACTION, option=Option(verb)) for verb in _MENU_ORDER)
        extras = {
            MenuCommand.HINT: self.choices.may_hint and self.hint.answer is None and not self.plan_is_hint,
            MenuCommand.PING: self.ally is not None and self.choices.role is not Role.ACT,
            MenuCommand.CLEAR_PLAN: bool(self.plan.moves) and not self.plan_is_hint,
        }
        offered = (pick for pick in actions if pick in self.choices.tree.children)
        return [
            *offered,
            *self.choices.undos,
            *(extra for extra, shown in extras.items() if shown),
            *self.choices.offers,
            *self.choices.inspections,
        ]

    @property
    def carried(self) -> CarriedTile | None:
        """The tile that the cursor carries as a ghost."""
        state = self.choices.state
        move = self.node.move
        question = self.node.question
        if move is None or question not in (
            Question.PLACE,
            Question.BANNER,
            Question.DESTINATION,
            Question.TURN,
            Question.RETREAT,
        ):
            return None
        if question is Question.PLACE or question is Question.BANNER:
            kind = move.kinds[0] if move.kinds else state.options.factions[state.turn.seat].banner
            return CarriedTile(kind, state.turn.seat, origin=None)
        origin = state.decision.subject if state.decision and state.decision.subject is not None else move.cells[0]
        tile = state.tile_at(origin)
        return CarriedTile(tile.kind, tile.seat, origin)

    @property
    def aimed(self) -> Move | None:
        """The move that Confirm would make, or has made and waits for its discard."""
        if self.draft.pending:
            return self.draft.pending[0] if len(self.draft.pending) == 1 else None
        if self.question is None or self.question is Question.DISCARD:
            return None
        entries = self.entries[self.cursor.entry :] if _ZONES.get(self.question) is Zone.MENU else [self.pick_here()]
        reached = self.node.children.get(entries[0]) if entries and isinstance(entries[0], Pick) else None
        return leaf.move if reached and not (leaf := reached.skip_forced_picks()).children else None

    @property
    def may_step_through(self) -> bool:
        """Whether Actions opens the forecast. It does in the middle of a move, where there is no action menu."""
        return (
            self.question is not Question.ACTION
            and not self.may_open_menu
            and MenuCommand.FORECAST in self.choices.inspections
        )

    @property
    def must_decide(self) -> bool:
        """Whether the seat has one question to answer, and no turn to take."""
        return self.choices.state.decision is not None or self.choices.state.game_phase is GamePhase.BANNERS

    @property
    def may_open_menu(self) -> bool:
        """A decision has a menu only for the sake of the hint."""
        return self.question is None or (
            self.must_decide and bool(self.choices.may_hint or self.choices.undos) and not self.draft.picks
        )

    @property
    def shows_hint(self) -> bool:
        if self.must_decide:
            return bool(self.hint.moves) and self.aimed == self.hint.moves[0]
        return self.plan_is_hint and (self.draft.menu_open or offer_to(self) is self)

    @property
    def plan_is_hint(self) -> bool:
        return bool(self.plan.moves) and self.plan.is_hint

    @property
    def hinted_discards(self) -> list[int]:
        """The slots of the hand that the hint would discard."""
        kinds = [move.kinds[0] for move in self.plan.moves if self.plan_is_hint and move.verb is Verb.DISCARD]
        return [self.hand.index(kind) for kind in kinds if kind in self.hand]

    def is_legal(self, move: Move) -> bool:
        return why_illegal(self.choices.state, move) is None

    def wounds_of(self, hit: Pick) -> int:
        """The Wounds of one of the hits that a Regeneration could cancel."""
        step = self.choices.state.step
        move = self.node.children[hit].move
        return step.hits[move.cells[1], move.cells[2]] if step and move else 0

    def tried(self) -> State | None:
        """The table with the carried tile put down where it is aimed, if it may go there."""
        carried = self.carried
        if carried is None or self.draft.pending or self.pick_here() not in self.node.children:
            return None
        state = self.choices.state.copy()
        kind, owner, origin = carried
        if origin is None:
            state.board[self.cursor.cell] = state.new_tile(owner, kind, self.draft.facing)
        else:
            relocate(state, origin, self.cursor.cell, self.draft.facing)
        state.auras = auras_of(state.board)
        return state

    def pick_here(self) -> Pick:
        """What the cursor on the board stands for, legal or not."""
        question = self.node.question if self.question is not None else None
        if question is None:
            return Pick(Question.MOVER, cell=self.cursor.cell)
        return Pick(
            question,
            cell=self.cursor.cell,
            facing=self.draft.facing % self.distinct_facings if question in AIMED else None,
        )

    @property
    def distinct_facings(self) -> int:
        return carried.kind.distinct_facings if (carried := self.carried) else 6

    def facings_here(self) -> list[Direction]:
        """Those that turning steps through. Where only some are legal, as for a Charge, the rest are skipped."""
        cell = self.cursor.cell
        carried = self.carried
        legal = [pick.facing for pick in self.node.children if pick.cell == cell and pick.facing is not None]
        return (
            sorted(legal) if legal and not (carried and carried.origin == cell) else list(range(self.distinct_facings))
        )

    def turn(self, step: int) -> None:
        """Turn the ghost to the next facing in a direction. With 0, only as far as it must."""
        facings = self.facings_here()
        facing = self.draft.facing + step
        while facing % self.distinct_facings not in facings:
            facing += step or 1
        self.draft.facing = facing % 6

    def show_error(self, text: str) -> None:
        self.error.text = text
        self.error.seconds = _ERROR_SECONDS

    def await_choices(self) -> None:
        """Let the seat pick nothing until its choices are renewed. Call it once its move is made."""
        self.clear()
        self.choices.tree = Node()
        self.choices.cache_key = None
        self.choices.undos = {}

    def clear(self) -> None:
        """Drop the move in the making."""
        self.draft = MoveDraft(facing=self.draft.facing)


def offer_to(seat_state: SeatState) -> SeatState | None:
    """Find whose suggestion, ping or plan the acting seat could take with one press. A suggestion comes first."""
    draft = seat_state.draft
    is_busy = draft.picks or draft.pending or draft.menu_open or draft.inspection
    if seat_state.choices.role is not Role.ACT or is_busy:
        return None
    is_free = seat_state.question is None
    if (ally := seat_state.ally) is not None:
        pings = ally.suggestion.ping is not None and is_free and not seat_state.plan.moves
        if ally.suggestion.moves or pings:
            return ally
    return seat_state if seat_state.plan.moves and is_free else None


def offered_moves(seat_state: SeatState) -> tuple[Move, ...]:
    offer = offer_to(seat_state)
    if offer is None:
        return ()
    return offer.plan.moves if offer is seat_state else offer.suggestion.moves


def discards_for(seat_state: SeatState) -> list[TileKind]:
    """What may be discarded, given the tiles that the waiting moves take from the hand."""
    hand = list(seat_state.hand)
    for move in seat_state.draft.pending:
        if move.kinds and move.kinds[0] in hand and len(hand) > 1:
            hand.remove(move.kinds[0])
    return hand


def is_discard(move: Move) -> bool:
    return move.verb is Verb.DISCARD or move.verb is Verb.REDRAW
