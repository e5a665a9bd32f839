"""A hint in words, with what it would change."""

from collections.abc import Iterator, Sequence

from game.core.i18n import _
from game.core.rules import Seat
from game.the_monolith.play.text.inspection import SPACE_WORDS
from game.the_monolith.play.text.moves import about_move, move_in_words
from game.the_monolith.play.trial import tried
from game.the_monolith.rules.board import SpaceKind
from game.the_monolith.rules.moves import Move, Verb
from game.the_monolith.rules.scoring import forecast
from game.the_monolith.rules.state import State
from game.the_monolith.rules.units import contests, controls, free_slots

_UNSAID = (Verb.STEP, Verb.DONE, Verb.DEPLOY, Verb.FATE)


def hint_in_words(view: State, moves: Sequence[Move], names: Sequence[str]) -> tuple[str, str]:
    """Name the moves, and say what they gain."""
    main = next((move for move in moves if move.verb not in _UNSAID), moves[0])
    gains = _gains(view, tried(view, moves), view.actor or 0)
    words = move_in_words(main, names)
    if main.verb is Verb.SHAMAN and (followers := max(move.count for move in moves if move.verb is not Verb.USE)):
        words = _("{move}, with warriors: {count}").format(move=words, count=followers)
    return _("Hint: {move}").format(move=words), " ".join(list(dict.fromkeys(gains))[:2]) or about_move(main)


def _gains(before: State, after: State, seat: Seat) -> Iterator[str]:
    if favor := after.factions[seat].favor - before.factions[seat].favor:
        yield _("It scores {favor} at once.").format(favor=favor)
    later = [sum(scored.favor for scored in forecast(state) if scored.seat == seat) for state in (before, after)]
    if later[1] > later[0]:
        yield _("The Rest Phase would score {favor} more.").format(favor=later[1] - later[0])
    for space in before.board.spaces.values():
        is_won = controls(after, seat, space.id) and not controls(before, seat, space.id)
        if is_won and space.kind is not SpaceKind.PLAIN:
            yield _("You take control: {space}.").format(space=_(SPACE_WORDS[space.kind][0]))
        elif contests(after, seat, space.id) and not contests(before, seat, space.id) and free_slots(after, space.id):
            yield _("You could slay and boast there.")
    if after.factions[seat].committed and not before.factions[seat].committed:
        yield _("Each heart that you keep becomes an action.")
