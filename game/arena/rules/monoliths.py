"""Monoliths: hiding, unfolding, folding, and moving tiles that may stand on segments."""

from dataclasses import replace

from game.arena.rules.auras import auras_of
from game.arena.rules.events import Folded
from game.arena.rules.hexes import Cell, Direction, connected
from game.arena.rules.moves import Move, Verb
from game.arena.rules.reasons import Reason
from game.arena.rules.state import Decision, Monolith, State
from game.arena.rules.tiles import TileKind, team_of
from game.core.rules import Seat


def segment_owner(state: State, cell: Cell) -> Seat | None:
    """Whose Monolith has a segment in this cell."""
    tile = state.board[cell]
    if state.monoliths and tile is not None and tile.kind.is_banner:
        return tile.seat
    for seat, monolith in enumerate(state.monoliths):
        if cell in monolith.segments:
            return seat
    return None


def why_blocked(state: State, origin: Cell, to: Cell) -> Reason | None:
    """What keeps a tile, with its segment if it has one, out of another cell."""
    if state.board[to] is not None:
        return Reason.TAKEN
    seat = segment_owner(state, origin)
    if seat is None:
        return None
    if segment_owner(state, to) is not None:
        return Reason.ONTO_SEGMENT
    lower = state.monoliths[seat].segments
    top = state.banner_cell(seat)
    if lower and top is not None and not connected(*(to if cell == origin else cell for cell in (top, *lower))):
        return Reason.BREAKS_MONOLITH
    return None


def relocate(state: State, origin: Cell, to: Cell, facing: Direction | None) -> None:
    """Move a tile and its segment. With no facing it does not turn."""
    tile = state.tile_at(origin)
    state.board[origin] = None
    state.board[to] = tile if facing is None else tile.turned(facing)
    for seat, monolith in enumerate(state.monoliths):
        if origin in monolith.segments:
            state.monoliths[seat] = Monolith(segments=tuple(to if c == origin else c for c in monolith.segments))


def hide(state: State, seat: Seat, kinds: tuple[TileKind, ...]) -> None:
    stack = list(state.stacks[seat])
    for kind in kinds:
        stack.remove(kind)
    state.stacks[seat] = tuple(stack)
    state.monoliths[seat] = Monolith(tuple(replace(state.new_tile(seat, kind), secret=True) for kind in kinds))


def unfold(state: State, seat: Seat, cells: tuple[Cell, ...]) -> None:
    """Lay the segments down. Their tiles then wait to be faced, enemies first."""
    for cell, tile in zip(cells, state.monoliths[seat].hidden, strict=True):
        state.board[cell] = tile and replace(tile, secret=False)
    state.monoliths[seat] = Monolith(segments=cells)
    filled = (cell for cell in cells if state.board[cell] is not None)
    state.unfaced = tuple(sorted(filled, key=lambda cell: state.tile_at(cell).team == team_of(seat)))


def remove_monolith(state: State, seat: Seat) -> list[Cell]:
    """Take a Monolith out of the game with the tiles inside. Returns the cells of the tiles on its lower segments."""
    monolith = state.monoliths[seat]
    state.monoliths[seat] = Monolith()
    for tile in monolith.hidden:
        # A discard is public, and a tile that nobody has seen stays secret.
        if tile is not None and not tile.secret:
            state.discards[tile.seat] += (tile.kind,)
    return [cell for cell in monolith.segments if state.board[cell] is not None]


def ask_facing(state: State) -> None:
    cell = state.unfaced[0]
    tile = state.tile_at(cell)
    options = tuple(Move(Verb.FACE, cells=(cell,), facing=facing) for facing in range(tile.kind.distinct_facings))
    state.decision = Decision(tile.seat, options, cell)


def lift_nets_and_fold(state: State) -> bool:
    """What follows a Battle. Tells whether it changed the board."""
    board = state.board
    marked = [cell for cell, tile in enumerate(board) if tile is not None and tile.net]
    for cell in marked:
        board[cell] = replace(state.tile_at(cell), net=False)
    if marked:
        state.auras = auras_of(board)
    folding = [
        seat
        for seat, monolith in enumerate(state.monoliths)
        if monolith.segments and state.auras.netted.isdisjoint(monolith.segments)
    ]
    for seat in folding:
        segments = state.monoliths[seat].segments
        tiles = (board[cell] for cell in segments)
        state.monoliths[seat] = Monolith(tuple(tile and tile.turned(0) for tile in tiles))
        for cell in segments:
            board[cell] = None
    if folding:
        state.emit(Folded, tuple(folding))
    return bool(marked or folding)
