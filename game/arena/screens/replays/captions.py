"""What was done at a position of a replay, in words."""

from game.arena.play.components import Line
from game.arena.play.seating import Seating
from game.arena.play.telling import lines_for, source_name
from game.arena.rules.events import Acted
from game.arena.rules.moves import Verb
from game.arena.screens.replays.reel import Reel
from game.shell.colours import GOLD, PLAYERS
from game.shell.i18n import N_, _

_UNLOGGED = {
    Verb.END: N_("{name} ends the turn"),
    Verb.RETREAT: N_("{name} retreats with {tile}"),
    Verb.FACE: N_("{name} turns {tile}"),
    Verb.TARGET: N_("{name} aims at {tile}"),
    Verb.REGENERATE: N_("{name} regenerates {tile}"),
    Verb.POISON: N_("{name} poisons {tile}"),
}
"""The moves that a match's log passes over."""


def caption(reel: Reel, seating: Seating) -> Line:
    """Of the move that led to the reel's position."""
    if not reel.moves:
        return Line(_("Before the first move"), GOLD)
    before, move = reel.frames[reel.position - 1].state, reel.moves[-1]
    seat = before.actor
    assert seat is not None, "the move was legal"
    if move.verb not in _UNLOGGED:
        return next(lines_for(Acted(seat, move), before, seating))
    cell = move.cells[move.verb in (Verb.TARGET, Verb.REGENERATE)] if move.cells else None
    if move.verb is Verb.RETREAT and before.decision:
        cell = before.decision.subject
    tile = "" if cell is None else source_name(before, cell)
    return Line(_(_UNLOGGED[move.verb]).format(name=seating.name(seat), tile=tile), PLAYERS[seat])
