"""Reading and checking everything that a build needs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.arena.art.builder.svg import read_drawing
from game.arena.art.drawings import Drawing, Drawings, in_folder, render
from game.arena.art.pack_pictures import emblem_names
from game.arena.art.palette import FACTION_COLOURS, FALLBACK, SHARED_COLOURS, Palette, read_palettes
from game.arena.files.factions import read_faction
from game.arena.rules.tiles import Feature
from game.core.toml.errors import FileError
from game.core.words import unknown_name_message
from game.shell.audio.sequencer import Song
from game.shell.audio.synth import SoundRecipe
from game.shell.draw.colours import INK
from game.shell.pack.song_file import read_song
from game.shell.pack.sound_recipes import read_recipes

T = TypeVar("T")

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


@dataclass
class Sources:
    """What could be read, and what is wrong with the rest."""

    drawings: Drawings = field(default_factory=dict)
    palettes: dict[str, Palette] = field(default_factory=dict)
    recipes: dict[str, SoundRecipe] = field(default_factory=dict)
    music: Song | None = None
    errors: list[FileError] = field(default_factory=list)


def read_sources(assets: Path) -> Sources:
    art = assets / "art"
    sources = Sources()
    paths = {path.relative_to(art).as_posix()[:-4]: path for path in sorted(art.glob("**/[!.]*.svg"))}
    for name, path in paths.items():
        if drawing := _attempt(partial(_read_visible, path, name), sources.errors):
            sources.drawings[name] = drawing
    for name in (f"{folder}/{stem}" for folder, stems in _NEEDED.items() for stem in stems.split()):
        if name not in paths:
            sources.errors.append(FileError(art / f"{name}.svg", "is missing, and the game draws it"))
    if not in_folder(sources.drawings, "glyphs"):
        sources.errors.append(FileError(art / "glyphs", "needs at least one drawing"))
    sources.palettes = _attempt(partial(read_palettes, art / "palettes.toml"), sources.errors) or {}
    patterns = [name.removeprefix("rims/") for name in paths if name.startswith("rims/")]
    for faction, palette in sources.palettes.items():
        if palette.pattern not in patterns:
            cause = unknown_name_message("rim pattern", palette.pattern, patterns)
            sources.errors.append(FileError(art / "palettes.toml", f"{faction}, pattern: {cause}"))
    sources.recipes = _attempt(partial(read_recipes, assets / "sounds.toml"), sources.errors) or {}
    sources.music = _attempt(partial(read_song, assets / "music.toml"), sources.errors)
    return sources


def check(assets: Path) -> list[FileError]:
    """What stops a build, and also the gaps that the game would fill with its fallback emblem and palette."""
    sources = read_sources(assets)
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


def _read_visible(path: Path, name: str) -> Drawing:
    colours = [*SHARED_COLOURS, *(FACTION_COLOURS if name.startswith(_IN_FACTION_COLOURS) else ())]
    drawing = read_drawing(path, name, colours)
    if not render(
        drawing.painted(**dict.fromkeys(colours, INK)), drawing.reach, 24 / drawing.reach
    ).get_bounding_rect():
        raise FileError(path, "draws nothing inside its view box")
    return drawing


def _attempt(read: Callable[[], T], errors: list[FileError]) -> T | None:
    try:
        return read()
    except FileError as error:
        errors.append(error)
        return None
