"""Turning the sources into the files of a pack. The same sources always give the same bytes.

Pictures are TGA or BMP, because compressing them as PNG would add seconds to the first launch.
"""

import itertools
from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from game.shell.draw.pictures import blank
from game.shell.pack.drawings import Drawings
from game.shell.pack.encoding import music_files, picture_bytes, sound_file
from game.shell.pack.pixels import looping_noise
from game.the_monolith.art.builder import scenery
from game.the_monolith.art.builder.figures import figure
from game.the_monolith.art.builder.sources import read_sources
from game.the_monolith.art.layout import SCENERY_SIZES

_STEPS_A_STRIP = 5
"""A strip of scenery takes about as long as this many small pictures."""
_MUSIC_SHARE = 0.2


def build(assets: Path, progress: Callable[[float], None]) -> dict[str, bytes]:
    """The files by their names in the pack. Raises the first error that the sources have."""
    sources = read_sources(assets)
    if sources.errors or sources.music is None:
        raise sources.errors[0]
    strips = sum(height // scenery.STRIP_HEIGHT for _, height in SCENERY_SIZES.values())
    total = len(sources.drawings) + len(sources.recipes) + strips * _STEPS_A_STRIP
    sounds = itertools.starmap(sound_file, sources.recipes.items())
    files: dict[str, bytes] = {}
    for done, step in enumerate(itertools.chain(_small_pictures(sources.drawings), sounds, _scenery(sources.drawings))):
        progress(done / total * (1 - _MUSIC_SHARE))
        files |= step
    looping_noise.cache_clear()
    files |= music_files(sources.music, lambda share: progress(1 - (1 - share) * _MUSIC_SHARE))
    progress(1)
    return files


def _small_pictures(drawings: Drawings) -> Iterator[dict[str, bytes]]:
    for name, drawing in drawings.items():
        if not name.startswith("scenery/"):
            layers = {name: scenery.space(drawing)} if name.startswith("terrain/") else figure(name, drawing)
            yield {f"{layer}.tga": picture_bytes(picture, "tga") for layer, picture in layers.items()}


def _scenery(drawings: Drawings) -> Iterator[dict[str, bytes]]:
    for name, size in SCENERY_SIZES.items():
        picture = blank(*size) if name == "scenery/tower" else pygame.Surface(size, 0, 24)
        sky = drawings["scenery/sky"] if name == "scenery/backdrop" else None
        for _ in scenery.paint(picture, drawings[name], sky):
            yield from itertools.repeat({}, _STEPS_A_STRIP)
        yield {f"{name}.bmp": picture_bytes(picture, "bmp")}
