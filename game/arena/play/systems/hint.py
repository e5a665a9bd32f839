"""Hints: a bot's answer becomes the seat's plan or, in a decision, the place of its cursor."""

from collections.abc import Sequence

from game.arena.play.components.match import DisplayedState
from game.arena.play.components.seat import MenuCommand, MoveHint, Plan, Role, Zone
from game.arena.play.components.seat_state import END_TURN, SeatState
from game.arena.play.entities.queries import seat_states
from game.arena.play.picks import Question, pick_sequences
from game.arena.play.planning import try_moves
from game.arena.play.selection.gestures import make_next_gesture, point_towards
from game.arena.play.system import System
from game.arena.play.text.hint_reason import move_to_forecast, reason_for
from game.arena.rules.moves import Move, Verb
from game.core.i18n import _

_ADVISER = "hard"


class HintSystem(System):
    """Asks a bot for a hint, and offers its answer to the seat."""

    def process(self) -> None:
        match = self.context.match
        for seat_state in seat_states(self.world):
            if seat_state.inbox.take_request(MenuCommand.HINT):
                self._ask(seat_state)
            hint = seat_state.hint
            acts = seat_state.choices.role is Role.ACT and match.actor == seat_state.seat
            if hint.asked_at is not None and (hint.asked_at != len(match.moves) or not acts):
                rest = _rest_of(hint.moves, match.moves[hint.asked_at :]) if acts else ()
                _forget(seat_state)
                if rest:
                    seat_state.hint = MoveHint(asked_at=len(match.moves), rest=rest)
            elif hint.rest and seat_state.choices.cache_key is not None:
                self._show(seat_state, hint.rest)
            elif hint.answer is not None and hint.answer.done() and seat_state.draft.inspection is None:
                self._show(seat_state, hint.answer.result())
            seat_state.choices.may_hint = acts and self.context.table.hints

    def _ask(self, seat_state: SeatState) -> None:
        _forget(seat_state)
        self.context.setup.is_unrated = True
        seat_state.hint = MoveHint(asked_at=len(self.context.match.moves), answer=self.context.ask(_ADVISER))
        self.audio.play("confirm")

    def _show(self, seat_state: SeatState, answer: Sequence[Move]) -> None:
        """From here on only what all at the screen may know is used, so neither ghost nor reason tells a secret."""
        view = self.context.with_own_secrets(self.world.singleton(DisplayedState).view)
        hint = seat_state.hint
        moves = tuple(answer[: 1 if seat_state.must_decide else try_moves(view, answer).legal_count])
        hint.answer = None
        hint.rest = ()
        if not moves:
            seat_state.show_error(_("No hint was found"))
            return
        hint.moves = moves
        hint.reason = reason_for(view, moves)
        hint.forecast_of = move_to_forecast(view, moves)
        seat_state.clear()
        if seat_state.must_decide:
            while make_next_gesture(seat_state, moves[0]) is not None:
                pass
        else:
            seat_state.plan = Plan(moves, is_hint=True)
            _lead_to(seat_state, _first_of(moves, owed=view.turn.owes_discard))
            if seat_state.ally is not None:
                seat_state.ally.suggestion.withdraw()
        self.audio.play("ping")


def _first_of(moves: Sequence[Move], *, owed: bool) -> Move:
    """An owed discard is asked for after the move, and any other can wait."""
    deeds = [move for move in moves if move.verb not in (Verb.DISCARD, Verb.END)]
    return (deeds or moves[owed:] or moves)[0]


def _lead_to(seat_state: SeatState, move: Move) -> None:
    first = next(pick_sequences(seat_state.choices.state, move))[0]
    seat_state.cursor.zone = Zone.HAND
    if first == END_TURN:
        seat_state.cursor.slot = len(seat_state.hand)
    else:
        seat_state.draft.menu_open = first.question is Question.ACTION
        point_towards(seat_state, move)


def _rest_of(hint: Sequence[Move], made: Sequence[Move]) -> tuple[Move, ...]:
    """What is left of a hint that is being followed."""
    rest = list(hint)
    for move in made:
        if move not in rest or move.ends_turn:
            return ()
        rest.remove(move)
    return tuple(rest) if made else ()


def _forget(seat_state: SeatState) -> None:
    hint = seat_state.hint
    if hint.answer is not None:
        hint.answer.cancel()
    if seat_state.plan.is_hint:
        seat_state.plan = Plan()
    seat_state.hint = MoveHint()
