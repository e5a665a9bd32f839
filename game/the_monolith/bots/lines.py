"""A line is the moves of one order or action, played out on a copy of the seat's view."""

from typing import NamedTuple

from game.the_monolith.bots.evaluator import Evaluator
from game.the_monolith.bots.skills import Skill
from game.the_monolith.rules.moves import DONE, Move, Verb
from game.the_monolith.rules.play import apply_legal, legal_moves
from game.the_monolith.rules.state import Decision, State
from game.the_monolith.rules.window import OpenWindow


class Line(NamedTuple):
    """Some moves, and the position after them."""

    moves: tuple[Move, ...]
    state: State

    def then(self, move: Move) -> "Line":
        state = self.state.copy()
        apply_legal(state, move)
        return Line((*self.moves, move), state)


class Judged(NamedTuple):
    """A line that has come to its end, and what it is worth."""

    value: float
    line: Line


def start_at(state: State, *decisions: Decision) -> Line:
    """Begin a line after which play stops, so that it never draws a card that the view hides."""
    state = state.copy()
    state.stack = [*decisions]
    return Line((), state)


def finish(line: Line, evaluator: Evaluator, skill: Skill) -> Judged:
    """Make the seat's remaining choices in the order or action, each time the one that looks best."""
    while line.state.actor == evaluator.seat:
        options = legal_moves(line.state)
        scoring = [move for move in options if move.verb is Verb.SCORE]
        if len(options) > skill.options:
            options = [*options[:: len(options) // skill.options + 1], options[-1]]
        # Of equal options the first is taken, and a card is not to be used for nothing.
        options.sort(key=lambda move: move != DONE)
        lines = [settled(line.then(move), evaluator) for move in scoring or options]
        line = max(lines, key=lambda after: evaluator.value(after.state))
    return Judged(evaluator.value(line.state), line)


def settled(line: Line, evaluator: Evaluator) -> Line:
    """Choose the kills that a move brings, so that its order or action can go on."""
    while line.state.actor == evaluator.seat and not isinstance(line.state.decision, OpenWindow):
        line = max(map(line.then, legal_moves(line.state)), key=lambda after: evaluator.value(after.state))
    return line
