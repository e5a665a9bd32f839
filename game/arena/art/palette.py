"""The colours of the factions and of the symbols that all factions share."""

import re
import zlib
from dataclasses import asdict, dataclass, fields
from functools import cache
from pathlib import Path

from game.arena.files.reading import Table, read_table, word
from game.paths import ASSETS

MELEE = "#ffffff"
RANGED = "#ffe14a"
ARMOR = "#8494a8"
NET = "#dcb0ff"
BOLT = "#ff7ae0"
LINK = "#6ff5e4"
STRIKE = "#ff9a3c"
LOSS = "#d81820"
POISON = "#8ee01e"

FALLBACK = "fallback"
"""The name of the palette, and of the emblem, that stands in for a missing one."""

SHARED_COLOURS = {
    "melee": MELEE,
    "ranged": RANGED,
    "armor": ARMOR,
    "net": NET,
    "bolt": BOLT,
    "link": LINK,
    "loss": LOSS,
    "frame": "#8d859c",
    "base": "#5c5f6c",
    "stone": "#5c5f6c",
    "glyph": "#ff6a48",
}
"""What `var(--name)` stands for in a drawing, unless the code that places it chooses another colour."""


@dataclass(frozen=True, slots=True)
class Palette:
    pattern: str
    """The drawing in rims/ that runs round a tile."""
    light: str
    face: str
    dark: str
    rim: str
    trim: str
    band: str
    emblem: str
    shade: str
    accent: str
    text: str

    @property
    def colours(self) -> dict[str, str]:
        return {name: colour for name, colour in asdict(self).items() if name in FACTION_COLOURS}


FACTION_COLOURS = tuple(field.name for field in fields(Palette) if field.name != "pattern")


def palette(faction_id: str) -> Palette:
    return _built_in_palettes()[palette_name(faction_id)]


_lent: dict[str, str] = {"": FALLBACK}


def palette_name(faction_id: str) -> str:
    """A faction without a palette borrows the fallback that its id picks, or the next if another has that one."""
    palettes = _built_in_palettes()
    if faction_id in palettes:
        return faction_id
    if faction_id not in _lent:
        spare = [name for name in palettes if name.startswith(FALLBACK)]
        first, borrowed = zlib.crc32(faction_id.encode()) % len(spare), [name for key, name in _lent.items() if key]
        _lent[faction_id] = min(spare[first:] + spare[:first], key=borrowed.count)
    return _lent[faction_id]


@cache
def _built_in_palettes() -> dict[str, Palette]:
    return read_palettes(ASSETS / "art" / "palettes.toml")


def read_palettes(path: Path) -> dict[str, Palette]:
    table = read_table(path)
    if FALLBACK not in table:
        table.fail(None, f"the table '{FALLBACK}' is missing")
    return {name: _read_palette(table, name) for name in table.names if name != "format"}


def _read_palette(palettes: Table, name: str) -> Palette:
    # The name becomes part of file names in the pack.
    if not re.fullmatch(r"[\w-]+", name):
        palettes.fail(name, "a palette's name has only letters, digits and hyphens")
    table = palettes.table(name)
    table.allow("pattern", *FACTION_COLOURS)
    for key in FACTION_COLOURS:
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", table.text(key)):
            table.fail(key, f"must be a colour like '#2559c4', not {table.text(key)[:40]!r}")
    return Palette(word(table.text("pattern")), *map(table.text, FACTION_COLOURS))
