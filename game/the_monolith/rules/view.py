"""A state without the secrets that a viewer may not know."""

from dataclasses import replace

from game.core.rules import Seat
from game.the_monolith.rules.cards import FACE_DOWN
from game.the_monolith.rules.event_choices import GiveObjectives
from game.the_monolith.rules.set_up import DrawFirstPlayer
from game.the_monolith.rules.state import Decision, Phase, State, Task, no_hearts


def view_of(state: State, viewer: Seat | None = None) -> State:
    """Give what a seat knows, or with None what everybody knows."""
    view = state.copy()
    view.opening = None
    view.seed = 0
    view.drops = ()
    view.decks = {deck: (FACE_DOWN,) * len(cards) for deck, cards in state.decks.items()}
    view.stack = [_without_secrets(work, viewer) for work in state.stack]
    known = frozenset() if viewer is None else state.factions[viewer].has_seen
    for seat, faction in enumerate(view.factions):
        if seat != viewer:
            faction.objectives = tuple(card if card in known else FACE_DOWN for card in faction.objectives)
            faction.has_seen = frozenset()
        if state.phase is Phase.ORDER:
            faction.in_tower += faction.hearts_in_zones
            faction.zones = no_hearts()
    return view


def _without_secrets(work: Task | Decision, viewer: Seat | None) -> Task | Decision:
    if isinstance(work, GiveObjectives) and work.seat != viewer:
        return replace(work, cards=(FACE_DOWN,) * len(work.cards))
    return DrawFirstPlayer(0) if isinstance(work, DrawFirstPlayer) else work
