"""Why a pick is not among the legal ones. The rules say; this only turns the pick into a half-made move."""

from game.arena.play.picks import Node, Pick, Question, triangle
from game.arena.rules.checks import why_illegal
from game.arena.rules.legal import feature_openings
from game.arena.rules.moves import Move, Verb
from game.arena.rules.reasons import Reason
from game.arena.rules.state import State
from game.core.i18n import _

_CELL_BY_ASK = {Question.DESTINATION: 1, Question.PUSHED: 1, Question.SECOND_SEGMENT: 1, Question.VICTIM: 1}
"""Which of a move's cells a pick names, if not the first."""
_NOT_ITS_FEATURE = (Reason.NO_FEATURE, Reason.NOT_CAVALRY, Reason.NO_CHARGE_RUNE)


def explain_refusal(state: State, node: Node, pick: Pick) -> str:
    reason = _reason(state, node, pick)
    if (
        reason is Reason.NO_TILE
        and pick.question is Question.MOVER
        and any(other.question is Question.TILE for other in node.children)
    ):
        return _("First take a tile from the hand")
    if reason is None or reason is Reason.UNFINISHED:
        return _("There is nothing to use it on") if pick.question is Question.TILE else _("That leads nowhere now")
    return _(reason.value)


def _reason(state: State, node: Node, pick: Pick) -> Reason | None:
    if pick.kind is not None:
        verb = Verb.PLAY if pick.kind.is_order else Verb.PLACE
        return why_illegal(state, Move(verb, (pick.kind,)))
    if pick.cell is None or node.move is None or pick.question in (Question.SAVED, Question.RUNE):
        return Reason.NOT_AN_OPTION
    if pick.question is Question.MOVER:
        openings = list(feature_openings(state, pick.cell))
        if state.monoliths and pick.cell == state.banner_cell(state.turn.seat):
            openings.insert(0, Move(Verb.UNFOLD))
        reasons = (why_illegal(state, opening) for opening in openings)
        return next((reason for reason in reasons if reason not in _NOT_ITS_FEATURE), Reason.NO_FEATURE)
    if pick.question is Question.FIRE:
        return why_illegal(state, node.move._replace(cells=triangle(pick.cell, pick.facing or 0)))
    cells = (*node.move.cells[: _CELL_BY_ASK.get(pick.question, 0)], pick.cell)
    return why_illegal(state, node.move._replace(cells=cells, facing=pick.facing))
