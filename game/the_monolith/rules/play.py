"""Listing and applying moves, and the loop that plays on until a seat has a choice."""

import itertools
from dataclasses import replace

from game.core.rules import IllegalMoveError
from game.core.words import normalise_name
from game.the_monolith.rules.cards import FACE_DOWN
from game.the_monolith.rules.day import resume_day
from game.the_monolith.rules.events import Acted, Event, ViewChanged
from game.the_monolith.rules.moves import ACTIONS, ORDERS, Move, Verb, write_move
from game.the_monolith.rules.set_up import line_up_set_up
from game.the_monolith.rules.state import Decision, Opening, Phase, State, Task
from game.the_monolith.rules.view import view_of

_MOST_LISTED = 12
_ALWAYS_CHOSEN = ORDERS | ACTIONS


def begin(opening: Opening) -> tuple[State, list[Event]]:
    """Play on from a written position to its first choice. Returns that state, and what happened on the way."""
    state = opening.position.copy()
    state.opening = opening
    if state.phase is Phase.SET_UP:
        line_up_set_up(state, opening.turn)
    else:
        resume_day(state, opening.turn, opening.actions)
    events = state.log = [ViewChanged(view_of(state))]
    _advance_until_choice(state)
    state.log = None
    return state, list(events)


def legal_moves(state: State) -> list[Move]:
    return list(state.decision.options(state)) if state.decision else []


def why_illegal(state: State, move: Move) -> str | None:
    if state.decision and move in state.decision.options(state):
        return None
    return what_is_legal(state, legal_moves(state), write_move(move))


def what_is_legal(state: State, legal: list[Move], tried: str) -> str:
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
    events: list[Event] = []
    state.log = events
    apply_legal(state, move)
    state.log = None
    return events


def apply_legal(state: State, move: Move) -> None:
    """Make a move that is known to be legal, and play on. It makes no events, so it suits a search."""
    _resolve(state, move)
    _advance_until_choice(state)


def _advance_until_choice(state: State) -> None:
    """Do all that needs no choice. An order or an action always waits to be chosen."""
    while state.stack:
        top = state.stack[-1]
        if isinstance(top, Task):
            state.stack.pop()
            top.run(state)
            _show(state)
            continue
        options = list(itertools.islice(top.options(state), 2))
        if not options:
            state.stack.pop()
        elif len(options) == 1 and options[0].verb not in _ALWAYS_CHOSEN:
            _resolve(state, options[0])
        else:
            break


def _resolve(state: State, move: Move) -> None:
    decision = state.stack.pop()
    assert isinstance(decision, Decision), "a legal move answers a decision"
    # A `done` shows nothing, so no event tells whether a seat had a choice.
    if move.verb is Verb.DONE:
        return
    if state.log is not None:
        state.emit(Acted(decision.seat, replace(move, cards=(FACE_DOWN,)) if move.verb is Verb.GIVE else move))
    decision.resolve(state, move)
    _show(state)


def _show(state: State) -> None:
    if state.log is not None:
        state.log.append(ViewChanged(view_of(state)))
