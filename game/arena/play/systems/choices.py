"""Keeps each seat's choices in step with the table, and puts its cursor where they begin."""

from game.arena.play.components.match import DisplayedState, Playback
from game.arena.play.components.seat import MenuCommand, Plan, Role, Zone
from game.arena.play.components.seat_state import SeatState
from game.arena.play.context import MatchContext
from game.arena.play.entities.queries import seat_states
from game.arena.play.picks import Node, Option, Pick, Question, tree_of
from game.arena.play.planning import coming_turn, try_moves, without_owed_discard
from game.arena.play.selection.cursor_start import start_cursor
from game.arena.play.selection.undo import moves_left_by_undo, moves_left_by_undoing_a_turn
from game.arena.play.system import System
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import team_of


class ChoiceSystem(System):
    """Lists what each seat can pick from, whenever the match or the seat's role has changed."""

    def process(self) -> None:
        if self.world.singleton(Playback).busy:
            return
        view = self.world.singleton(DisplayedState).view
        renewed = 0
        for seat_state in sorted(seat_states(self.world), key=lambda seat_state: seat_state.seat != view.actor):
            role = self._role(seat_state, view)
            seat_state.choices.may_switch_role = self.context.split and _may_suggest(
                self.context, seat_state.seat, view
            )
            if self._basis(seat_state, role) == seat_state.choices.cache_key:
                continue
            # Listing the moves of four seats in one step would drop a frame, so planners take turns.
            choices = seat_state.choices
            if not (renewed and role is Role.PLAN and (choices.cache_key or choices.role is Role.ACT)):
                self._renew(seat_state, view, role)
                choices.cache_key = self._basis(seat_state, role)
                if role is not Role.WATCH:
                    renewed += 1
            elif choices.role is Role.ACT:
                seat_state.await_choices()

    def _basis(self, seat_state: SeatState, role: Role) -> object:
        context = self.context
        return context.match.revision, role, role is Role.PLAN and seat_state.plan.moves, context.seating.has_rivals

    def _role(self, seat_state: SeatState, view: State) -> Role:
        people = self.context.seating.people
        seat = seat_state.seat
        if view.actor is None or view.game_phase is GamePhase.HIDING:
            return Role.WATCH
        if seat not in people:
            return Role.PERFORM if seat == view.actor else Role.WATCH
        if seat == view.actor:
            return Role.ACT
        if view.game_phase is not GamePhase.TURNS:
            return Role.WATCH
        may_plan = self.context.split and seat != view.turn.seat and (view.waiting is None or seat in view.waiting)
        if _may_suggest(self.context, seat, view) and (seat_state.suggestion.suggesting or not may_plan):
            return Role.SUGGEST
        return Role.PLAN if may_plan and view.step is None else Role.WATCH

    def _renew(self, seat_state: SeatState, view: State, role: Role) -> None:
        view = self.context.with_own_secrets(view)
        choices = seat_state.choices
        state = view
        goes_on = role is not Role.WATCH
        was = choices.role
        pending = seat_state.draft.pending
        if was is Role.ACT and role is not Role.ACT and choices.state.decision is None:
            seat_state.plan = Plan()  # its turn went by without it
        if role is Role.PERFORM:
            seat_state.plan = Plan()  # of a person who has left
        if role is Role.PLAN:
            state, _, goes_on = try_moves(coming_turn(view, seat_state.seat), seat_state.plan.moves)
        choices.role = role
        choices.owes_discard = goes_on and state.turn.owes_discard
        choices.state = without_owed_discard(state)
        choices.tree = tree_of(choices.state, legal_moves(choices.state)) if goes_on else Node()

        ways = (
            {MenuCommand.UNDO: moves_left_by_undo, MenuCommand.UNDO_TURN: moves_left_by_undoing_a_turn}
            if role is Role.ACT
            else {}
        )
        undos = ((extra, way(self.context, seat_state.seat)) for extra, way in ways.items())
        choices.undos = {extra: keep for extra, keep in undos if keep is not None}

        suggestion = seat_state.suggestion
        if not _may_suggest(self.context, seat_state.seat, view):
            suggestion.suggesting = False
            suggestion.moves = ()
        elif try_moves(view, suggestion.moves).legal_count < len(suggestion.moves):
            suggestion.moves = ()
        if was is Role.ACT or Role.PERFORM in (was, role):
            seat_state.cursor.awake = False
        # A waiting player goes on with their move while the board changes, for as long as it can still be made.
        undisturbed = was is role and seat_state.seat != view.actor and (choices.owes_discard or not pending)
        if not (undisturbed and _still_open(choices.tree, seat_state.draft.picks)):
            seat_state.clear()
            self._begin(seat_state)
        seat_state.cursor.slot = min(
            seat_state.cursor.slot, max(0, len(seat_state.hand) - (1 if not seat_state.may_end else 0))
        )
        if seat_state.zone is Zone.MENU:
            seat_state.cursor.entry %= max(1, len(seat_state.entries))

    def _begin(self, seat_state: SeatState) -> None:
        cursor = seat_state.cursor
        roots = seat_state.choices.tree.children
        playable = [slot for slot, kind in enumerate(seat_state.hand) if Pick(Question.TILE, kind) in roots]
        cursor.slot = playable[0] if playable else len(seat_state.hand)
        cursor.zone = Zone.HAND if playable or seat_state.choices.role is Role.ACT else Zone.BOARD
        if seat_state.choices.role is Role.ACT:
            redraw = Pick(Question.ACTION, option=Option(Verb.REDRAW))
            seat_state.draft.menu_open = redraw in roots and not seat_state.plan.moves
        start_cursor(seat_state)


def _may_suggest(context: MatchContext, seat: int, view: State) -> bool:
    actor = view.actor
    allied = actor is not None and actor != seat and team_of(actor) == team_of(seat)
    return allied and actor in context.seating.people and view.game_phase is GamePhase.TURNS and view.decision is None


def _still_open(tree: Node, picks: list[Pick]) -> bool:
    node = tree.skip_forced_picks()
    for pick in picks:
        if pick not in node.children:
            return False
        node = node.children[pick].skip_forced_picks()
    return True
