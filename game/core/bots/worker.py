"""What runs in the bots' process: it answers requests until the game is gone."""

from multiprocessing.connection import Connection
from typing import Any, NamedTuple, Protocol

from game.core.rules import Rules
from game.core.system.processes import serve_the_game


class PlanFunction(Protocol):
    """A game's bots. Given the view of the seat that must act, it gives that seat's next moves."""

    def __call__(self, view: Any, bot: str, seed: str, seconds: float | None = None) -> list[Any]: ...


class BotRequest(NamedTuple):
    """Asks a bot for its next moves."""

    view: Any
    """That of the seat which must act."""
    bot: str
    seed: str


def serve(pipe: Connection, rules: Rules[Any, Any], plan: PlanFunction) -> None:
    """Answer each request with moves in the game's notation."""
    serve_the_game()
    while True:
        try:
            request, seconds = pipe.recv()
            moves = plan(request.view, request.bot, request.seed, seconds)
            pipe.send([rules.write_move(move) for move in moves])
        except (EOFError, OSError):
            return
