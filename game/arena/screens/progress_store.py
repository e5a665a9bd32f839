"""Keeping the progress on the disk, beside whatever another running copy has put there."""

from game.arena.files.progress import Progress, is_newer, progress_text, read_progress
from game.arena.files.reading import FileError
from game.paths import data_folder
from game.shell.app import App
from game.shell.i18n import _
from game.shell.storage import unused_path, write_atomically

PROGRESS_FILE = "progress.toml"


class ProgressStore:
    def __init__(self, app: App) -> None:
        self._app, self._path = app, data_folder() / PROGRESS_FILE
        self._set_aside = ""

    def load(self) -> Progress:
        """It stores itself whenever it changes, unless its file must be left alone."""
        try:
            progress = self._stored()
        except OSError as error:
            self._report(error)
            return Progress()
        self._report(None)
        progress.changed = self._keep
        return progress

    def _stored(self) -> Progress:
        """A damaged file is set aside. One that is newer, or cannot be opened, raises OSError."""
        try:
            return read_progress(self._path)
        except FileError as error:
            try:
                self._path.open("rb").close()
            except FileNotFoundError:
                return Progress()
            if is_newer(self._path):
                raise OSError(str(error)) from None
            self._set_aside = self._path.rename(unused_path(self._path.parent, "progress damaged", ".toml")).name
            return Progress()

    def _keep(self, progress: Progress) -> None:
        ours = progress.merged(Progress())  # a copy, for the scribe's thread
        self._app.scribe.write(
            lambda: write_atomically(self._path, progress_text(ours.merged(self._stored())).encode()), self._report
        )

    def _report(self, error: OSError | None) -> None:
        if error is not None:
            self._app.notify(_("Your progress cannot be saved: {cause}").format(cause=error))
        elif self._set_aside:
            self._app.notify(_("The progress file was damaged, and is kept as {name}").format(name=self._set_aside))
        self._set_aside = ""
