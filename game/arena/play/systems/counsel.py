"""Hints: a bot's answer becomes the seat's plan or, in a decision, the place of its cursor."""

from collections.abc import Sequence

import esper

from game.arena.play.components import Table
from game.arena.play.context import Context
from game.arena.play.cursors import Counsel, Role, Zone
from game.arena.play.gestures import gesture, point_towards
from game.arena.play.picks import Ask, routes
from game.arena.play.planning import follow
from game.arena.play.rationale import outlook_of, reason_for
from game.arena.play.stance import END_TURN, Stance, stances
from game.arena.play.world import the
from game.arena.rules.moves import Move, Verb
from game.arena.rules.tiles import team_of
from game.shell.i18n import _

_ADVISER = "hard"


class CounselSystem(esper.Processor):
    def __init__(self, context: Context) -> None:
        self._context = context

    def process(self) -> None:
        match = self._context.match
        for stance in stances():
            counsel, acts = stance.counsel, stance.choices.role is Role.ACT and match.actor == stance.seat
            if counsel.asked_at is not None and (counsel.asked_at != len(match.moves) or not acts):
                rest = _rest_of(counsel.moves, match.moves[counsel.asked_at :]) if acts else ()
                _forget(stance)
                counsel.asked_at, counsel.rest = len(match.moves) if rest else None, rest
            elif counsel.rest and stance.choices.made_for is not None:
                self._show(stance, counsel.rest)
            elif counsel.answer is not None and counsel.answer.done() and stance.draft.look is None:
                self._show(stance, counsel.answer.result())
            stance.choices.may_hint = acts and self._context.hints

    def _show(self, stance: Stance, answer: Sequence[Move]) -> None:
        """From here on only what all at the screen may know is used, so neither ghost nor reason tells a secret."""
        view, counsel = self._context.with_own_secrets(the(Table).view), stance.counsel
        moves = tuple(answer[: 1 if stance.must_decide else follow(view, answer)[1]])
        counsel.answer, counsel.rest = None, ()
        if not moves:
            stance.complain(_("No hint was found"))
            return
        counsel.moves, counsel.reason, counsel.outlook = moves, reason_for(view, moves), outlook_of(view, moves)
        stance.clear()
        if stance.must_decide:
            while gesture(stance, moves[0]) is not None:
                pass
        else:
            stance.plan.moves = moves
            _lead_to(stance, _first_of(moves, owed=view.turn.owes_discard))
            for ally in stances()[team_of(stance.seat) :: 2]:
                ally.advice.moves, ally.advice.ping = (), None
        self._context.app.audio.play("ping")


def ask_for_hint(context: Context, stance: Stance) -> None:
    _forget(stance)
    stance.counsel.asked_at, stance.counsel.answer = len(context.match.moves), context.ask(_ADVISER)
    context.app.audio.play("confirm")


def follow_hint(stance: Stance) -> None:
    """The cursor goes ahead, so that someone who only presses Confirm makes the hinted move too."""
    moves, first = stance.plan.moves if stance.plan_is_hint else (), stance.draft.picks[0]
    if move := next((move for move in moves if first in next(routes(stance.choices.state, move))), None):
        point_towards(stance, move)


def _first_of(moves: Sequence[Move], *, owed: bool) -> Move:
    """An owed discard is asked for after the move, and any other can wait."""
    deeds = [move for move in moves if move.verb not in (Verb.DISCARD, Verb.END)]
    return (deeds or moves[owed:] or moves)[0]


def _lead_to(stance: Stance, move: Move) -> None:
    first = next(routes(stance.choices.state, move))[0]
    stance.cursor.zone = Zone.HAND
    if first == END_TURN:
        stance.cursor.slot = len(stance.hand)
    else:
        stance.draft.menu_open = first.ask is Ask.ACTION
        point_towards(stance, move)


def _rest_of(hint: Sequence[Move], made: Sequence[Move]) -> tuple[Move, ...]:
    """What is left of a hint that is being followed."""
    rest = list(hint)
    for move in made:
        if move not in rest or move.ends_turn:
            return ()
        rest.remove(move)
    return tuple(rest) if made else ()


def _forget(stance: Stance) -> None:
    counsel = stance.counsel
    if counsel.answer is not None:
        counsel.answer.cancel()
    if stance.plan.moves is counsel.moves:
        stance.plan.moves = ()
    vars(counsel).update(vars(Counsel()))
