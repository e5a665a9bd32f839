"""The settings that are in force."""

import sys
from dataclasses import replace
from typing import Any, Self

from game.core.buttons import Button
from game.core.files.settings import SectionTypes, Settings
from game.core.storage.settings_file import SettingsFile, saved_settings
from game.core.storage.store import Store
from game.shell.app import Accessibility, App
from game.shell.catalogues import CatalogueError, set_language
from game.shell.input.device import InputSettings


class SettingsStore:
    """Holds the settings, applies them to the app, and stores them."""

    def __init__(
        self, app: App, values: Settings, file: SettingsFile | None, forced_language: str | None = None
    ) -> None:
        """Without a `file`, nothing is stored."""
        self._app = app
        self._file = file
        self.values = values
        self.forced_language = forced_language
        """From the command line. It is not stored, and holds until a player chooses another."""

    @classmethod
    def load(cls, app: App, store: Store, sections: SectionTypes, forced_language: str | None) -> Self:
        file = SettingsFile(store, sections)
        settings = cls(app, saved_settings(sections), file, forced_language)
        # The language comes first, so that what is wrong with the file is told in it.
        settings._apply_language()
        settings.values = file.load()
        settings._apply()
        return settings

    @property
    def language(self) -> str:
        return self.forced_language or self.values.language

    def choose_language(self, language: str) -> None:
        self.forced_language = None
        self.values.language = language
        self._app.notify("")
        self._apply_language()
        self.save()

    def change(self, **changes: Any) -> None:
        """Change fields of the settings, and save them."""
        self.values = replace(self.values, **changes)
        self.save()

    def save(self) -> None:
        """Apply the settings as they now are, and store them."""
        self._apply()
        if self._file is not None:
            self._file.save(self.values)

    def _apply_language(self) -> None:
        try:
            set_language(self.language)
        except CatalogueError as error:
            message = f"Using English, since a translation is broken. {error}"
            print(f"monolith-arena: {message}", file=sys.stderr)
            self._app.notify(message)

    def _apply(self) -> None:
        settings = self.values
        app = self._app
        app.audio.music.volume = settings.music_volume / 100
        app.audio.effects_volume = settings.effects_volume / 100
        app.accessibility = Accessibility(settings.large_text, settings.reduced_motion, settings.animation_speed / 100)
        bindings = {
            model: {control: Button(button) for button, controls in mapping.items() for control in controls}
            for model, mapping in settings.bindings.items()
        }
        app.devices.configure(InputSettings(settings.dead_zone, settings.repeat_rate, settings.rumble), bindings)
