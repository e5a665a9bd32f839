"""Keeps the profiles, together with whatever another running copy has achieved."""

from collections.abc import Callable

from game.core.files.progress import Profile, Progress, progress_text, read_progress
from game.core.storage.recovery import LoadResult
from game.core.storage.store import Store, StoredFile


class ProfileStore:
    """The profiles of this run. Each change is made twice: here at once, and later to what is on the disk by then."""

    def __init__(self, store: Store | None) -> None:
        """Without a store, nothing is read or kept."""
        self._file = store and StoredFile(store, store.folder / "progress.toml", read_progress)
        self.progress = (self._file.load().value if self._file else None) or Progress()

    @property
    def current(self) -> Profile:
        """The profile of whoever plays alone."""
        return self.progress.find(self.progress.current) or self.progress.profiles[0]

    def change(self, change: Callable[[Profile], object], name: str | None = None) -> None:
        """Change the current profile, or a named one. The change must depend on nothing that the game changes."""
        owner = self.current.name if name is None else name
        self._change_all(lambda progress: change(progress.find_or_add(owner)))

    def note_lesson(self, lesson: str) -> None:
        if lesson not in self.current.lessons:
            self.change(lambda profile: profile.lessons.add(lesson))

    def note_tip(self, tip: str) -> None:
        if tip not in self.current.tips:
            self.change(lambda profile: profile.tips.add(tip))

    def choose(self, name: str) -> None:
        """Make a profile the current one. A new name makes a new profile."""

        def choose(progress: Progress) -> None:
            progress.current = progress.find_or_add(name).name

        if self.progress.find(name) is not self.current:
            self._change_all(choose)

    def rename(self, old: str, new: str) -> None:
        """Rename a profile, unless another has that name."""

        def rename(progress: Progress) -> None:
            if (profile := progress.find(old)) and (progress.find(new) or profile) is profile:
                progress.current = new if progress.find(progress.current) is profile else progress.current
                profile.former_name, profile.name = profile.name, new

        self._change_all(rename)

    def delete(self, name: str) -> None:
        """Delete a profile. The next one takes the place of the first."""

        def delete(progress: Progress) -> None:
            gone = progress.find(name)
            progress.profiles = [one for one in progress.profiles if one is not gone] or [Profile()]
            progress.current = ""

        self._change_all(delete)

    def _change_all(self, change: Callable[[Progress], object]) -> None:
        def changed(stored: LoadResult[Progress]) -> str:
            progress = stored.value or Progress()
            change(progress)
            return progress_text(progress)

        change(self.progress)
        if self._file:
            self._file.update(changed)
