"""Stores settings.toml. Only what was changed is written, so comments and another copy's changes stay."""

from copy import deepcopy
from functools import partial

from game.core.files.settings import (
    SectionTypes,
    Settings,
    changes_to_store,
    default_settings,
    read_settings,
    settings_text,
)
from game.core.paths import data_folder
from game.core.storage.recovery import LoadResult, load_or_spare
from game.core.storage.store import Store, StoredFile
from game.core.toml.editing import with_values
from game.core.toml.parsing import read_toml
from game.core.toml.table import FORMAT

SETTINGS_FILE = "settings.toml"


def saved_settings(sections: SectionTypes) -> Settings:
    """Read the stored settings, or give the defaults. Nothing is reported or mended."""
    loaded = load_or_spare(
        data_folder() / SETTINGS_FILE, partial(read_settings, sections=sections), is_user_edited=True
    )
    return loaded.value or default_settings(sections)


class SettingsFile:
    """The user's settings.toml."""

    def __init__(self, store: Store, sections: SectionTypes) -> None:
        read = partial(read_settings, sections=sections)
        self._file = StoredFile(store, store.folder / SETTINGS_FILE, read, is_user_edited=True)
        self._sections = sections
        self._saved = default_settings(sections)

    def load(self) -> Settings:
        self._saved = self._file.load().value or default_settings(self._sections)
        return deepcopy(self._saved)

    def save(self, settings: Settings) -> None:
        if settings != self._saved:
            before = self._saved
            self._saved = deepcopy(settings)
            self._file.update(partial(self._changed_text, before, self._saved))

    def _changed_text(self, before: Settings, after: Settings, stored: LoadResult[Settings]) -> str:
        if stored.value is None:
            return settings_text(after)
        changes = changes_to_store(stored.value, before, after)
        return with_values(read_toml(self._file.path), {"format": FORMAT} | changes)
