"""What the commands share: exit statuses, and readers of flags that say what is wrong with a value."""

import glob
import os
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.core.languages import LANGUAGES
from game.core.toml.errors import FileError
from game.core.words import normalise_name, unknown_name_message

BAD_INPUT = 2
INTERRUPTED = 130


def add_files(parser: ArgumentParser, *, optional: bool = False) -> None:
    parser.add_argument("files", nargs="*" if optional else "+", metavar="FILE", action=_Files)


def add_language(parser: ArgumentParser) -> None:
    parser.add_argument("--lang", type=str.lower, choices=LANGUAGES, default=SUPPRESS, help="the language, this time")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write into an error that names the place."""
    try:
        yield
    except OSError as error:
        raise FileError(path, f"cannot be written: {error.strerror}") from None


class _Files(Action):
    """Expands patterns such as `*.toml`, which Windows' shells pass on as they are."""

    def __call__(self, parser: ArgumentParser, namespace: Namespace, values: Any, option: str | None = None) -> None:
        setattr(namespace, self.dest, [Path(name) for pattern in values for name in _expanded(pattern)])


def _expanded(pattern: str) -> list[str]:
    if os.path.lexists(pattern):
        return [pattern]
    return sorted(glob.glob(pattern)) or [pattern]  # noqa: PTH207  # Path.glob takes no absolute pattern


def one_of(what: str, names: Collection[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if normalise_name(text) not in names:
            raise ArgumentTypeError(unknown_name_message(what, text.strip(), names))
        return normalise_name(text)

    return read


def some_of(what: str, names: Callable[[], Collection[str]], count: int = 0) -> Callable[[str], tuple[str, ...]]:
    """A list with commas. The names are only looked up if the flag is given."""

    def read(text: str) -> tuple[str, ...]:
        chosen = tuple(map(one_of(what, names()), text.split(",")))
        if count and len(chosen) != count:
            raise ArgumentTypeError(f"name {count} with a comma between, not {len(chosen)}")
        return chosen

    return read


def count_up_to(most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 12 and 1 <= int(text) <= most):
            raise ArgumentTypeError(f"{text[:40]!r} is no whole number from 1 to {most}")
        return int(text)

    return read
