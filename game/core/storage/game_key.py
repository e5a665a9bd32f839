"""Finds the `game` key of a stored level without parsing it, since the games share their folders."""

import re
from contextlib import suppress
from pathlib import Path

from game.core.storage.recovery import spare_path
from game.core.toml.errors import FileError
from game.core.toml.parsing import read_limited_bytes
from game.core.words import normalise_name

# The file's first line may begin with a byte order mark.
_GAME_KEY = re.compile(rb"""\n[\x80-\xff \t]*["']?game["']?[ \t]*=[ \t]*["']([^"'\n]{1,80})["']""")


def game_named_in(path: Path) -> str:
    """Give the game that a level names, or else that its spare copy does. Empty if neither names one."""
    for copy in (path, spare_path(path)):
        with suppress(FileError):
            # Without its zeros, UTF-16 reads as the other encodings do.
            text = read_limited_bytes(copy).replace(b"\0", b"").lower()
            if b"game" in text and (found := _GAME_KEY.search(b"\n" + text)):
                return normalise_name(found[1].decode(errors="replace"))
    return ""
