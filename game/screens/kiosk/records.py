"""The kiosk's files: its options, high scores, counts and replays."""

import sys
from collections.abc import Callable
from datetime import datetime

from game.core.kiosk.config import KioskConfig, kiosk_path, kiosk_text, read_kiosk
from game.core.kiosk.days import Slot, Tallies, Tally, day_text, days_folder, merged, read_day
from game.core.kiosk.scores import HighScore, pruned, read_scores, scores_text
from game.core.storage.atomic import write_new
from game.core.storage.numbering import last_number, newest_first, numbered
from game.core.storage.recovery import LoadResult
from game.core.storage.store import Store, StoredFile
from game.core.storage.writer import BackgroundWriter
from game.core.toml.editing import with_values
from game.core.toml.parsing import read_toml

MOST_REPLAYS = 200
_WRITE_TIMEOUT = 1


class KioskRecords:
    """The kiosk's scores, counts and replays. A change is merged into the files, which kiosks may share."""

    def __init__(self, writer: BackgroundWriter, now: Callable[[], datetime]) -> None:
        self.now = now
        self.last_error = ""
        """The latest, for the operator. Visitors are not told."""
        self._store = store = Store(writer, self.note_error)
        self._config_file = StoredFile(store, kiosk_path(), read_kiosk, is_user_edited=True)
        self._scores_file = StoredFile(store, store.folder / "kiosk/scores.toml", read_scores)
        self.scores = self._scores_file.load().value or []

    @property
    def today(self) -> str:
        return self.now().date().isoformat()

    def refresh(self) -> None:
        """Take in what other kiosks have stored."""
        if not self._store.writer.is_busy(self._scores_file.path):
            self.scores = self._scores_file.load().value or []

    def enter(self, board: str, points: int, bot: str = "") -> HighScore | None:
        """Store a score at once, without initials, in case nobody gives any. None if it is not among the day's best."""
        score = HighScore(board, self.today, points, bot)
        self._change_scores(lambda scores: pruned([*scores, score]))
        return score if any(kept is score for kept in self.scores) else None

    def sign(self, score: HighScore, initials: str) -> HighScore:
        signed = score._replace(initials=initials)

        def change(scores: list[HighScore]) -> list[HighScore]:
            last = max((place for place, kept in enumerate(scores) if kept == score), default=None)
            return [signed if place == last else kept for place, kept in enumerate(scores)]

        self._change_scores(change)
        return signed

    def clear_scores(self) -> None:
        self._change_scores(lambda _scores: [])

    def slot(self, mode: str) -> Slot:
        now = self.now()
        return Slot(now.date().isoformat(), now.hour, mode)

    def count(self, slot: Slot, tally: Tally) -> None:
        def added(stored: LoadResult[Tallies]) -> str:
            return day_text(slot.day, merged([*(stored.value or {}).items(), (slot, tally)]))

        StoredFile(self._store, days_folder() / f"{slot.day}.toml", read_day).update(added)

    def add_replay(self, text: Callable[[], str]) -> None:
        folder = self._store.folder / "kiosk/replays"
        name = self.now().strftime("%Y-%m-%d-%H%M%S")

        def prune() -> None:
            for old in newest_first(folder)[MOST_REPLAYS:]:
                old.unlink()

        def write() -> None:
            write_new(folder, numbered(last_number(folder) + 1, name), ".toml", text().encode())

        self._store.run(folder, write, lambda _result: self._store.run((folder, "prune"), prune, replaces=True))

    def store_config(self, config: KioskConfig, *keys: str) -> None:
        """Write some of a config's keys into kiosk.toml. If there is none, all are written, with their comments."""

        def change(stored: LoadResult[KioskConfig]) -> str:
            if stored.value is None:
                return kiosk_text(config)
            return with_values(read_toml(self._config_file.path), {key: getattr(config, key) for key in keys})

        if keys or self._config_file.peek() == LoadResult():
            self._config_file.update(change)

    def wait_for_the_disk(self) -> None:
        self._store.writer.finish(_WRITE_TIMEOUT)

    def _change_scores(self, change: Callable[[list[HighScore]], list[HighScore]]) -> None:
        self.scores = change(self.scores)
        self._scores_file.update(lambda stored: scores_text(change(stored.value or [])))

    def note_error(self, last_error: str) -> None:
        print(f"monolith-arena: {last_error}", file=sys.stderr)
        self.last_error = last_error
