"""Finds what makes a position one that play could not go on from. Level files and the sandbox both ask."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.arena.rules.board import lethally_wounded
from game.arena.rules.hexes import Cell, connected
from game.arena.rules.hits import poison_on
from game.arena.rules.state import POISON_MARKERS, GamePhase, State
from game.arena.rules.tiles import TileKind
from game.core.rules import Seat, Team


class FlawKind(Enum):
    """The ways in which a position can be impossible."""

    NO_BANNER = auto()
    HAND_TOO_LARGE = auto()
    TOO_MANY_COPIES = auto()
    SEGMENTS_SHARE_A_CELL = auto()
    MONOLITH_IN_PIECES = auto()
    TOO_MANY_WOUNDS = auto()
    TOO_MUCH_POISON = auto()


class Flaw(NamedTuple):
    """One impossible thing in a position. Only the fields that its kind needs are set."""

    kind: FlawKind
    seat: Seat = 0
    team: Team = 0
    cell: Cell = 0
    tile: TileKind | None = None
    amount: int = 0


def flaws(state: State) -> Iterator[Flaw]:
    """List a position's flaws. Its auras must be up to date."""
    for seat in state.options.seats:
        yield from _flaws_of_seat(state, seat)
    yield from _flaws_of_monoliths(state)
    for cell in lethally_wounded(state):
        yield Flaw(FlawKind.TOO_MANY_WOUNDS, cell=cell)
    for team in (0, 1):
        if (count := poison_on(state, team)) > POISON_MARKERS:
            yield Flaw(FlawKind.TOO_MUCH_POISON, team=team, amount=count)


def tiles_in_play(state: State, seat: Seat) -> Counter[TileKind]:
    """Count a seat's tiles in its hand, on the board and inside Monoliths."""
    placed = [tile.kind for tile in (*state.board, *state.hidden_tiles) if tile and tile.seat == seat]
    return Counter([*state.hands[seat], *placed])


def _flaws_of_seat(state: State, seat: Seat) -> Iterator[Flaw]:
    if state.game_phase is GamePhase.TURNS and state.banner_cell(seat) is None:
        yield Flaw(FlawKind.NO_BANNER, seat)
    if len(state.hands[seat]) > state.options.hand_limit:
        yield Flaw(FlawKind.HAND_TOO_LARGE, seat, amount=len(state.hands[seat]))
    own_kinds = state.options.factions[seat].kinds.values()
    for kind, count in (tiles_in_play(state, seat) + Counter(state.stacks[seat])).items():
        # A deck of Brawl goes round and round, so it has no last copy.
        if (count > kind.copies and not state.options.brawl) or kind not in own_kinds:
            yield Flaw(FlawKind.TOO_MANY_COPIES, seat, tile=kind, amount=count)


def _flaws_of_monoliths(state: State) -> Iterator[Flaw]:
    tops = [state.banner_cell(seat) for seat in state.options.seats]
    taken = set(tops)
    for seat, monolith in enumerate(state.monoliths):
        shared = [cell for cell in monolith.segments if cell in taken or monolith.segments.count(cell) > 1]
        top = tops[seat]
        if shared:
            yield Flaw(FlawKind.SEGMENTS_SHARE_A_CELL, seat, cell=shared[0])
        elif monolith.segments and top is not None and not connected(top, *monolith.segments):
            yield Flaw(FlawKind.MONOLITH_IN_PIECES, seat)
        taken.update(monolith.segments)
