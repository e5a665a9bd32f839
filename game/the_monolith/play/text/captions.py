"""One line on what has just happened."""

from collections.abc import Mapping, Sequence

from game.core.i18n import N_, _
from game.core.rules import Seat
from game.the_monolith.play.text.moves import move_in_words, verb_name
from game.the_monolith.rules.events import Acted, CardTaken, Event, FavorSource, ObjectivesAsked, PhaseBegan, Scored
from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.state import Phase

_PHASES = {
    Phase.SET_UP: N_("Set-up"),
    Phase.ORDER: N_("Order Phase"),
    Phase.ACTION: N_("Action Phase"),
    Phase.REST: N_("Rest Phase"),
    Phase.OVER: N_("Final score"),
}
_ABOUT_PHASES = {
    Phase.ORDER: N_("Spend hearts on orders. Those that you keep become actions."),
    Phase.ACTION: N_("Where a heart lands decides its action."),
    Phase.REST: N_("Objectives, Temples and boasts score."),
}
_SOURCES = {
    FavorSource.KILL: N_("Kill"),
    FavorSource.TEMPLES: N_("Temple"),
    FavorSource.BOASTS: N_("Boast"),
    FavorSource.KEPT_OBJECTIVES: N_("Objectives kept"),
    FavorSource.DRAFT: N_("Draft"),
}


def phase_name(phase: Phase) -> str:
    return _(_PHASES[phase])


def about_phase(phase: Phase) -> str:
    return _(_ABOUT_PHASES.get(phase, ""))


def source_name(scored: Scored) -> str:
    return _(scored.card.name if scored.card else _SOURCES[scored.source])


def caption(event: Event | None, names: Sequence[str]) -> tuple[Seat | None, str]:
    """Give the seat that an event is about, and what to say after its name."""
    match event:
        case Acted(seat, move):
            return seat, move_in_words(move, names)
        case Scored(seat, favor):
            return seat, _("{favor} favor: {source}").format(favor=f"{favor:+}", source=source_name(event))
        case CardTaken(seat, card):
            return seat, _("Gets {card}").format(card=_(card.name)) if card.effect else _("Draws an objective")
        case ObjectivesAsked(seat):
            return seat, _("May reveal objectives")
        case PhaseBegan(_day, phase):
            return None, about_phase(phase)
    return None, ""


def recent_moves(recent: Mapping[Seat, Sequence[Move]], viewer: Seat, names: Sequence[str]) -> str:
    """Name the orders or the actions of the other seats' latest turns."""
    turns = (
        _("{name}: {moves}").format(name=names[seat], moves=", ".join(verb_name(move.verb) for move in moves))
        for seat, moves in recent.items()
        if seat != viewer
    )
    return " · ".join(turns)
