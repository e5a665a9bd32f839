"""Why some moves are good, in one line that is read off their result."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from game.arena.play.planning import unfolds_a_secret
from game.arena.play.text.names import tile_name
from game.arena.rules.actions import apply
from game.arena.rules.events import BattleBegan
from game.arena.rules.forecast import Forecast, forecast
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import Tile, team_of
from game.core.i18n import _
from game.core.rules import Team

_IDLE = (Verb.DISCARD, Verb.END)


def move_to_forecast(view: State, moves: Sequence[Move]) -> tuple[State, Move] | None:
    """The last move that changes the board, with the table before it. None if its result cannot be foreseen."""
    last = max((n for n, move in enumerate(moves) if move.verb not in _IDLE), default=None)
    if last is None or moves[last].verb is Verb.REDRAW or view.game_phase is not GamePhase.TURNS:
        return None
    if unfolds_a_secret(view, moves[last]):
        return None
    state = view.copy()
    for move in moves[:last]:
        apply(state, move)
    return state, moves[last]


def reason_for(view: State, moves: Sequence[Move]) -> str:
    """Say why a hint's moves are good. `view` is the table's, and the moves are legal in it."""
    assert view.actor is not None, "the game is over"
    team = team_of(view.actor)
    verbs = {move.verb for move in moves}
    if Verb.BANNER in verbs:
        return _("A good cell to defend")
    if Verb.UNFOLD in verbs:
        return _("Brings your hidden tiles into play")
    if Verb.REDRAW in verbs:
        return _("New tiles may do more")
    end = view.copy()
    began = [event for move in moves for event in apply(end, move) if isinstance(event, BattleBegan)]
    if end.actor is None and end.leader == team:
        return _("Wins the game")
    if (forecast_of := move_to_forecast(view, moves)) is None:
        return _("Nothing here would gain more")
    before = forecast(view, ticks=1)
    after = forecast(*forecast_of, ticks=1)
    reasons: Iterator[str]
    if view.step is not None or view.battle is not None:
        reasons = itertools.chain(_gains(after, team), _rescues(before, after, team))
    elif forecast_of[1].ends_turn or began:
        reasons = _gains(after, team)
    else:
        left = {tile.id for tile in end.board if tile}
        killed = [tile for tile in view.board if tile and tile.id not in left]
        reasons = itertools.chain(_kills(killed, team), _prospects(before, after, team))
    return next(reasons, _("Prepares for the next Battle"))


def _gains(result: Forecast, team: Team) -> Iterator[str]:
    """Of a Battle or a Charge that is really fought."""
    if result.is_won_by(team):
        yield _("Wins the game")
    if wounds := result.least[1 - team]:
        yield _("Takes {count} from their Banner").format(count=wounds)
    yield from _kills((death.tile for death in result.deaths if death.sure), team)


def _kills(dead: Iterable[Tile], team: Team) -> Iterator[str]:
    return (_("Kills their {tile}").format(tile=tile_name(tile.kind)) for tile in dead if tile.team != team)


def _prospects(before: Forecast, after: Forecast, team: Team) -> Iterator[str]:
    """What has changed about the next Battle."""
    if after.is_won_by(team):
        yield _("A Battle would then win the game")
    spared = before.most[team] - after.most[team] if before.is_exact else 0
    if after.least[1 - team] - before.least[1 - team] >= max(1, spared):
        yield _("A Battle would then take {count} from their Banner").format(count=after.least[1 - team])
    yield from _rescues(before, after, team)
    doomed = {death.tile.id for death in before.deaths if death.sure}
    for death in after.deaths:
        if death.sure and death.tile.team != team and death.tile.id not in doomed:
            yield _("A Battle would then kill their {tile}").format(tile=tile_name(death.tile.kind))


def _rescues(before: Forecast, after: Forecast, team: Team) -> Iterator[str]:
    if not before.is_exact:
        return
    if (spared := before.most[team] - after.most[team]) > 0:
        yield _("Spares your Banner {count} health").format(count=spared)
    safe = {tile.id for tile in after.before.board if tile} - {death.tile.id for death in after.deaths}
    for death in before.deaths:
        if death.tile.team == team and death.tile.id in safe:
            yield _("Saves your {tile}").format(tile=tile_name(death.tile.kind))
