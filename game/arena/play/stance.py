"""One seat's components together, and where they leave it in the tree of picks."""

from dataclasses import dataclass
from operator import attrgetter

import esper

from game.arena.play.cursors import (
    Advice,
    Choices,
    Complaint,
    Counsel,
    Cursor,
    Draft,
    Extra,
    Guide,
    Inbox,
    Plan,
    Role,
    Zone,
)
from game.arena.play.hiding import Hiding
from game.arena.play.picks import AIMED, Ask, Node, Option, Pick
from game.arena.play.seating import Seating
from game.arena.rules.auras import auras_of
from game.arena.rules.checks import why_not
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.monoliths import relocate
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import Kind, Seat, team_of
from game.shell.device import Device

END_TURN = Pick(Ask.ACTION, option=Option(Verb.END))
_COMPLAINT_SECONDS = 2.5
_MENU_ORDER = (Verb.REDRAW, Verb.UNFOLD, Verb.MANEUVER, Verb.DISCARD, Verb.END)
_ZONES = {
    Ask.DISCARD: Zone.HAND,
    Ask.HOW: Zone.MENU,
    Ask.HIT: Zone.MENU,
    Ask.ACTION: Zone.MENU,
}


@dataclass
class Stance:
    seat: Seat
    cursor: Cursor
    inbox: Inbox
    choices: Choices
    draft: Draft
    plan: Plan
    advice: Advice
    complaint: Complaint
    guide: Guide
    hiding: Hiding
    counsel: Counsel

    @property
    def stamp(self) -> tuple[object, ...]:
        """Equal for as long as nothing of the seat changes, so that it need not be drawn anew."""
        draft, device = self.draft, self.guide.device
        parts = (self.cursor, self.choices, draft, self.plan, self.advice, self.guide, draft.look or self.plan)
        return (
            *(tuple(vars(part).values()) for part in parts),
            *draft.picks,
            device and (device.family, device.bindings),
        )

    @property
    def node(self) -> Node:
        node = self.choices.tree.past_the_obvious()
        for pick in self.draft.picks:
            node = node.children[pick].past_the_obvious()
        return node

    @property
    def ask(self) -> Ask | None:
        """None while the seat is free to begin any move, or has none to make."""
        if self.draft.pending:
            return Ask.DISCARD
        if self.draft.menu_open:
            return Ask.ACTION
        ask = self.node.ask
        return None if not self.draft.picks and ask in (Ask.TILE, Ask.MOVER, Ask.ACTION) else ask

    @property
    def zone(self) -> Zone:
        if self.draft.look is not None:
            return Zone.LOOK
        ask = self.ask
        return self.cursor.zone if ask is None else _ZONES.get(ask, Zone.BOARD)

    @property
    def hand(self) -> tuple[Kind, ...]:
        """The tiles that it picks from, which are an ally's while it suggests."""
        return self.choices.state.hands[self.hand_seat]

    @property
    def hand_seat(self) -> Seat:
        return self.choices.state.turn.seat if self.choices.role is Role.SUGGEST else self.seat

    @property
    def may_end(self) -> bool:
        """Whether it has an End turn button. A plan or a suggestion ends a turn through the action menu."""
        return self.choices.role is Role.ACT and self.ask is None and END_TURN in self.choices.tree.children

    @property
    def discards_to_end(self) -> bool:
        """It has asked to end its turn, and must first choose the discard that it owes."""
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
    def has_something_to_cancel(self) -> bool:
        draft = self.draft
        begun = draft.picks or draft.pending or draft.menu_open or draft.look or draft.pinned
        on_board = self.ask is None and self.cursor.zone is Zone.BOARD and self.choices.role is not Role.WATCH
        return bool(begun or on_board or self.plan.moves or offer_to(self) or Extra.UNDO in self.choices.undos)

    @property
    def may_be_advised(self) -> bool:
        """Switch then only ever accepts, so that a suggestion cannot change its meaning under a thumb."""
        return self.has_ally and self.choices.role is Role.ACT

    @property
    def has_ally(self) -> bool:
        return len(self.choices.state.options.seats[team_of(self.seat) :: 2]) > 1

    @property
    def entries(self) -> list[Pick | Extra]:
        """Of the menu that is open, or else of the action menu."""
        if self.ask is Ask.HOW:
            return list(self.node.children)
        if self.ask is Ask.HIT:
            return [*sorted(self.node.children, key=lambda pick: -self.wounds_of(pick))]
        actions = (Pick(Ask.ACTION, option=Option(verb)) for verb in _MENU_ORDER)
        extras = {
            Extra.HINT: self.choices.may_hint and self.counsel.answer is None and not self.plan_is_hint,
            Extra.PING: self.has_ally and self.choices.role is not Role.ACT,
            Extra.CLEAR_PLAN: bool(self.plan.moves) and not self.plan_is_hint,
        }
        offered = (pick for pick in actions if pick in self.choices.tree.children)
        return [
            *offered,
            *self.choices.undos,
            *(extra for extra, shown in extras.items() if shown),
            *self.choices.offers,
            *self.choices.sights,
        ]

    @property
    def carried(self) -> tuple[Kind, Seat, Cell | None] | None:
        """The tile that the cursor carries as a ghost, with its owner and the cell that it would leave."""
        state, move, ask = self.choices.state, self.node.move, self.node.ask
        if move is None or ask not in (Ask.PLACE, Ask.BANNER, Ask.DESTINATION, Ask.TURN, Ask.RETREAT):
            return None
        if ask is Ask.PLACE or ask is Ask.BANNER:
            return (*move.kinds, state.options.factions[state.turn.seat].banner)[0], state.turn.seat, None
        origin = state.decision.subject if state.decision and state.decision.subject is not None else move.cells[0]
        return state.tile_at(origin).kind, state.tile_at(origin).seat, origin

    @property
    def aimed(self) -> Move | None:
        """The move that Confirm would make, or has made and waits for its discard."""
        if self.draft.pending:
            return self.draft.pending[0] if len(self.draft.pending) == 1 else None
        if self.ask is None or self.ask is Ask.DISCARD:
            return None
        entries = self.entries[self.cursor.entry :] if _ZONES.get(self.ask) is Zone.MENU else [self.pick_here()]
        reached = self.node.children.get(entries[0]) if entries and isinstance(entries[0], Pick) else None
        return leaf.move if reached and not (leaf := reached.past_the_obvious()).children else None

    @property
    def may_step_through(self) -> bool:
        """In the middle of a move there is no action menu, so its button opens the forecast."""
        return self.ask is not Ask.ACTION and not self.may_open_menu and Extra.FORECAST in self.choices.sights

    @property
    def must_decide(self) -> bool:
        """It has one question to answer, and no turn to take."""
        return self.choices.state.decision is not None or self.choices.state.stage is Stage.BANNERS

    @property
    def may_open_menu(self) -> bool:
        """A decision has a menu only for the sake of the hint."""
        return self.ask is None or (
            self.must_decide and bool(self.choices.may_hint or self.choices.undos) and not self.draft.picks
        )

    @property
    def shows_hint(self) -> bool:
        if self.must_decide:
            return bool(self.counsel.moves) and self.aimed == self.counsel.moves[0]
        return self.plan_is_hint and (self.draft.menu_open or offer_to(self) is self)

    @property
    def plan_is_hint(self) -> bool:
        return bool(self.plan.moves) and self.plan.moves is self.counsel.moves

    @property
    def hinted_discards(self) -> list[int]:
        """As slots of the hand."""
        kinds = [move.kinds[0] for move in self.plan.moves if self.plan_is_hint and move.verb is Verb.DISCARD]
        return [self.hand.index(kind) for kind in kinds if kind in self.hand]

    def is_legal(self, move: Move) -> bool:
        return why_not(self.choices.state, move) is None

    def wounds_of(self, hit: Pick) -> int:
        """Of one of the hits that a Regeneration could cancel."""
        step, move = self.choices.state.step, self.node.children[hit].move
        return step.hits[move.cells[1], move.cells[2]] if step and move else 0

    def tried(self) -> State | None:
        """The table with the carried tile put down where it is aimed, if it may go there."""
        carried = self.carried
        if carried is None or self.draft.pending or self.pick_here() not in self.node.children:
            return None
        state, (kind, owner, origin) = self.choices.state.copy(), carried
        if origin is None:
            state.board[self.cursor.cell] = state.new_tile(owner, kind, self.draft.facing)
        else:
            relocate(state, origin, self.cursor.cell, self.draft.facing)
        state.auras = auras_of(state.board)
        return state

    def pick_here(self) -> Pick:
        """What the cursor on the board stands for, legal or not."""
        ask = self.node.ask if self.ask is not None else None
        if ask is None:
            return Pick(Ask.MOVER, cell=self.cursor.cell)
        return Pick(ask, cell=self.cursor.cell, facing=self.draft.facing % self.looks if ask in AIMED else None)

    @property
    def looks(self) -> int:
        return carried[0].looks if (carried := self.carried) else 6

    def facings_here(self) -> list[Direction]:
        """Those that turning steps through. Where only some are legal, as for a Charge, the rest are skipped."""
        cell, carried = self.cursor.cell, self.carried
        legal = [pick.facing for pick in self.node.children if pick.cell == cell and pick.facing is not None]
        return sorted(legal) if legal and not (carried and carried[2] == cell) else list(range(self.looks))

    def turn(self, step: int) -> None:
        """Turn the ghost to the next facing in a direction. With 0, only as far as it must."""
        facings, facing = self.facings_here(), self.draft.facing + step
        while facing % self.looks not in facings:
            facing += step or 1
        self.draft.facing = facing % 6

    def complain(self, text: str) -> None:
        self.complaint.text, self.complaint.seconds = text, _COMPLAINT_SECONDS

    def await_choices(self) -> None:
        """Its move is made, and nothing can be picked until its choices are renewed."""
        self.clear()
        self.choices.tree, self.choices.made_for, self.choices.undos = Node(), None, {}

    def clear(self) -> None:
        vars(self.draft).update(vars(Draft(facing=self.draft.facing)))


def stances() -> list[Stance]:
    """By seat."""
    return sorted((stance for _, stance in esper.get_component(Stance)), key=attrgetter("seat"))


def seat_worked_by(device: Device, seating: Seating, view: State) -> Seat | None:
    """All fill their Monoliths at once, so a shared device goes on to the next seat as soon as one is ready."""
    if view.stage is not Stage.HIDING:
        return seating.seat_for(device, view)
    ready = [one.seat for one in stances() if one.hiding.move is not None or any(view.monoliths[one.seat].hidden)]
    return seating.seat_for(device, view, done=ready)


def offer_to(stance: Stance) -> Stance | None:
    """Whose suggestion, ping or plan the acting seat could take with one press. A suggestion comes first."""
    if (
        stance.choices.role is not Role.ACT
        or stance.draft.picks
        or stance.draft.pending
        or stance.draft.menu_open
        or stance.draft.look
    ):
        return None
    for ally in stances()[team_of(stance.seat) :: 2]:
        pings = ally.advice.ping is not None and stance.ask is None and not stance.plan.moves
        if ally.seat != stance.seat and (ally.advice.moves or pings):
            return ally
    return stance if stance.plan.moves and stance.ask is None else None


def offered_moves(stance: Stance) -> tuple[Move, ...]:
    offer = offer_to(stance)
    return () if offer is None else offer.plan.moves if offer is stance else offer.advice.moves


def discards_for(stance: Stance) -> list[Kind]:
    """What may be discarded, given the tiles that the waiting moves take from the hand."""
    hand = list(stance.hand)
    for move in stance.draft.pending:
        if move.kinds and move.kinds[0] in hand and len(hand) > 1:
            hand.remove(move.kinds[0])
    return hand


def is_discard(move: Move) -> bool:
    return move.verb is Verb.DISCARD or move.verb is Verb.REDRAW
