"""The error that a bad file raises, and the list of all that is wrong with one."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from game.core.words import escaped

KeyPath: TypeAlias = tuple[str, ...]
"""The keys that lead to a value."""

MOST_ERRORS = 100


class FileError(Exception):
    """A file that cannot be used."""

    def __init__(self, path: Path, message: str) -> None:
        super().__init__(escaped(f"{path}: {message}"))
        self.path = path
        self.message = escaped(message)
        self.all_errors = [self]
        """This one, and those that were found after it in the same file."""


class SectionAbortedError(Exception):
    """Ends the reading of one section of a file. What is wrong with it has been listed."""


class TooManyErrorsError(Exception):
    """Ends the reading of a file."""


@dataclass
class ErrorList:
    """What is wrong with one file. All its tables share it."""

    by_text: dict[str, FileError] = field(default_factory=dict)
    invalid: set[KeyPath] = field(default_factory=set)
    """The keys for which a default stands in, since their value is bad."""

    def add(self, error: FileError) -> None:
        self.by_text.setdefault(str(error), error)
        if len(self.by_text) >= MOST_ERRORS:
            raise TooManyErrorsError

    def raise_first(self) -> None:
        """Raise the first error, if there is any. It carries the others."""
        errors = list(self.by_text.values())
        if errors:
            errors[0].all_errors = errors
            raise errors[0]


def errors_in(path: Path, read: Callable[[Path], object]) -> list[FileError]:
    """List all that a reader finds wrong with a file."""
    try:
        read(path)
    except FileError as error:
        return error.all_errors
    return []
