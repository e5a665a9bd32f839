"""The ways from one main screen to another."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.core.files.level import AnyLevel
from game.core.game_name import GameName
from game.session.match_setup import MatchSetup
from game.shell.input.device import Device


class GameSwitch(NamedTuple):
    """The way to another game."""

    game: GameName
    about: str
    """A line about it, in English."""
    go: Callable[[], bool]
    """Opens its title. False if that has failed, which the user is told."""


@dataclass(frozen=True)
class Navigator:
    """Opens the main screens, so that they need not import each other. `screens/navigation.py` fills it in."""

    title: Callable[[], None]
    ways: Callable[[], None]
    evening: Callable[[], None]
    """Goes on with the evening, or else sets one up."""
    lobby: Callable[[Device | None], None]
    """Takes the device that opens it, which joins."""
    play: Callable[[MatchSetup], None]
    play_level: Callable[[AnyLevel], None]
    """Plays on from a level's actions, as a new match."""
    resume: Callable[[Path], None]
    """Goes on with a save."""
    other_games: Sequence[GameSwitch]
