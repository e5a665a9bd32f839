"""Listing and applying moves, and the loop that plays on until a seat has a choice."""

import itertools
from dataclasses import replace

from game.core.rules import IllegalMoveError, NotationError
from game.core.words import normalise_name
from game.the_monolith.rules.cards import FACE_DOWN
from game.the_monolith.rules.events import Acted, Event
from game.the_monolith.rules.moves import ACTIONS, ORDERS, Move, Verb, write_move
from game.the_monolith.rules.state import Decision, State, Task

_MOST_LISTED = 12


def legal_moves(state: State) -> list[Move]:
    return list(state.decision.options(state)) if state.decision else []


def why_illegal(state: State, move: Move) -> str | None:
    legal = legal_moves(state)
    return None if move in legal else _what_is_legal(state, legal, write_move(move))


def read_move(state: State, text: str) -> Move:
    """Find the legal move that a text spells. Any other text raises NotationError."""
    legal = legal_moves(state)
    exact = [move for move in legal if write_move(move) == text]
    # As people type it: `Use Chain Lightning` for `use chain-lightning`.
    found = exact or [move for move in legal if normalise_name(write_move(move)) == normalise_name(text)]
    if len(found) != 1:
        raise NotationError(_what_is_legal(state, found or legal, text))
    return found[0]


def _what_is_legal(state: State, legal: list[Move], tried: str) -> str:
    """Say what could be played instead, nearest first."""
    if state.actor is None:
        return "the game is over"
    verb = normalise_name(tried).partition("-")[0]
    texts = [write_move(move) for move in sorted(legal, key=lambda move: move.verb.value != verb)]
    more = ", ... (resolve --legal lists all)" if len(texts) > _MOST_LISTED else ""
    return f"that is not legal now; seat {state.actor + 1} may choose {', '.join(texts[:_MOST_LISTED])}{more}"


def apply(state: State, move: Move) -> list[Event]:
    """Make a move, and play on. Raises IllegalMoveError, and then changes nothing."""
    if cause := why_illegal(state, move):
        raise IllegalMoveError(cause)
    state.log = []
    _resolve(state, move)
    return advance_until_choice(state)


def advance_until_choice(state: State) -> list[Event]:
    """Do all that needs no choice, and return the events. An order or an action always waits to be chosen."""
    events = state.log = state.log or []
    while state.stack:
        top = state.stack[-1]
        if isinstance(top, Task):
            state.stack.pop()
            top.run(state)
            continue
        options = list(itertools.islice(top.options(state), 2))
        if not options:
            state.stack.pop()
        elif len(options) == 1 and options[0].verb not in ORDERS | ACTIONS:
            _resolve(state, options[0])
        else:
            break
    state.log = None
    return events


def _resolve(state: State, move: Move) -> None:
    decision = state.stack.pop()
    assert isinstance(decision, Decision), "a legal move answers a decision"
    # A `done` does nothing that could be shown.
    if move.verb is not Verb.DONE:
        told = replace(move, cards=(FACE_DOWN,)) if move.verb is Verb.GIVE else move
        state.emit(Acted(decision.seat, told))
    decision.resolve(state, move)
