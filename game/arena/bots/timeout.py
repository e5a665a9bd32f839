"""What is played for someone whose time has run out."""

import random

from game.arena.bots.judging import worth
from game.arena.bots.simple import Thought, think
from game.arena.rules.moves import Move, Verb
from game.arena.rules.state import State


def least_harmful(view: State, moves: list[Move], lots: random.Random) -> Thought[Move]:
    """The next move towards ending the turn with the board as it is; in a decision or the set-up, the best one."""
    if Move(Verb.END) in moves:
        return Move(Verb.END)
    if view.decision is None and view.turn.owes_discard:
        hand = view.hands[view.turn.seat]
        return Move(Verb.DISCARD, (min(hand, key=lambda kind: worth(kind) / hand.count(kind)),))
    return (yield from think(view, moves, lots))
