"""What runs in the thinking process: it answers questions until the game is gone."""

import signal
from multiprocessing.connection import Connection
from typing import NamedTuple, TypeAlias

from game.arena.bots.bot import plan
from game.arena.rules.moves import Move
from game.arena.rules.state import State
from game.processes import end_with_parent, lower_priority

Reply: TypeAlias = list[tuple[Move, tuple[str, ...]]]
"""Each move without its kinds, and their ids: the game compares kinds by identity, so it must get its own back."""


class Question(NamedTuple):
    view: State
    """That of the seat which must act."""
    bot: str
    seed: str


def serve(pipe: Connection) -> None:
    # Ctrl-C reaches the whole process group, and it is for the game to answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Where cores are few, the picture comes first.
    lower_priority()
    end_with_parent()
    while True:
        try:
            question, seconds = pipe.recv()
            moves = plan(question.view, question.bot, question.seed, seconds)
            pipe.send([(move._replace(kinds=()), tuple(kind.id for kind in move.kinds)) for move in moves])
        except (EOFError, OSError):
            return


def moves_of(reply: Reply, view: State) -> list[Move]:
    assert view.actor is not None, "the game is over"
    kinds = view.options.factions[view.actor].kinds
    return [move._replace(kinds=tuple(kinds[key] for key in keys)) for move, keys in reply]
