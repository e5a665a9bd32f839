"""Plans a bot's next moves from its seat's view."""

import random

from game.the_monolith.rules.moves import Move
from game.the_monolith.rules.play import legal_moves
from game.the_monolith.rules.state import State

BOTS = ("random", "easy", "normal", "hard")


def plan(view: State, bot: str, seed: str, seconds: float | None = None) -> list[Move]:
    """Choose a verb by lot, and then one of its moves. So far every level does."""
    rng = random.Random(seed)
    moves = legal_moves(view)
    verb = rng.choice(sorted({move.verb for move in moves}))
    return [rng.choice([move for move in moves if move.verb is verb])]
