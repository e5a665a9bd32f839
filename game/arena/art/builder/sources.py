"""Reading and checking everything that a build needs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.arena.art.pack_pictures import emblem_names
from game.arena.art.palette import FACTION_COLOURS, FALLBACK, SHARED_COLOURS, Palette, read_palettes
from game.arena.files.factions import read_faction
from game.arena.rules.tiles import Feature
from game.core.toml.errors import FileError
from game.core.words import unknown_name_message
from game.shell.draw.colours import INK
from game.shell.pack.drawings import in_folder
from game.shell.pack.sources import Sources

_NEEDED = {
    "arena": "bay brazier cell gallery onlooker ruin",
    "badges": "boosted count frame initiative one",
    "edges": "armor bolt idle-link link melee net-edge ranged",
    "emblems": FALLBACK,
    "features": "assassin penetration regeneration toughness " + " ".join(feature.value for feature in Feature),
    "icons": "battle-start burst monolith moon skull sun",
    "markers": "disarmed entrenched net poison wound",
    "monolith": "clasp side top",
    "tile": "back base face mesh order stack",
}
_IN_FACTION_COLOURS = (
    "emblems/",
    "rims/",
    *("monolith/clasp", "monolith/top", "tile/back", "tile/face", "tile/order", "tile/stack"),
)


class ArenaSources(Sources):
    """The sources of Arena's pack, which has palettes too."""

    def __init__(self, assets: Path) -> None:
        super().__init__(assets, _NEEDED, _colours_for)
        if not in_folder(self.drawings, "glyphs"):
            self.errors.append(FileError(self.art / "glyphs", "needs at least one drawing"))
        self.palettes = self.attempt(partial(read_palettes, self.art / "palettes.toml")) or {}
        patterns = sorted(name.removeprefix("rims/") for name in self.paths if name.startswith("rims/"))
        for faction, palette in self.palettes.items():
            if palette.pattern not in patterns:
                cause = unknown_name_message("rim pattern", palette.pattern, patterns)
                self.errors.append(FileError(self.art / "palettes.toml", f"{faction}, pattern: {cause}"))


def check(assets: Path) -> list[FileError]:
    """What stops a build, and also the gaps that the game would fill with its fallback emblem and palette."""
    sources = ArenaSources(assets)
    for path in sorted(assets.glob("factions/*.toml")):
        sources.errors += _gaps(path, assets / "art", sources.palettes)
    return sources.errors


def _gaps(path: Path, art: Path, palettes: dict[str, Palette]) -> Iterator[FileError]:
    try:
        faction = read_faction(path)
    except FileError as error:
        yield error
        return
    if palettes and faction.id not in palettes:
        yield FileError(art / "palettes.toml", f"the table '{faction.id}' is missing, for {path.name}")
    for kind in faction.kinds.values():
        own, shared = (f"{name}.svg" for name in emblem_names(kind))
        if not (art / own).exists() and not (art / shared).exists():
            yield FileError(path, f"tiles, {kind.id}: has no emblem; draw art/{own} or art/{shared}")


def _colours_for(name: str) -> dict[str, str]:
    return SHARED_COLOURS | dict.fromkeys(FACTION_COLOURS if name.startswith(_IN_FACTION_COLOURS) else (), INK)
