"""The kiosk's files: high scores, games by hour and replays. None of them grows without bound."""

import sys
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from game.arena.files.records import HighScore, hours_text, pruned, read_hours, read_scores, scores_text
from game.arena.screens.stored import fetch, store
from game.paths import data_folder
from game.shell.i18n import _
from game.shell.scribe import Scribe
from game.shell.storage import unused_path, write_atomically

T = TypeVar("T")

MOST_REPLAYS = 200


class Register:
    def __init__(self, scribe: Scribe, now: Callable[[], datetime]) -> None:
        self._scribe, self.now, self._folder = scribe, now, data_folder() / "kiosk"
        self._untouchable: set[str] = set()
        self.trouble = ""
        """The latest, for the operator. Visitors are not told."""
        self.scores: list[HighScore] = self._read("scores.toml", read_scores, [])
        self.hours: Counter[tuple[str, int]] = self._read("hours.toml", read_hours, Counter())

    @property
    def today(self) -> str:
        return self.now().date().isoformat()

    def enter(self, board: str, points: int, bot: str = "") -> HighScore | None:
        """It is stored at once, without initials, in case nobody gives any. None if it is not among the day's best."""
        score = HighScore(board, self.today, points, bot)
        self._keep_scores(pruned([*self.scores, score]))
        return score if any(kept is score for kept in self.scores) else None

    def sign(self, score: HighScore, initials: str) -> HighScore:
        signed = score._replace(initials=initials)
        self._keep_scores([signed if kept is score else kept for kept in self.scores])
        return signed

    def clear_scores(self) -> None:
        self._keep_scores([])

    def count_game(self) -> None:
        self.hours[self.today, self.now().hour] += 1
        self._store("hours.toml", hours_text(self.hours))

    def keep_replay(self, text: Callable[[], str]) -> None:
        folder, name = self._folder / "replays", self.now().strftime("%Y-%m-%d-%H%M%S")

        def write() -> None:
            for old in sorted(folder.glob("*.toml"))[: 1 - MOST_REPLAYS]:
                old.unlink()
            write_atomically(unused_path(folder, name, ".toml"), text().encode())

        self._scribe.write(write, self._written)

    def complain(self, trouble: str) -> None:
        if trouble != self.trouble:
            print(f"monolith-arena: {trouble}", file=sys.stderr)
        self.trouble = trouble

    def _keep_scores(self, scores: list[HighScore]) -> None:
        self.scores = scores
        self._store("scores.toml", scores_text(scores))

    def _store(self, name: str, text: str) -> None:
        if name not in self._untouchable:
            self._scribe.write(lambda: store(self._folder / name, text), self._written)

    def _written(self, error: OSError | None) -> None:
        if error is not None:
            self.complain(_("Play goes on, but it cannot be saved: {cause}").format(cause=error.strerror))

    def _read(self, name: str, read: Callable[[Path], T], blank: T) -> T:
        found = fetch(self._folder / name, read)
        if found.news:
            self.complain(found.news)
        if not found.may_write:
            self._untouchable.add(name)
        return blank if found.value is None else found.value
