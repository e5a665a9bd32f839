"""The colours of tiles: their owners', their factions', and those of the symbols that all factions share."""

import re
import zlib
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from functools import cache
from pathlib import Path

from game.core.paths import ASSETS
from game.core.rules import Seat
from game.core.toml.table import Table, open_table
from game.core.words import normalise_name
from game.shell.draw.colours import IVORY, PLAYERS, SEAT_COLOURS, WHITE, mix

MELEE = "#ffffff"
RANGED = "#4fe8ff"
ARMOR = "#66748a"
NET = "#dcb0ff"
BOLT = "#ff7ae0"
LINK = "#86f7b0"
STRIKE = "#ff9a3c"
LOSS = "#d81820"
DOOM = "#e81c3c"
DOOMED = "#ff7078"
"""Light enough to show on a dark tile in greyscale."""
STOPPED = "#b4b0c0"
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
    "doom": DOOMED,
    "frame": "#8d859c",
    "base": "#5c5f6c",
    "stone": "#5c5f6c",
    "glyph": "#ff6a48",
}
"""What `var(--name)` stands for in a drawing, unless the code that places it chooses another colour."""


@dataclass(frozen=True, slots=True)
class Palette:
    """The colours of one faction's tiles, or of one seat's."""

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


def _seat_palette(seat: Seat, shadow: str) -> Palette:
    """The ornament is tone on tone, so that it cannot be taken for an attack."""
    face = SEAT_COLOURS[seat]
    light = mix(face, PLAYERS[seat] if seat % 2 else WHITE, 0.2)
    dark = mix(face, shadow, 0.22)
    trim = mix(face, PLAYERS[seat], 0.4) if seat % 2 else mix(face, shadow, 0.6)
    return Palette("plain", light, face, dark, face, trim, face, IVORY, IVORY, IVORY, PLAYERS[seat])


SEAT_PALETTES = {
    f"seat+{seat}": _seat_palette(seat, shadow)
    for seat, shadow in enumerate(("#d07800", "#0a2460", "#c03c10", "#1a0c48"))
}
"""By their names in the pack, which no faction's palette can have."""


def body_name(faction_id: str, seat: Seat | None) -> str:
    """Name the palette of a tile's body: its owner's, or for a tile that is nobody's its faction's."""
    return palette_name(faction_id) if seat is None else f"seat+{seat}"


def body_palette(faction_id: str, seat: Seat | None) -> Palette:
    return palette(faction_id) if seat is None else SEAT_PALETTES[body_name(faction_id, seat)]


_lent: dict[str, str] = {"": FALLBACK}


def palette_name(faction_id: str) -> str:
    """Name a faction's own palette, or the fallback that it was lent, or else the fallback that its id picks."""
    if faction_id in _built_in_palettes():
        return faction_id
    return _lent.get(faction_id) or _fallbacks_for(faction_id)[0]


def lend_palettes(faction_ids: Iterable[str]) -> None:
    """Give each faction without a palette a fallback, unlike the others' if one is left. Call it as they are read."""
    for faction_id in sorted(set(faction_ids) - _built_in_palettes().keys() - _lent.keys()):
        taken = [name for key, name in _lent.items() if key]
        _lent[faction_id] = min(_fallbacks_for(faction_id), key=taken.count)


def _fallbacks_for(faction_id: str) -> list[str]:
    names = [name for name in _built_in_palettes() if name.startswith(FALLBACK)]
    first = zlib.crc32(faction_id.encode()) % len(names)
    return names[first:] + names[:first]


@cache
def _built_in_palettes() -> dict[str, Palette]:
    return read_palettes(ASSETS / "art" / "palettes.toml")


def read_palettes(path: Path) -> dict[str, Palette]:
    with open_table(path) as table:
        if FALLBACK not in table:
            table.abort(None, f"the table '{FALLBACK}' is missing")
        return {name: _read_palette(table, name) for name in table.names if name != "format"}


def _read_palette(palettes: Table, name: str) -> Palette:
    # The name becomes part of file names in the pack.
    if not re.fullmatch(r"[\w-]+", name):
        palettes.abort(name, "a palette's name has only letters, digits and hyphens")
    table = palettes.table(name)
    table.allow("pattern", *FACTION_COLOURS)
    for key in FACTION_COLOURS:
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", table.text(key)):
            table.abort(key, f"must be a colour like '#2559c4', not {table.text(key)[:40]!r}")
    return Palette(normalise_name(table.text("pattern")), *map(table.text, FACTION_COLOURS))


TEAM_COLOURS = PLAYERS[:2]
TEAM_ICONS = ("sun", "moon")
