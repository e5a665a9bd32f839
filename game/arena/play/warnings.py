"""When a move deserves a second press."""

from collections.abc import Sequence

from game.arena.play.planning import follow, without_owed_discard
from game.arena.rules import events as ev
from game.arena.rules.actions import apply
from game.arena.rules.checks import why_not
from game.arena.rules.forecast import forecast
from game.arena.rules.legal import legal_moves
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import BattleCause, State
from game.arena.rules.tiles import Effect, team_of
from game.shell.i18n import _


def warning_for(view: State, moves: Sequence[Move], *, with_forecast: bool) -> str | None:
    """`view` is the table before the moves. Without the forecast, a win that is missed goes unmentioned."""
    state, legal, goes_on = follow(view, moves[:-1])
    owed, state, move = state.turn.owes_discard, without_owed_discard(state), moves[-1]
    if legal < len(moves) - 1 or not goes_on or state.decision is not None or why_not(state, move):
        return None
    team = team_of(state.turn.seat)
    if _starts_a_battle(state, move):
        result = forecast(state, move)
        if result.most[team] >= state.health[team] and result.least[1 - team] < state.health[1 - team]:
            sure = result.least[team] >= state.health[team] and result.most[1 - team] < state.health[1 - team]
            return _("You would lose! Press again to go on") if sure else _("You could lose! Press again to go on")
    if move.verb is not Verb.END or len(moves) > 1:
        return None
    others = legal_moves(state)
    battle = next((other for other in others if other.effect is Effect.BATTLE), None)
    if with_forecast and battle is not None:
        result = forecast(state, battle)
        if result.least[1 - team] >= state.health[1 - team] and result.most[team] < state.health[team]:
            return _("A Battle would win! Press again to end")
    # An owed discard is asked for anyway, which gives the same pause.
    if not owed and any(other.verb is Verb.PLACE for other in others):
        return _("A tile is left: press again to end")
    return None


def _starts_a_battle(state: State, move: Move) -> bool:
    """By choice, that is: the Final Battle cannot be avoided."""
    began = next((event for event in apply(state.copy(), move) if isinstance(event, ev.BattleBegan)), None)
    return began is not None and began.cause in (BattleCause.ORDER, BattleCause.FULL_BOARD)
