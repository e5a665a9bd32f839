"""The ghosts that a seat's draft, plan and suggestion put on the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.arena.play.components import Values
from game.arena.play.cursors import Ghost, Role, Style
from game.arena.play.picks import Ask, triangle
from game.arena.play.planning import coming_turn, follow, without_owed_discard
from game.arena.play.stance import Stance, is_discard
from game.arena.rules.auras import givers_of
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import Stage, State
from game.arena.rules.tiles import FACE_DOWN, Effect, Seat


def aimed_ghosts(stance: Stance) -> Iterator[Ghost]:
    seat, state, cell = stance.seat, stance.choices.state, stance.cursor.cell
    if stance.draft.pending:
        yield from ghosts_of(state, stance.draft.pending, seat, Style.AIMED)
        return
    ask = stance.ask
    # A bot only passes over the cells that it may not use.
    allowed = stance.pick_here() in stance.node.children or stance.choices.role is Role.PERFORM
    style = Style.AIMED if allowed else Style.REFUSED
    if carried := stance.carried:
        kind, owner, origin = carried
        ghost = Ghost(seat, cell, style, kind, owner, stance.draft.facing, origin)
        yield _standing_in(tried, ghost) if (tried := stance.tried()) else ghost
    elif ask is Ask.FIRE:
        yield from (
            Ghost(seat, burnt, style, burning=style is Style.AIMED) for burnt in triangle(cell, stance.draft.facing)
        )
    elif ask is Ask.FIRST_SEGMENT or ask is Ask.SECOND_SEGMENT:
        level = int(ask is Ask.SECOND_SEGMENT)
        yield _segment(state, seat, cell, level, style)
        if level and stance.node.move is not None:
            yield _segment(state, seat, stance.node.move.cells[0], 0, Style.AIMED)
    elif ask is Ask.PUSHED and stance.node.move is not None:
        yield Ghost(seat, cell, style, origin=stance.node.move.cells[0])


def laid_out_ghosts(stance: Stance, view: State) -> Iterator[Ghost]:
    yield from ghosts_of(view, stance.advice.moves, stance.seat, Style.SUGGESTED)
    if stance.advice.ping is not None:
        yield Ghost(stance.seat, stance.advice.ping, Style.SUGGESTED)
    moves = stance.plan.moves
    if moves and view.stage is Stage.TURNS and view.battle is None and stance.choices.role is not Role.SUGGEST:
        state = view if view.turn.seat == stance.seat else coming_turn(view, stance.seat)
        yield from ghosts_of(
            state if is_discard(moves[0]) else without_owed_discard(state), moves, stance.seat, Style.PLANNED
        )


def ghosts_of(state: State, moves: Sequence[Move], seat: Seat, style: Style) -> Iterator[Ghost]:
    """Where some moves would leave tiles, as far as they are legal."""
    ghosts: dict[int, Ghost] = {}
    for move in moves:
        after, legal, _ = follow(state, [move])
        if not legal:
            break
        if move.verb is Verb.PLACE:
            ghosts[move.cells[0]] = Ghost(seat, move.cells[0], style, move.kinds[0], state.turn.seat, move.facing or 0)
        elif move.facing is not None:
            tile, earlier = state.tile_at(move.cells[0]), ghosts.pop(move.cells[0], None)
            origin = earlier.origin if earlier and earlier.kind else move.cells[0]
            ghosts[move.cells[-1]] = Ghost(seat, move.cells[-1], style, tile.kind, tile.seat, move.facing, origin)
        elif move.verb is Verb.UNFOLD:
            ghosts |= {cell: _segment(state, seat, cell, level, style) for level, cell in enumerate(move.cells)}
        else:
            ghosts = {
                cell: Ghost(seat, cell, style, burning=move.effect is Effect.FIRE_CONCOCTION) for cell in move.cells
            } | ghosts
        state = after
    yield from (_standing_in(state, ghost) for ghost in ghosts.values())


def _standing_in(state: State, ghost: Ghost) -> Ghost:
    givers = frozenset(source for source, _ in givers_of(state.board, state.auras, ghost.cell))
    return replace(ghost, values=Values.at(state, ghost.cell), givers=givers)


def _segment(state: State, seat: Seat, cell: int, level: int, style: Style) -> Ghost:
    """The table's view keeps a secret tile face down."""
    tile = state.monoliths[state.turn.seat].hidden[level]
    if tile is None:
        return Ghost(seat, cell, style)
    return Ghost(seat, cell, style, tile.kind, state.turn.seat if tile.kind is FACE_DOWN else tile.seat)
