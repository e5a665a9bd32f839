"""Hints: a bot's answer becomes the seat's plan or, in a decision, the place of its cursor."""

import esper

from game.arena.play.components import Table
from game.arena.play.context import Context
from game.arena.play.cursors import Counsel, Role, Zone
from game.arena.play.gestures import gesture, point_towards
from game.arena.play.picks import routes
from game.arena.play.planning import follow
from game.arena.play.rationale import outlook_of, reason_for
from game.arena.play.stance import Stance, stances
from game.arena.play.world import the
from game.arena.rules.moves import Move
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
                _forget(stance)
            elif counsel.answer is not None and counsel.answer.done() and stance.draft.look is None:
                self._show(stance, counsel.answer.result())
            stance.choices.may_hint = acts and self._context.hints

    def _show(self, stance: Stance, answer: list[Move]) -> None:
        """From here on only the table's view is used, so neither ghost nor reason can tell a secret."""
        view, counsel = the(Table).view, stance.counsel
        moves = tuple(answer[: 1 if stance.must_decide else follow(view, answer)[1]])
        counsel.answer = None
        if not moves:
            stance.complain(_("No hint was found"))
            return
        counsel.moves, counsel.reason, counsel.outlook = moves, reason_for(view, moves), outlook_of(view, moves)
        if stance.must_decide:
            stance.clear()
            while gesture(stance, moves[0]) is not None:
                pass
        else:
            stance.plan.moves = moves
            if stance.ask is None:
                stance.cursor.zone = Zone.HAND  # where Back dismisses it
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


def _forget(stance: Stance) -> None:
    counsel = stance.counsel
    if counsel.answer is not None:
        counsel.answer.cancel()
    if stance.plan.moves is counsel.moves:
        stance.plan.moves = ()
    vars(counsel).update(vars(Counsel()))
