"""Keeps the progress, together with whatever another running copy has achieved."""

from game.core.files.progress import Progress, progress_text, read_progress
from game.core.storage.store import Store, StoredFile


def load_progress(store: Store) -> Progress:
    """The stored progress, which stores itself whenever it changes."""
    file = StoredFile(store, store.folder / "progress.toml", read_progress)

    def keep(progress: Progress) -> None:
        ours = progress.merged(Progress())  # a copy, for the writer's thread
        file.update(lambda stored: progress_text(ours.merged(stored.value or Progress())), replaces=True)

    progress = file.load().value or Progress()
    progress.changed = keep
    return progress
