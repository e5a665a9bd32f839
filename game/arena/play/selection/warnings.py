"""When a move deserves a second press."""

from collections.abc import Sequence

from game.arena.play.planning import try_moves, unfolds_a_secret, without_owed_discard
from game.arena.rules import events as ev
from game.arena.rules.actions import apply
from game.arena.rules.board import is_full
from game.arena.rules.forecast import Forecast, forecast
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.outcomes import TooManyWaysError, outcomes
from game.arena.rules.state import BattleCause, State
from game.arena.rules.tiles import OrderEffect, team_of
from game.core.i18n import N_, _
from game.core.rules import Team

_MOST_DECISIONS = 16
"""Few enough to try within a frame."""
_WOULD_LOSE = N_("You would lose! Press again to go on")
_COULD_LOSE = N_("You could lose! Press again to go on")


def warning_for(
    view: State, moves: Sequence[Move], *, with_forecast: bool, shown: Forecast | None = None
) -> str | None:
    """The warning that some moves deserve, if any.

    `view` is the table before them, and `shown` the forecast of the last one, if it is on the screen.
    Without the forecast, a win that is missed goes unmentioned.
    """
    state, legal, goes_on = try_moves(without_owed_discard(view), moves)
    if goes_on or state.actor is None:
        return None
    move = moves[legal - 1]
    if risk := _risk(state, move, shown if legal == len(moves) else None):
        return _(risk)
    if unfolds_a_secret(state, move):
        return _("All will see your tiles! Press again")
    if move.verb is not Verb.END or len(moves) > 1:
        return None
    others = legal_moves(state)
    battle = next((other for other in others if other.effect is OrderEffect.BATTLE), None)
    if with_forecast and battle is not None and forecast(state, battle, ticks=1).is_won_by(team_of(state.actor)):
        return _("A Battle would win! Press again to end")
    # An owed discard is asked for anyway, which gives the same pause.
    if not view.turn.owes_discard and any(other.verb is Verb.PLACE for other in others):
        return _("A tile is left! Press again to end the turn")
    return None


def _risk(state: State, move: Move, shown: Forecast | None) -> str | None:
    """The warning for a move that starts a Battle after which the game may be lost."""
    assert state.actor is not None
    team = team_of(state.actor)
    after = state.copy()
    causes = [event.cause for event in apply(after, move) if isinstance(event, ev.BattleBegan)]
    # The Final Battle cannot be avoided. On a full board, a Battle follows once the unfolded tiles are faced.
    is_chosen = bool(causes) and causes[0] in (BattleCause.ORDER, BattleCause.FULL_BOARD)
    if not is_chosen and not (after.unfaced and is_full(after)):
        return None
    try:
        losses = [_is_lost(end, team) for end, _line in outcomes(after, _MOST_DECISIONS)]
    except TooManyWaysError:
        return _risk_by_forecast(
            shown or forecast(state, move, ticks=1), team, is_ordered=causes == [BattleCause.ORDER]
        )
    if not any(losses):
        return None
    return _WOULD_LOSE if all(losses) else _COULD_LOSE


def _risk_by_forecast(result: Forecast, team: Team, *, is_ordered: bool) -> str | None:
    if result.is_won_by(1 - team):
        return _WOULD_LOSE
    if result.must_fall(1 - team):
        return None
    # A forecast covers one Battle. More follow if the board stays full, or if the last turn is over.
    stays_full = not is_ordered and not any(death.sure for death in result.deaths)
    may_go_on = stays_full or result.before.waiting == ()
    return _COULD_LOSE if result.may_fall(team) or may_go_on else None


def _is_lost(end: State, team: Team) -> bool:
    return end.actor is None and end.leader == 1 - team
