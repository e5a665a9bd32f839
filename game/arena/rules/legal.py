"""Listing the legal moves. Each is grown part by part, and `checks` prunes, so the two cannot disagree."""

from collections.abc import Iterator, Sequence

from game.arena.rules.auras import givers_of
from game.arena.rules.checks import why_not
from game.arena.rules.hexes import CELLS, NEIGHBOURS, Cell
from game.arena.rules.moves import Move, Verb
from game.arena.rules.reasons import Reason
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import Effect, team_of


def legal_moves(state: State) -> list[Move]:
    """In a fixed order. Of facings that show the same edges, and of the orders of a Fire's cells, one is listed."""
    if state.decision is not None:
        return list(state.decision.options)
    moves: list[Move] = []
    for opening in _openings(state):
        _grow(state, opening, moves)
    return moves


def feature_openings(state: State, cell: Cell) -> Iterator[Move]:
    """The half-made moves by which Features might move the tile in a cell."""
    for verb in (Verb.MANEUVER, Verb.TELEPORT, Verb.ROTATE, Verb.CHARGE):
        yield Move(verb, cells=(cell,))
    for source, gift in givers_of(state.board, state.auras, cell):
        if gift.maneuver:
            yield Move(Verb.MANEUVER, cells=(cell,), via=source)
        if gift.teleport:
            yield Move(Verb.TELEPORT, cells=(cell,), via=source)


def _openings(state: State) -> Iterator[Move]:
    seat = state.turn.seat
    if state.stage is Stage.HIDING:
        # In the faction's order, since the stack's is secret.
        kinds = state.options.factions[seat].kinds.values()
        yield from (Move(Verb.HIDE, (first, second)) for first in kinds for second in kinds)
    hand = dict.fromkeys(state.hands[seat])
    yield from (Move(verb) for verb in (Verb.BANNER, Verb.REDRAW, Verb.UNFOLD))
    for kind in hand:
        yield Move(Verb.PLAY if kind.is_order else Verb.PLACE, (kind,))
        if len(kind.effects) > 1:
            yield from (Move(Verb.PLAY, (kind,), (cell,)) for cell in CELLS)
    for cell, tile in enumerate(state.board):
        if tile is not None and tile.team == team_of(seat):
            yield from feature_openings(state, cell)
    yield from (Move(Verb.DISCARD, (kind,)) for kind in hand)
    yield Move(Verb.END)


def _grow(state: State, move: Move, moves: list[Move]) -> None:
    reason = why_not(state, move)
    if reason is None:
        moves.append(move)
    elif reason is Reason.UNFINISHED:
        verb, kinds, cells, _, via = move
        if len(cells) < move.shape.cells:
            for cell in _next_cells(move):
                _grow(state, Move(verb, kinds, (*cells, cell), None, via), moves)
        elif verb is Verb.PLACE:
            # Facing never decides a placement, and these are most of all moves.
            moves += (Move(verb, kinds, cells, facing) for facing in range(kinds[0].looks))
        else:
            for facing in range(state.tile_at(cells[0]).kind.looks):
                _grow(state, Move(verb, kinds, cells, facing, via), moves)


def _next_cells(move: Move) -> Sequence[Cell]:
    if not move.cells or move.verb is Verb.TELEPORT or move.verb is Verb.UNFOLD:
        return CELLS
    last = move.cells[-1]
    if move.effect is Effect.FIRE_CONCOCTION:
        return [cell for cell in NEIGHBOURS[last] if cell > last]
    return (last, *NEIGHBOURS[last])
