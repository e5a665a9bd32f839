"""What a game is called, which is known without importing it."""

from typing import NamedTuple


class GameName(NamedTuple):
    """A game's names in files and on the screen."""

    id: str
    title: str
    is_default: bool = False
    """Whether a file that names no game is this one's."""

    def is_named_by(self, key: str) -> bool:
        """Whether the value of a file's `game` key means this game. It is empty if the file has none."""
        return key == self.id if key else self.is_default
