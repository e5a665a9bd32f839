"""Reading and checking everything that a build needs."""

from pathlib import Path

from game.core.toml.errors import FileError
from game.shell.pack.sources import Sources
from game.the_monolith.art.layout import DEFAULT_TINT, FALLBACK, TERRAIN_KINDS

FOLDER = "the-monolith"
GLOW = "#ff3d4e"

_NEEDED = {
    "buildings": "mausoleum monolith scriptorium stronghold temple tunnel",
    "cards": FALLBACK,
    "icons": (
        "anger blood crown day divination event eye favor first heart hint lock objective shaman skull surge warrior"
        " bid boast commit cremate done fate maneuver march recruit relent sacrifice slay"
    ),
    "scenery": "backdrop ground sky tower",
    "shamans": FALLBACK,
    "terrain": " ".join(f"{kind}-1" for kind in TERRAIN_KINDS),
    "tower": "peg",
}


def read_sources(assets: Path) -> Sources:
    return Sources(assets / FOLDER, _NEEDED, _colours_for)


def check(assets: Path) -> list[FileError]:
    """What stops a build."""
    return read_sources(assets).errors


def _colours_for(name: str) -> dict[str, str]:
    return {"glow": GLOW} if name.startswith(("scenery/", "terrain/")) else {"seat": DEFAULT_TINT}
