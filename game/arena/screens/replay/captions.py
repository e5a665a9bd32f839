"""What was done at a position of a replay, in words."""

from game.arena.play.components.match import LogLine
from game.arena.play.match import ArenaMatch
from game.arena.play.text.log_text import lines_for, source_name
from game.arena.rules.events import Acted
from game.arena.rules.moves import Verb
from game.core.i18n import N_, _
from game.session.seating import Seating
from game.shell.draw.colours import GOLD, PLAYERS

_UNLOGGED = {
    Verb.END: N_("{name} ends the turn"),
    Verb.RETREAT: N_("{name} retreats with {tile}"),
    Verb.FACE: N_("{name} turns {tile}"),
    Verb.TARGET: N_("{name} aims at {tile}"),
    Verb.REGENERATE: N_("{name} regenerates {tile}"),
    Verb.POISON: N_("{name} poisons {tile}"),
}
"""The moves that a match's log passes over."""


def caption(match: ArenaMatch, seating: Seating) -> LogLine:
    """Describe the latest move."""
    if not match.moves:
        return LogLine(_("Before the first move"), GOLD)
    before, move, _events, _after = match.history[-1]
    seat = before.actor
    assert seat is not None, "the move was legal"
    if move.verb not in _UNLOGGED:
        return next(lines_for(Acted(seat, move), before, seating))
    cell = move.cells[0] if move.cells else None
    if move.verb in (Verb.TARGET, Verb.REGENERATE):
        cell = move.cells[1]
    elif move.verb is Verb.RETREAT and before.decision:
        cell = before.decision.subject
    tile = "" if cell is None else source_name(before, cell)
    return LogLine(_(_UNLOGGED[move.verb]).format(name=seating.name(seat), tile=tile), PLAYERS[seat])
