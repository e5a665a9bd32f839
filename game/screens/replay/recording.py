"""A recorded game that can be wound to any position."""

from collections.abc import Sequence

from game.core.match import AnyMatch


class Recording:
    """Winds a match back and forth. No move is made twice."""

    def __init__(self, match: AnyMatch, highlights: Sequence[int]) -> None:
        """The match has all its moves made, and is wound back to its start."""
        self.match = match
        self.highlights = highlights
        self.end = len(match.moves)
        self.wind(0)

    @property
    def position(self) -> int:
        """How many moves are made."""
        return len(self.match.moves)

    def wind(self, position: int) -> None:
        self.match.seek(min(self.end, max(0, position)))

    def highlight_towards(self, way: int) -> int:
        """Find the next or the previous highlight, or else that end of the game."""
        if way > 0:
            return next((position for position in self.highlights if position > self.position), self.end)
        return next((position for position in reversed(self.highlights) if position < self.position), 0)
