"""Keeps settings.toml. Only what was changed is written, so comments and another copy's changes stay."""

from copy import deepcopy
from functools import partial
from pathlib import Path

from game.arena.files.editing import with_values
from game.arena.files.parsing import read_toml
from game.arena.files.reading import FORMAT
from game.arena.files.settings import Settings, merged, read_settings, settings_text, settings_values
from game.arena.screens.store.inspection import Inspection, inspect
from game.arena.screens.store.store import Store, StoredFile
from game.paths import data_folder
from game.shell.bindings import ESSENTIALS, Button
from game.shell.languages import CHOICES

SETTINGS_FILE = "settings.toml"


def saved_settings() -> Settings:
    """The stored settings, or the usual ones. Nothing is told or mended."""
    return inspect(data_folder() / SETTINGS_FILE, _read, is_typed=True).value or Settings()


def _read(path: Path) -> Settings:
    return read_settings(path, [one.value for one in Button], [one.value for one in ESSENTIALS], CHOICES)


class SettingsFile:
    def __init__(self, store: Store) -> None:
        self._file = StoredFile(store, store.folder / SETTINGS_FILE, _read, is_typed=True)
        self._saved = Settings()

    def load(self) -> Settings:
        self._saved = self._file.load().value or Settings()
        return deepcopy(self._saved)

    def save(self, settings: Settings) -> None:
        if settings != self._saved:
            before, self._saved = self._saved, deepcopy(settings)
            self._file.update(partial(self._changed, before, self._saved))

    def _changed(self, before: Settings, after: Settings, stored: Inspection[Settings]) -> str:
        if stored.value is None:
            return settings_text(after)
        old = settings_values(stored.value)
        new = settings_values(merged(stored.value, before, after))
        changes = {key: value for key, value in new.items() if value != old[key]}
        return with_values(read_toml(self._file.path), {"format": FORMAT} | changes)
