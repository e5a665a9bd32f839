"""Where a screen can lead."""

from collections.abc import Callable
from typing import NamedTuple

from game.arena.files.levels import Level
from game.arena.play.context import Context
from game.shell.device import Device


class Ways(NamedTuple):
    title: Callable[[], None]
    lobby: Callable[[Device | None], None]
    """Takes the device that opens it, which joins."""
    play: Callable[[Callable[[], Context]], None]
    """Takes what deals the match, and each rematch."""
    level: Callable[[Level], None]
    """Plays on from a level's actions."""
