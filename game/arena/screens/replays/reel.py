"""A recorded game that can be wound to any position without making its moves again."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.arena.files.levels import Level
from game.arena.files.sittings import Sitter
from game.arena.play.match import Match
from game.arena.rules.actions import apply
from game.arena.rules.events import BattleBegan, Event
from game.arena.rules.moves import Move
from game.arena.rules.state import State


class Frame(NamedTuple):
    """The game after some number of moves."""

    state: State
    heard: int
    """How many events have led to it."""


class Reel(Match):
    """To the systems it is a match in which `position` moves have been made. Raises FileError for an illegal move."""

    def __init__(self, level: Level) -> None:
        super().__init__(level.start)
        self.position = 0
        self._all_moves: list[Move] = level.replay().moves
        self._all_events: list[Event] = []
        self.frames = [Frame(level.start, 0)]
        self.battles: list[int] = []
        """The positions from which the next move begins a Battle."""
        for position, move in enumerate(self._all_moves):
            state = self.frames[-1].state.copy()
            events = apply(state, move)
            self._all_events += events
            self.frames.append(Frame(state, len(self._all_events)))
            if any(isinstance(event, BattleBegan) for event in events):
                self.battles.append(position)

    @property
    def end(self) -> int:
        return len(self._all_moves)

    def wind(self, position: int) -> None:
        self.position = min(self.end, max(0, position))
        self._state, heard = self.frames[self.position]
        self.moves, self.events = self._all_moves[: self.position], self._all_events[:heard]

    def battle_towards(self, way: int) -> int:
        """The position before the next or the previous Battle, or else that end of the game."""
        if way > 0:
            return next((battle for battle in self.battles if battle > self.position), self.end)
        return next((battle for battle in reversed(self.battles) if battle < self.position), 0)


def cut(level: Level, position: int) -> Level:
    """A new game from a position. It keeps the names and the options, but not that evening's series, pads or clock."""
    sitting = level.sitting and replace(
        level.sitting, players=tuple(map(Sitter, level.sitting.names)), turn_left=0, decision_left=0
    )
    # With its folder, a level that was read from a save would be saved over that file.
    return replace(level, path=Path(level.path.name), actions=level.actions[:position], sitting=sitting)
