"""What the systems of a match work with, besides the world."""

from dataclasses import dataclass

from game.arena.play.match import Match
from game.arena.play.seating import Seating
from game.shell.app import App


@dataclass
class Context:
    app: App
    match: Match
    seating: Seating
    split: bool = False
    timer: int = 0
    """Seconds for a turn or a decision; 0 is no timer."""
    forecasts: tuple[bool, ...] = (True, True)
    """By team."""
