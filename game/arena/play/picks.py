"""The legal moves as a tree of picks, which a player walks down: a tile, a cell, a facing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.arena.rules.hexes import DIRECTIONS, Cell, Direction, neighbour
from game.arena.rules.moves import FEATURE_VERBS, Move, Verb
from game.arena.rules.state import State
from game.arena.rules.tiles import OrderEffect, TileKind


class Question(Enum):
    """The question that a pick answers. TILE, MOVER and ACTION are open together as a move begins."""

    TILE = auto()
    MOVER = auto()
    ACTION = auto()
    HOW = auto()
    DISCARD = auto()
    BANNER = auto()
    PLACE = auto()
    DESTINATION = auto()
    TURN = auto()
    FIRE = auto()
    SUBJECT = auto()
    PUSHED = auto()
    FIRST_SEGMENT = auto()
    SECOND_SEGMENT = auto()
    RETREAT = auto()
    VICTIM = auto()
    SAVED = auto()
    HIT = auto()
    RUNE = auto()
    POISONED = auto()

    __hash__ = object.__hash__  # Enum's is written in Python, and a tree hashes thousands of picks


AIMED = frozenset((Question.PLACE, Question.DESTINATION, Question.TURN, Question.FIRE))
"""These take a cell and a facing at once."""


class Option(NamedTuple):
    """An entry of a menu."""

    what: Verb | OrderEffect
    via: Cell | None = None


class Pick(NamedTuple):
    """A player's answer to one question. A few of them make a move."""

    question: Question
    kind: TileKind | None = None
    cell: Cell | None = None
    facing: Direction | None = None
    option: Option | None = None


USE_FEATURE = Option(Verb.MANEUVER)
"""In the action menu it stands for every Feature."""


@dataclass(eq=False)
class Node:
    """A point in the tree of picks, with the picks that are legal there."""

    move: Move | None = None
    """At a leaf, the move. Above, one of those below, as an example."""
    children: dict[Pick, Node] = field(default_factory=dict)

    @property
    def question(self) -> Question | None:
        return next(iter(self.children)).question if self.children else None

    def skip_forced_picks(self) -> Node:
        """Skip the questions that have one answer. A Battle is still asked for, as it cannot be taken back."""
        node = self
        while len(node.children) == 1:
            (only,) = node.children.values()
            if node.question not in (Question.SAVED, Question.HIT, Question.RUNE) and not (
                node.question is Question.HOW and only.children
            ):
                break
            node = only
        return node


def tree_of(state: State, moves: Iterable[Move]) -> Node:
    root = Node()
    for move in moves:
        for route in pick_sequences(state, move):
            node = root
            node.move = node.move or move
            for pick in route:
                if (child := node.children.get(pick)) is None:
                    child = node.children[pick] = Node(move)
                node = child
    return root


def pick_sequences(state: State, move: Move) -> Iterator[tuple[Pick, ...]]:
    """Each row of picks that makes a move."""
    verb, kinds, cells, facing, via = move
    action = _ACTIONS[verb]
    if verb is Verb.PLACE:
        yield Pick(Question.TILE, kinds[0]), Pick(Question.PLACE, cell=cells[0], facing=facing)
    elif verb is Verb.PLAY:
        yield from ((Pick(Question.TILE, kinds[0]), *rest) for rest in _order_routes(move))
    elif verb in FEATURE_VERBS:
        route = (Pick(Question.MOVER, cell=cells[0]), Pick(Question.HOW, option=Option(verb, via)), _aim(move))
        yield route
        yield Pick(Question.ACTION, option=USE_FEATURE), *route
    elif verb is Verb.UNFOLD:
        segments = (Pick(Question.FIRST_SEGMENT, cell=cells[0]), Pick(Question.SECOND_SEGMENT, cell=cells[1]))
        yield action, *segments
        yield (
            Pick(Question.MOVER, cell=state.banner_cell(state.turn.seat)),
            Pick(Question.HOW, option=Option(verb)),
            *segments,
        )
    elif verb is Verb.DISCARD:
        yield action, Pick(Question.DISCARD, kinds[0])
    elif verb is Verb.FACE:
        yield (_aim(move),)
    elif verb is Verb.REGENERATE:
        rune, target, source = cells
        yield (
            Pick(Question.SAVED, cell=target),
            Pick(Question.HIT, option=Option(verb, source)),
            Pick(Question.RUNE, cell=rune),
        )
    else:
        yield (Pick(_ONE_CELL[verb], cell=cells[-1]) if cells else action,)


_ACTIONS = {verb: Pick(Question.ACTION, option=Option(verb)) for verb in Verb}
_ONE_CELL = {
    Verb.BANNER: Question.BANNER,
    Verb.RETREAT: Question.RETREAT,
    Verb.TARGET: Question.VICTIM,
    Verb.POISON: Question.POISONED,
}


def _aim(move: Move) -> Pick:
    return Pick(
        Question.TURN if len(move.cells) == 1 else Question.DESTINATION, cell=move.cells[-1], facing=move.facing
    )


def _order_routes(move: Move) -> Iterator[tuple[Pick, ...]]:
    effect = move.effect
    cells = move.cells
    assert effect is not None, "a legal Order has an effect"
    how = Pick(Question.HOW, option=Option(effect))
    if effect is OrderEffect.BATTLE:
        yield (how,)
    elif effect is OrderEffect.FIRE_CONCOCTION:
        corners = ((cell, way) for cell in cells for way in DIRECTIONS if triangle(cell, way) == cells)
        yield from ((how, Pick(Question.FIRE, cell=cell, facing=way)) for cell, way in corners)
    elif effect is OrderEffect.PUSH:
        yield how, Pick(Question.SUBJECT, cell=cells[0]), Pick(Question.PUSHED, cell=cells[1])
    else:
        yield how, Pick(Question.SUBJECT, cell=cells[0]), *([] if move.facing is None else [_aim(move)])


def triangle(cell: Cell, way: Direction) -> tuple[Cell, ...]:
    """A cell, its neighbour in a direction and the next one clockwise, as far as they are on the board."""
    return tuple(sorted(c for c in (cell, neighbour(cell, way), neighbour(cell, way + 1)) if c is not None))
