"""Keeping the progress on the disk, beside whatever another running copy has put there."""

from game.arena.files.progress import Progress, progress_text, read_progress
from game.arena.screens.stored import fetch, store
from game.paths import data_folder
from game.shell.app import App
from game.shell.i18n import _

PROGRESS_FILE = "progress.toml"


class ProgressStore:
    def __init__(self, app: App) -> None:
        self._app, self._path = app, data_folder() / PROGRESS_FILE
        self._has_complained = False

    def load(self) -> Progress:
        """It stores itself whenever it changes, unless its file must be left alone."""
        found = fetch(self._path, read_progress)
        progress = found.value or Progress()
        if found.news:
            self._app.notify(found.news)
        if found.may_write:
            progress.changed = self._keep
        return progress

    def _keep(self, progress: Progress) -> None:
        ours = progress.merged(Progress())  # a copy, for the scribe's thread

        def write() -> None:
            found = fetch(self._path, read_progress)
            if not found.may_write:
                raise OSError(found.news)
            store(self._path, progress_text(ours.merged(found.value or Progress())))

        self._app.scribe.write(write, self._written)

    def _written(self, error: OSError | None) -> None:
        if error is not None and not self._has_complained:
            self._has_complained = True
            self._app.notify(_("Your progress cannot be saved: {cause}").format(cause=error.strerror or error))
