"""Reads a stored file, and tells a damaged one from one that this release does not understand."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from game.core.toml.errors import FileError
from game.core.toml.parsing import NotTomlError, read_limited_bytes

T = TypeVar("T")

SPARE = ".spare"


@dataclass
class LoadResult(Generic[T]):
    """What came of reading a stored file."""

    value: T | None = None
    data: bytes | None = None
    """The bytes that gave the value: the file's, or its spare's."""
    damaged: dict[Path, bytes] = field(default_factory=dict)
    """The copies to set aside."""
    refusal: FileError | None = None
    """Why the file must be left as it is."""


def spare_path(path: Path) -> Path:
    return path.with_suffix(SPARE)


def load_or_spare(path: Path, read: Callable[[Path], T], *, is_user_edited: bool = False) -> LoadResult[T]:
    """Read a file, or its spare if it is damaged. Nothing is written.

    A file is damaged if it is blank, zeroed, cut short or no TOML. One that `is_user_edited` by people may be short on
    purpose, and broken TOML in it is theirs to mend.
    """
    if not os.path.exists(path):  # noqa: PTH110  # Path.exists raises for a folder that cannot be searched
        return LoadResult()
    try:
        data = read_limited_bytes(path)
    except FileError as error:
        return LoadResult(refusal=error)
    spare = _bytes_or_none(spare_path(path))
    is_blank = not data.strip()
    is_cut = spare is not None and spare.startswith(data) and bool(spare[len(data) :].strip())
    try:
        value = read(path)
    except FileError as error:
        is_broken = isinstance(error, NotTomlError) and (not is_user_edited or b"\0\0\0\0" in data)
        if not (is_blank or is_cut or is_broken):
            return LoadResult(refusal=error)
        return _from_spare(path, data, spare, read)
    if (is_blank and spare) or (is_cut and not is_user_edited):
        whole = _from_spare(path, data, spare, read)
        if whole.value is not None:
            return whole
    return LoadResult(value, data)


def _from_spare(path: Path, data: bytes, spare: bytes | None, read: Callable[[Path], T]) -> LoadResult[T]:
    if spare is None:
        return LoadResult(damaged={path: data})
    try:
        return LoadResult(read(spare_path(path)), spare, damaged={path: data})
    except FileError:
        return LoadResult(damaged={path: data, spare_path(path): spare})


def _bytes_or_none(path: Path) -> bytes | None:
    try:
        return read_limited_bytes(path)
    except FileError:
        return None
