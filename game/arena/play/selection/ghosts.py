"""The ghosts that a seat's draft, plan and suggestion put on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.arena.play.components.board import Ghost, GhostStyle, TileValues
from game.arena.play.components.seat import Role
from game.arena.play.components.seat_state import SeatState, is_discard
from game.arena.play.picks import Question, triangle
from game.arena.play.planning import coming_turn, try_moves, without_owed_discard
from game.arena.rules.auras import givers_of
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import GamePhase, State
from game.arena.rules.tiles import FACE_DOWN, OrderEffect
from game.core.rules import Seat


def aimed_ghosts(seat_state: SeatState) -> Iterator[Ghost]:
    seat = seat_state.seat
    state = seat_state.choices.state
    cell = seat_state.cursor.cell
    if seat_state.draft.pending:
        yield from ghosts_of(state, seat_state.draft.pending, seat, GhostStyle.AIMED)
        return
    question = seat_state.question
    # A bot only passes over the cells that it may not use.
    allowed = seat_state.pick_here() in seat_state.node.children or seat_state.choices.role is Role.PERFORM
    style = GhostStyle.AIMED if allowed else GhostStyle.REFUSED
    if carried := seat_state.carried:
        kind, owner, origin = carried
        ghost = Ghost(
            seat=seat, cell=cell, style=style, kind=kind, owner=owner, facing=seat_state.draft.facing, origin=origin
        )
        yield _standing_in(tried, ghost) if (tried := seat_state.tried()) else ghost
    elif question is Question.FIRE:
        yield from (
            Ghost(seat, burnt, style, burning=style is GhostStyle.AIMED)
            for burnt in triangle(cell, seat_state.draft.facing)
        )
    elif question is Question.FIRST_SEGMENT or question is Question.SECOND_SEGMENT:
        level = 1 if question is Question.SECOND_SEGMENT else 0
        yield _segment(state, seat, cell, level, style)
        if level and seat_state.node.move is not None:
            yield _segment(state, seat, seat_state.node.move.cells[0], 0, GhostStyle.AIMED)
    elif question is Question.PUSHED and seat_state.node.move is not None:
        yield Ghost(seat, cell, style, origin=seat_state.node.move.cells[0])


def laid_out_ghosts(seat_state: SeatState, view: State) -> Iterator[Ghost]:
    yield from ghosts_of(view, seat_state.suggestion.moves, seat_state.seat, GhostStyle.SUGGESTED)
    if seat_state.suggestion.ping is not None:
        yield Ghost(seat_state.seat, seat_state.suggestion.ping, GhostStyle.SUGGESTED)
    moves = seat_state.plan.moves
    if (
        moves
        and view.game_phase is GamePhase.TURNS
        and view.battle is None
        and seat_state.choices.role is not Role.SUGGEST
    ):
        state = view if view.turn.seat == seat_state.seat else coming_turn(view, seat_state.seat)
        yield from ghosts_of(
            state if is_discard(moves[0]) else without_owed_discard(state), moves, seat_state.seat, GhostStyle.PLANNED
        )


def ghosts_of(state: State, moves: Sequence[Move], seat: Seat, style: GhostStyle) -> Iterator[Ghost]:
    """Make the ghosts that show where some moves would leave tiles, as far as they are legal."""
    ghosts: dict[int, Ghost] = {}
    for move in moves:
        after, legal, _ = try_moves(state, [move])
        if not legal:
            break
        if move.verb is Verb.PLACE:
            ghosts[move.cells[0]] = Ghost(
                seat=seat,
                cell=move.cells[0],
                style=style,
                kind=move.kinds[0],
                owner=state.turn.seat,
                facing=move.facing or 0,
            )
        elif move.facing is not None:
            tile = state.tile_at(move.cells[0])
            earlier = ghosts.pop(move.cells[0], None)
            origin = earlier.origin if earlier and earlier.kind else move.cells[0]
            ghosts[move.cells[-1]] = Ghost(
                seat=seat,
                cell=move.cells[-1],
                style=style,
                kind=tile.kind,
                owner=tile.seat,
                facing=move.facing,
                origin=origin,
            )
        elif move.verb is Verb.UNFOLD:
            ghosts |= {cell: _segment(state, seat, cell, level, style) for level, cell in enumerate(move.cells)}
        else:
            ghosts = {
                cell: Ghost(seat, cell, style, burning=move.effect is OrderEffect.FIRE_CONCOCTION)
                for cell in move.cells
            } | ghosts
        state = after
    yield from (_standing_in(state, ghost) for ghost in ghosts.values())


def _standing_in(state: State, ghost: Ghost) -> Ghost:
    givers = frozenset(source for source, _ in givers_of(state.board, state.auras, ghost.cell))
    return replace(ghost, values=TileValues.at(state, ghost.cell), givers=givers)


def _segment(state: State, seat: Seat, cell: int, level: int, style: GhostStyle) -> Ghost:
    """The table's view keeps a secret tile face down."""
    tile = state.monoliths[state.turn.seat].hidden[level]
    if tile is None:
        return Ghost(seat, cell, style)
    return Ghost(
        seat=seat,
        cell=cell,
        style=style,
        kind=tile.kind,
        owner=state.turn.seat if tile.kind is FACE_DOWN else tile.seat,
    )
