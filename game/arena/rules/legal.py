"""Listing the legal moves. Each is grown part by part, and `checks` prunes, so the two cannot disagree."""

from collections.abc import Iterator, Sequence

from game.arena.rules.auras import givers_of
from game.arena.rules.checks import VERB_CHECKS, why_illegal
from game.arena.rules.hexes import CELLS, NEIGHBOURS, Cell
from game.arena.rules.moves import PLACING_VERBS, Move, Shape, Verb
from game.arena.rules.reasons import Reason
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import NO_GIFT, OrderEffect, TileKind, team_of


def legal_moves(state: State) -> list[Move]:
    """List the legal moves, in a fixed order.

    Of facings that show the same edges, and of the orders of a Fire's cells, one is listed.
    """
    if state.decision is not None:
        return list(state.decision.options)
    return _grown(state, _openings(state))


def plays_of(state: State, kind: TileKind) -> list[Move]:
    """The legal moves that place or play one kind."""
    return _grown(state, _kind_openings(kind))


def _grown(state: State, openings: Iterator[Move]) -> list[Move]:
    moves: list[Move] = []
    for opening in openings:
        if (reason := why_illegal(state, opening)) is None:
            moves.append(opening)
        elif reason is Reason.UNFINISHED:
            _grow(state, opening, opening.shape, moves)
    return moves


def _kind_openings(kind: TileKind) -> Iterator[Move]:
    yield Move(Verb.PLAY if kind.is_order else Verb.PLACE, (kind,))
    if len(kind.effects) > 1:
        yield from (Move(Verb.PLAY, (kind,), (cell,)) for cell in CELLS)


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
    if state.game_phase is GamePhase.HIDING:
        # In the faction's order, since the stack's is secret.
        kinds = state.options.factions[seat].kinds.values()
        yield from (Move(Verb.HIDE, (first, second)) for first in kinds for second in kinds)
    hand = dict.fromkeys(state.hands[seat])
    yield from (Move(verb) for verb in (Verb.BANNER, Verb.REDRAW, Verb.UNFOLD))
    for kind in hand:
        yield from _kind_openings(kind)
        if state.options.brawl:
            yield Move(Verb.ENTRENCH, (kind,))
    for cell, tile in enumerate(state.board):
        if tile and tile.team == team_of(seat) and (tile.kind.features or state.auras.gifts[cell] is not NO_GIFT):
            yield from feature_openings(state, cell)
    yield from (Move(Verb.DISCARD, (kind,)) for kind in hand)
    yield Move(Verb.END)


def _grow(state: State, move: Move, shape: Shape, moves: list[Move]) -> None:
    """Add every ending of a half-made move that is legal as far as it goes."""
    # Hot path: moves are made by position here, since `_replace` is slow.
    verb, kinds, cells, _, via = move
    check = VERB_CHECKS[verb]
    if len(cells) < shape.cells:
        for cell in _next_cells(state, move):
            if not check(state, longer := Move(verb, kinds, (*cells, cell), None, via)):
                _grow(state, longer, shape, moves)
    elif not shape.facing:
        moves.append(move)
    else:
        kind = kinds[0] if verb in PLACING_VERBS else state.tile_at(cells[0]).kind
        faced = [Move(verb, kinds, cells, facing, via) for facing in range(kind.distinct_facings)]
        # Most moves come to a new cell, and then only a Charge depends on the facing.
        any_will_do = verb in PLACING_VERBS or (cells[0] != cells[-1] and not move.ends_turn)
        moves += faced if any_will_do else [one for one in faced if not check(state, one)]


def _next_cells(state: State, move: Move) -> Sequence[Cell]:
    if move.verb is Verb.UNFOLD and move.cells:
        group = (move.cells[0], state.banner_cell(state.turn.seat) or 0)
        return sorted({cell for member in group for cell in NEIGHBOURS[member] if state.board[cell] is None})
    if not move.cells or move.verb is Verb.TELEPORT:
        return CELLS
    last = move.cells[-1]
    if move.effect is OrderEffect.FIRE_CONCOCTION:
        return [cell for cell in NEIGHBOURS[last] if cell > last]
    return (last, *NEIGHBOURS[last])
