"""Keeps each seat's choices in step with the table, and puts its cursor where they begin."""

import esper

from game.arena.play import hexcursor
from game.arena.play.components import Playback, Table
from game.arena.play.context import Context
from game.arena.play.cursors import Extra, Role, Zone
from game.arena.play.picks import AIMED, Ask, Node, Option, Pick, tree_of
from game.arena.play.planning import coming_turn, follow, without_owed_discard
from game.arena.play.stance import Stance, stances
from game.arena.play.undoing import moves_left_by_undo, moves_left_by_undoing_a_turn
from game.arena.play.world import the
from game.arena.rules.hexes import COORDINATES, DIRECTIONS, LINES, distance
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import team_of


class ChoiceSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        if the(Playback).busy:
            return
        view, renewed = the(Table).view, 0
        for stance in sorted(stances(), key=lambda stance: stance.seat != view.actor):
            role = self._role(stance, view)
            if self._basis(stance, role) == stance.choices.made_for:
                continue
            # Listing the moves of four seats in one step would drop a frame, so planners take turns.
            choices = stance.choices
            if not (renewed and role is Role.PLAN and (choices.made_for or choices.role is Role.ACT)):
                self._renew(stance, view, role)
                choices.made_for = self._basis(stance, role)
                renewed += role is not Role.WATCH
            elif choices.role is Role.ACT:
                stance.await_choices()

    def _basis(self, stance: Stance, role: Role) -> object:
        context = self._context
        return context.match.revision, role, role is Role.PLAN and stance.plan.moves, context.seating.has_rivals

    def _role(self, stance: Stance, view: State) -> Role:
        people, seat = self._context.seating.people, stance.seat
        if view.actor is None or view.stage is Stage.HIDING:
            return Role.WATCH
        if seat not in people:
            return Role.PERFORM if seat == view.actor else Role.WATCH
        if seat == view.actor:
            return Role.ACT
        if view.stage is not Stage.TURNS:
            return Role.WATCH
        may_plan = self._context.split and seat != view.turn.seat and (view.waiting is None or seat in view.waiting)
        if may_suggest(self._context, seat, view) and (stance.advice.suggesting or not may_plan):
            return Role.SUGGEST
        return Role.PLAN if may_plan and view.step is None else Role.WATCH

    def _renew(self, stance: Stance, view: State, role: Role) -> None:
        view = self._context.with_own_secrets(view)
        choices, state, goes_on = stance.choices, view, role is not Role.WATCH
        was, pending = choices.role, stance.draft.pending
        if was is Role.ACT and role is not Role.ACT and choices.state.decision is None:
            stance.plan.moves = ()  # its turn went by without it
        if role is Role.PERFORM:
            stance.plan.moves = ()  # of a person who has left
        if role is Role.PLAN:
            state, _, goes_on = follow(coming_turn(view, stance.seat), stance.plan.moves)
        choices.role, choices.owes_discard = role, goes_on and state.turn.owes_discard
        choices.state = without_owed_discard(state)
        choices.tree = tree_of(choices.state, legal_moves(choices.state)) if goes_on else Node()

        ways = (
            {Extra.UNDO: moves_left_by_undo, Extra.UNDO_TURN: moves_left_by_undoing_a_turn} if role is Role.ACT else {}
        )
        undos = ((extra, way(self._context, stance.seat)) for extra, way in ways.items())
        choices.undos = {extra: keep for extra, keep in undos if keep is not None}

        advice = stance.advice
        if not may_suggest(self._context, stance.seat, view):
            advice.suggesting, advice.moves = False, ()
        elif follow(view, advice.moves)[1] < len(advice.moves):
            advice.moves = ()
        if was is Role.ACT or Role.PERFORM in (was, role):
            stance.cursor.awake = False
        # A waiting player goes on with their move while the board changes, for as long as it can still be made.
        undisturbed = was is role and stance.seat != view.actor and (choices.owes_discard or not pending)
        if not (undisturbed and _still_open(choices.tree, stance.draft.picks)):
            stance.clear()
            self._begin(stance)
        stance.cursor.slot = min(stance.cursor.slot, max(0, len(stance.hand) - (not stance.may_end)))
        if stance.zone is Zone.MENU:
            stance.cursor.entry %= max(1, len(stance.entries))

    def _begin(self, stance: Stance) -> None:
        cursor, roots = stance.cursor, stance.choices.tree.children
        playable = [slot for slot, kind in enumerate(stance.hand) if Pick(Ask.TILE, kind) in roots]
        cursor.slot = playable[0] if playable else len(stance.hand)
        cursor.zone = Zone.HAND if playable or stance.choices.role is Role.ACT else Zone.BOARD
        if stance.choices.role is Role.ACT:
            redraw = Pick(Ask.ACTION, option=Option(Verb.REDRAW))
            stance.draft.menu_open = redraw in roots and not stance.plan.moves
        arrive(stance)


def may_suggest(context: Context, seat: int, view: State) -> bool:
    actor = view.actor
    allied = actor is not None and actor != seat and team_of(actor) == team_of(seat)
    return allied and actor in context.seating.people and view.stage is Stage.TURNS and view.decision is None


def _still_open(tree: Node, picks: list[Pick]) -> bool:
    node = tree.past_the_obvious()
    for pick in picks:
        if pick not in node.children:
            return False
        node = node.children[pick].past_the_obvious()
    return True


def arrive(stance: Stance) -> None:
    """Put the cursor on the nearest answer to a new question, so that the usual choice needs no aiming."""
    cursor, draft, state = stance.cursor, stance.draft, stance.choices.state
    cursor.entry, draft.pinned = 0, False
    cells = {pick.cell for pick in stance.node.children if pick.cell is not None}
    if stance.ask is None or stance.zone is not Zone.BOARD or not cells:
        return
    carried = stance.carried
    origin = carried[2] if carried else None
    near = cursor.cell if origin is None else origin
    hexcursor.put(cursor, min(sorted(cells), key=lambda cell: distance(near, cell)))
    if origin is not None:
        draft.facing = state.tile_at(origin).facing
    elif stance.ask is Ask.PLACE:
        draft.facing = _towards_the_enemy(state, cursor.cell)
    if stance.ask in AIMED:
        stance.turn(0)


def _towards_the_enemy(state: State, cell: int) -> int:
    team = team_of(state.turn.seat)
    banners = [c for c, tile in enumerate(state.board) if tile and tile.kind.is_banner and tile.team != team]
    goal = COORDINATES[min(banners, key=lambda banner: distance(cell, banner), default=cell)]

    def miss(way: int) -> int:
        column, row = COORDINATES[LINES[cell][way][0]]
        return (column - goal[0]) ** 2 + 3 * (row - goal[1]) ** 2

    return min((way for way in DIRECTIONS if LINES[cell][way]), key=miss)
