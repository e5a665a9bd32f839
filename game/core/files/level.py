"""A level: a position, and the moves made from it. Saves, replays and puzzles are levels too."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeAlias

from game.core.files.match_info import SavedMatchInfo
from game.core.i18n import _
from game.core.paths import LEVELS
from game.core.rules import IllegalMoveError, M, NotationError, Rules, S
from game.core.toml.errors import FileError

LONGEST_TITLE = 200


class ActionError(FileError):
    """A level whose position is valid, but one of whose moves is not."""

    def __init__(self, path: Path, number: int, text: str, cause: str) -> None:
        super().__init__(path, f"action {number}, {text[:80]!r}: {cause}")
        self.number = number
        self.cause = cause


class Replay(NamedTuple, Generic[S, M]):
    """What a level's actions lead to."""

    state: S
    moves: list[M]
    events: list[Any]


@dataclass(frozen=True)
class Level(Generic[S, M]):
    """What the level files of every game have in common."""

    path: Path
    title: str
    start: S
    actions: tuple[str, ...]
    bots: tuple[str | None, ...]
    """By seat. None is a person."""
    match_info: SavedMatchInfo | None = None
    """Only saves and replays have it."""
    rules: Rules[S, M] = field(kw_only=True, repr=False)

    @cached_property
    def is_built_in(self) -> bool:
        return is_built_in_path(resolve_level_path(self.path))

    def replay(self) -> Replay[S, M]:
        """Make the level's actions. Raises ActionError."""
        *_earlier, whole = self.replay_in_steps()
        return whole

    def replay_in_steps(self) -> Iterator[Replay[S, M]]:
        """Yield one growing replay: at the start, and after each action. Raises ActionError."""
        return self._replay_from(self.start.copy())

    def _replay_from(self, state: S) -> Iterator[Replay[S, M]]:
        moves: list[M] = []
        events: list[Any] = []
        replay = Replay(state, moves, events)
        yield replay
        for number, text in enumerate(self.actions, 1):
            try:
                moves.append(self.rules.read_move(state, text))
                events += self.rules.apply(state, moves[-1])
            except NotationError as error:
                cause = "the game is over" if self.rules.actor(state) is None else str(error)
                raise ActionError(self.path, number, text, cause) from None
            except IllegalMoveError as error:
                cause = self.rules.why_illegal(state, moves[-1]) or str(error)
                raise ActionError(self.path, number, text, cause) from None
            yield replay


AnyLevel: TypeAlias = Level[Any, Any]


def translate_level_text(level: AnyLevel, text: str) -> str:
    """Translate a text of a level, if the level is one of the game's own."""
    return _(text) if level.is_built_in else text


def resolve_level_path(path: Path) -> Path:
    """A path such as `levels/examples/duel.toml` that is not there is looked for among the game's own levels."""
    if os.path.exists(path):  # noqa: PTH110  # Path.exists raises for a name that is too long
        return path
    return next((level for level in LEVELS.rglob("*.toml") if level.relative_to(LEVELS.parent) == path), path)


def is_built_in_path(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(LEVELS)
