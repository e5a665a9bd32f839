"""A state without the secrets that a viewer may not know."""

from collections import Counter
from dataclasses import replace

from game.arena.rules.events import ViewChanged
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import FACE_DOWN, Tile, TileKind
from game.core.rules import Seat


def view_of(state: State, viewer: Seat | None = None) -> State:
    """What a seat knows, or with None what the whole table knows. Secret tiles are FACE_DOWN."""
    view = state.copy()
    view.reshuffles = ()
    for seat, stack in enumerate(state.stacks):
        known = drawn_ahead(state, seat)
        view.stacks[seat] = known + (FACE_DOWN,) * (len(stack) - len(known))
    for seat, monolith in enumerate(state.monoliths):
        if seat != viewer and any(monolith.hidden):
            view.monoliths[seat] = monolith._replace(hidden=tuple(map(_face_down, monolith.hidden)))
    return view


def drawn_ahead(state: State, seat: Seat) -> tuple[TileKind, ...]:
    """What all know that a seat will draw next."""
    if not state.options.draw_ahead or state.game_phase is not GamePhase.TURNS or seat == state.turn.seat:
        return ()
    limit = state.options.draws_up_to(state.turn.number + state.turns_until(seat))
    return state.stacks[seat][: limit - len(state.hands[seat])]


def unseen_tiles(view: State, seat: Seat) -> Counter[TileKind]:
    """A seat's tiles that are in its stack or secret in its Monolith. Anyone who kept count would know them."""
    hidden = view.hidden_tiles
    seen = [*view.hands[seat], *view.discards[seat], *(t.kind for t in view.board + hidden if t and t.seat == seat)]
    return Counter(view.options.factions[seat].stack) - Counter(seen)


def emit_view(state: State) -> None:
    """Let the listener see the table as it stands."""
    if state.log is not None:
        state.log.append(ViewChanged(view_of(state)))


def _face_down(tile: Tile | None) -> Tile | None:
    return replace(tile, kind=FACE_DOWN) if tile is not None and tile.secret else tile
