"""Reads moves as people and bots write them."""

from collections.abc import Sequence

from game.core.rules import NotationError
from game.core.words import normalise_name
from game.the_monolith.rules.moves import Move, write_move
from game.the_monolith.rules.play import apply_legal, legal_moves, what_is_legal
from game.the_monolith.rules.state import State


def read_move(state: State, text: str) -> Move:
    """Find the legal move that a text spells. Any other text raises NotationError."""
    verb = text.partition(" ")[0]
    for move in state.decision.options(state) if state.decision else ():
        if move.verb == verb and write_move(move) == text:
            return move
    # As people type it: `Use Chain Lightning` for `use chain-lightning`.
    legal = legal_moves(state)
    found = [move for move in legal if normalise_name(write_move(move)) == normalise_name(text)]
    if len(found) != 1:
        raise NotationError(what_is_legal(state, found or legal, text))
    return found[0]


def read_plan(view: State, texts: Sequence[str]) -> list[Move]:
    """Read moves that follow each other. None but the last may draw a card that the view hides."""
    state = view.copy()
    moves: list[Move] = []
    for text in texts:
        if moves:
            apply_legal(state, moves[-1])
        moves.append(read_move(state, text))
    return moves
