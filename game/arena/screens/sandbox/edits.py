"""Edits to tiles, hands and Monoliths. Each gives a new position, or raises EditError."""

from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from game.arena.files.positions import MOST_HEALTH
from game.arena.play.text.names import tile_name
from game.arena.rules.hexes import Cell, Direction
from game.arena.rules.state import Monolith, State
from game.arena.rules.tiles import Tile, TileKind
from game.arena.screens.sandbox.validation import EditError, validated
from game.core.i18n import _
from game.core.rules import Seat


@dataclass(frozen=True)
class InHand:
    """A place in a seat's hand."""

    seat: Seat
    index: int


@dataclass(frozen=True)
class InMonolith:
    """One of the two places inside a seat's Monolith."""

    seat: Seat
    index: int


Slot: TypeAlias = InHand | InMonolith
Place: TypeAlias = Cell | Slot


def slots_of(state: State, seat: Seat) -> list[Slot]:
    folded = bool(state.monoliths) and not state.monoliths[seat].segments
    hand: list[Slot] = [InHand(seat, index) for index in range(state.options.hand_limit)]
    return hand + [InMonolith(seat, index) for index in range(2 if folded else 0)]


def tile_in(state: State, place: Place) -> Tile | None:
    """What is in a hand is only a kind."""
    if isinstance(place, InHand):
        return None
    return state.monoliths[place.seat].hidden[place.index] if isinstance(place, InMonolith) else state.board[place]


def kind_in(state: State, place: Place) -> TileKind | None:
    if isinstance(place, InHand):
        return next(iter(state.hands[place.seat][place.index :]), None)
    tile = tile_in(state, place)
    return tile.kind if tile else None


def set_tile(state: State, place: Place, seat: Seat, kind: TileKind | None, facing: Direction = 0) -> State:
    """Put a tile in place of whatever is there. Without a kind, only remove that."""
    old = kind_in(state, place)
    state = state.copy()
    if old is not None and old.is_banner:
        raise EditError(_("A Banner stays on the board"))
    if isinstance(place, InHand):
        hand = state.hands[place.seat]
        state.hands[place.seat] = (*hand[: place.index], *filter(None, [kind]), *hand[place.index + 1 :])
    elif kind is None:
        _set(state, place, None)
    elif kind.is_order:
        raise EditError(_("An Order can only be in a hand"))
    elif isinstance(place, InMonolith):
        _set(state, place, replace(state.new_tile(seat, kind), secret=seat == place.seat))
    else:
        _set(state, place, state.new_tile(seat, kind, facing))
    return validated(state)


def remove(state: State, place: Place) -> State:
    return set_tile(state, place, 0, None)


def move(state: State, origin: Cell, to: Cell, facing: Direction) -> State:
    """Two tiles trade places. Lower segments stay where they lie."""
    state = state.copy()
    state.board[origin], state.board[to] = state.board[to], state.tile_at(origin).turned(facing)
    return validated(state)


def alter(state: State, place: Cell | InMonolith, **changes: Any) -> State:
    """Change a tile's markers, its facing or its secrecy."""
    tile = tile_in(state, place)
    state = state.copy()
    assert tile is not None, "only a tile is offered these"
    tile = replace(tile, **changes)
    if min(tile.wounds, tile.poison) < 0:
        raise EditError(_("There is no marker to take off"))
    if tile.wounds > MOST_HEALTH:
        raise EditError(_("{tile}: more Wounds than Toughness").format(tile=tile_name(tile.kind)))
    if tile.wounds and tile.kind.is_banner:
        raise EditError(_("A Banner loses health instead"))
    _set(state, place, tile)
    return validated(state)


def unfold(state: State, seat: Seat, cells: tuple[Cell, ...]) -> State:
    """An empty segment slides under a tile that is there already."""
    state = state.copy()
    for cell, tile in zip(cells, state.monoliths[seat].hidden, strict=True):
        if tile is not None and state.board[cell] is not None:
            raise EditError(_("That cell is taken"))
        state.board[cell] = state.board[cell] if tile is None else replace(tile, secret=False)
    state.monoliths[seat] = Monolith(segments=cells)
    return validated(state)


def fold(state: State, seat: Seat) -> State:
    cells = state.monoliths[seat].segments
    state = state.copy()
    state.monoliths[seat] = Monolith(tuple(tile and tile.turned(0) for tile in (state.board[cell] for cell in cells)))
    for cell in cells:
        state.board[cell] = None
    return validated(state)


def _set(state: State, place: Cell | InMonolith, tile: Tile | None) -> None:
    if isinstance(place, InMonolith):
        hidden = list(state.monoliths[place.seat].hidden)
        hidden[place.index] = tile
        state.monoliths[place.seat] = Monolith(tuple(hidden))
    else:
        state.board[place] = tile
