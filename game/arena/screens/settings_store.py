"""Loads and saves settings.toml."""

from copy import deepcopy
from dataclasses import replace

from game.arena.files.reading import FileError
from game.arena.files.settings import Settings, read_settings, settings_text
from game.paths import data_folder
from game.shell.app import App
from game.shell.bindings import ESSENTIALS, Button
from game.shell.i18n import _
from game.shell.languages import CHOICES
from game.shell.storage import write_atomically

SETTINGS_FILE = "settings.toml"


def saved_settings() -> Settings:
    path = data_folder() / SETTINGS_FILE
    if not path.exists():
        return Settings()
    return read_settings(path, [one.value for one in Button], [one.value for one in ESSENTIALS], CHOICES)


class SettingsStore:
    def __init__(self, app: App) -> None:
        self._app = app
        self._as_stored = Settings()
        self._error: Exception | None = None

    def load(self) -> Settings:
        try:
            self._as_stored = saved_settings()
        except (FileError, OSError) as error:
            self._error = error
        return deepcopy(self._as_stored)

    def report(self) -> None:
        """Tell the player what `load` could not read. Call it once their language is set."""
        if self._error:
            self._app.notify(_("Using the usual settings, and saving none. {error}").format(error=self._error))

    def save(self, settings: Settings) -> None:
        changes = {name: value for name, value in vars(settings).items() if value != getattr(self._as_stored, name)}
        if self._error or not changes:
            return
        try:
            # Another running copy may have changed other settings meanwhile.
            write_atomically(
                data_folder() / SETTINGS_FILE, settings_text(replace(saved_settings(), **changes)).encode()
            )
            self._as_stored = deepcopy(settings)
        except (FileError, OSError) as error:
            self._error = error
            cause = error.strerror if isinstance(error, OSError) else error
            self._app.notify(_("The settings cannot be saved: {cause}").format(cause=cause))
