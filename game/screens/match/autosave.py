"""Saves a match as it is played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.files.match_info import SavedMatchInfo, SavedPlayer, TimeLeft
from game.core.storage.saves import Save
from game.session.displays import MatchDisplay
from game.session.game_screens import GameScreens
from game.session.match_setup import MatchSetup, Position
from game.session.seating import Player
from game.session.session import Session


class Autosaver:
    """Saves one match whenever it has changed, and makes it a replay at its end."""

    def __init__(
        self, session: Session, setup: MatchSetup, display: MatchDisplay, resumed: Save | None, path: Path | None
    ) -> None:
        """`path` is the save that the bout before this one has written for it."""
        self._screens = session.screens
        self._save_store = session.save_store
        self._setup = setup
        self._display = display
        self._match = display.match
        self._resumed = resumed
        self._path = path or session.save_store.new_path()
        self._saved_revision = None if resumed else self._match.revision
        self._is_on_disk = resumed is not None or path is not None
        self._is_closed = False
        self.next_path: Path | None = None
        """The save of the next bout, once this one is over."""

    def save_if_moved(self) -> None:
        if self._saved_revision != self._match.revision:
            self.save()

    def save(self) -> None:
        """Save now, even if only the seats or the clock have changed. A match without a move leaves no file."""
        has_moved = self._saved_revision != self._match.revision
        if self._is_closed or not (self._is_on_disk or has_moved):
            return
        self._saved_revision = self._match.revision
        self._is_on_disk = True
        if self._match.actor is None:
            self._save_next_bout()
            self.close()
        else:
            self._save_store.save(self._path, self._text(self._display.time_left), self._resumed)

    def close(self) -> None:
        """Turn the save into a replay, and save no more."""
        if self._is_on_disk and not self._is_closed:
            title = " ".join(self._screens.factions_of(self._match.opening))
            self._save_store.close(self._path, title, self._text(TimeLeft()), self._resumed)
        self._is_closed = True

    def give_up(self) -> None:
        """Close this game, and forget the bout that was to follow it."""
        self.close()
        if self.next_path is not None:
            self._save_store.forget(self.next_path)

    def _save_next_bout(self) -> None:
        """Save it before this bout's save goes, so that the match is never without one."""
        if (setup := self._display.next_bout) and (position := setup.position):
            self.next_path = self._save_store.new_path()
            self._save_store.save(self.next_path, _text_of(self._screens, setup, position))

    def _text(self, time_left: TimeLeft) -> Callable[[], str]:
        """Take the match as it now is. The text is made later, in the writer's thread."""
        match = self._match
        position = Position(match.start, tuple(match.moves), match.first_seed, time_left=time_left)
        return _text_of(self._screens, self._setup, position)


def _text_of(screens: GameScreens, setup: MatchSetup, position: Position) -> Callable[[], str]:
    players = setup.seating.players
    info = SavedMatchInfo(
        players=tuple(map(_saved_player, players)),
        seed=position.seed,
        split=setup.split,
        table=setup.table,
        time_left=position.time_left,
        bouts=setup.bouts,
        evening=setup.evening,
        run=setup.run,
        is_practice=setup.is_practice,
        is_unrated=setup.is_unrated,
    )
    return partial(screens.level_text, position.start, position.moves, [player.bot for player in players], info)


def _saved_player(player: Player) -> SavedPlayer:
    device = player.device
    return SavedPlayer(
        name=player.name,
        wins=player.wins,
        by_lot=player.faction is None,
        device=device.model if device else "",
        pad=device.number if device else 0,
        opponent=player.opponent,
    )
