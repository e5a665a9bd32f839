"""The progress file: the lessons that were finished, the puzzles that were solved and the tips that were seen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import tomli_w

from game.core.toml.table import FORMAT, open_table

PROGRESS_KEYS = ("lessons", "puzzles", "tips")


@dataclass
class Progress:
    """What the user has finished or seen. Lessons and puzzles go by their file's stem."""

    lessons: set[str] = field(default_factory=set)
    puzzles: set[str] = field(default_factory=set)
    tips: set[str] = field(default_factory=set)
    changed: Callable[["Progress"], None] = field(default=lambda _progress: None, compare=False, repr=False)

    def note(self, part: set[str], name: str) -> None:
        if name not in part:
            part.add(name)
            self.changed(self)

    def merged(self, other: "Progress") -> "Progress":
        return Progress(self.lessons | other.lessons, self.puzzles | other.puzzles, self.tips | other.tips)


def read_progress(path: Path) -> Progress:
    """Names that this release does not know are kept."""
    with open_table(path) as table:
        table.allow("format", *PROGRESS_KEYS)
        lessons, puzzles, tips = (set(table.texts(part)) for part in PROGRESS_KEYS)
        return Progress(lessons, puzzles, tips)


def progress_text(progress: Progress) -> str:
    return tomli_w.dumps({"format": FORMAT} | {part: sorted(getattr(progress, part)) for part in PROGRESS_KEYS})
